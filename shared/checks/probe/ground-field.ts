import { ClippedTriangle } from '../../geometry/clipped-triangle.ts';
import { heightOnTriangle, upnessOf } from '../../geometry/soup-index.ts';
import { add, type Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { type MeshMap, meshMapOf } from '../scene/mesh-map.ts';
import { type NavScene, perScene } from '../scene/nav-scene.ts';
import { type Contact, SAME_SURFACE_M, type Surroundings, surroundingsOf } from '../scene/surroundings.ts';
import { type Column, type Ground, groundNear, groundOf } from './columns.ts';

type Chunk = (Column | undefined)[];

interface Layer {
  readonly bottom: number;
  readonly top: number;
  readonly contact: Contact;
  /** Where it passes over the middle of the column, if it does. */
  readonly middle: number | undefined;
}

/** A space lower than this share of the agent's height is a crack, not a way with a low ceiling. */
export const LEAST_ROOM_SHARE = 0.25;
const CHUNK_BITS = 5;
const CHUNK_MASK = 2 ** CHUNK_BITS - 1;
const EMPTY_CHUNK: Chunk = Array.from({ length: 4 ** CHUNK_BITS });
/** Keeps the sides of columns off the round figures at which walls stand. */
const GRID_SHIFT = 0.137;
/** Columns are kept for the next probe until there are this many chunks of them. */
const MOST_CHUNKS = 1000;

/**
 * The level as upright columns, each worked out when first asked for. Unlike the bake's voxels they keep the
 * ground that the agent cannot use, and exact heights. They only guide the search: no figure is read off them.
 */
export class GroundField {
  /** Metres. */
  readonly cell: number;
  readonly leastRoom: number;
  /** How far in height the mesh may be from the ground that it stands for. */
  private readonly slack: number;
  private readonly surroundings: Surroundings;
  private readonly map: MeshMap;
  private readonly chunks = new Map<number, Chunk>();
  private readonly piece = new ClippedTriangle();
  private searchCount = 0;
  private lastKey = NaN;
  private lastChunk: Chunk = [];

  constructor(scene: NavScene) {
    const { agent } = scene.mesh;
    // A large agent is stopped by doors that were made for a small one, so the columns must show those.
    const slimmest = Math.min(agent.radius, ...scene.input.agents.map(({ radius }) => radius));
    this.cell = Math.max(slimmest / 2, agent.radius / 6, agent.height / 20);
    this.slack = agent.climb + this.cell;
    this.leastRoom = LEAST_ROOM_SHARE * agent.height;
    this.surroundings = surroundingsOf(scene);
    this.map = meshMapOf(scene);
  }

  /** Gives the number that a new search marks the ground with. */
  beginSearch(): number {
    if (this.chunks.size > MOST_CHUNKS) this.chunks.clear();
    this.lastKey = NaN;
    return ++this.searchCount;
  }

  columnAt(point: Vec3): Column {
    return this.column(
      Math.round(point[0] / this.cell - GRID_SHIFT),
      Math.round(point[2] / this.cell - GRID_SHIFT),
    );
  }

  /** `x` and `z` count columns. */
  column(x: number, z: number): Column {
    const chunk = this.chunkAt((x >> CHUNK_BITS) * 2 ** 22 + (z >> CHUNK_BITS));
    const slot = ((x & CHUNK_MASK) << CHUNK_BITS) + (z & CHUNK_MASK);
    return (chunk[slot] ??= this.survey(x, z));
  }

  centreOf({ x, z }: Pick<Column, 'x' | 'z'>, y: number): Vec3 {
    return [(x + GRID_SHIFT) * this.cell, y, (z + GRID_SHIFT) * this.cell];
  }

  /** The ground of a column that a point of the mesh lies on. */
  groundAt(column: Column, place: MeshPoint): Ground {
    return groundNear(column.grounds, place.position[1], this.slack) ?? this.groundOfMesh(place);
  }

  /** Mesh with no ground of the level's under it, such as a patch. */
  private groundOfMesh(onMesh: MeshPoint): Ground {
    const { position } = onMesh;
    const ceiling =
      this.surroundings.ceilingOver(add(position, [0, this.slack, 0]), Infinity)?.point[1] ?? Infinity;
    const ground = groundOf(position, position[1], ceiling, 'floor', undefined);
    ground.onMesh = onMesh;
    return ground;
  }

  private chunkAt(key: number): Chunk {
    if (key === this.lastKey) return this.lastChunk;
    const chunk = this.chunks.get(key) ?? EMPTY_CHUNK.slice();
    this.chunks.set(key, chunk);
    this.lastKey = key;
    return (this.lastChunk = chunk);
  }

  private survey(x: number, z: number): Column {
    const centre = this.centreOf({ x, z }, 0);
    const layers = this.layersAt(centre);
    const grounds = this.groundsOf(layers);

    for (const onMesh of this.map.pointsAt(centre[0], centre[2])) {
      const ground = groundNear(grounds, onMesh.position[1], this.slack);
      if (ground) ground.onMesh = onMesh;
      else grounds.push(this.groundOfMesh(onMesh));
    }
    grounds.sort((a, b) => a.top - b.top);
    return { x, z, grounds, base: layers.at(0)?.bottom ?? Infinity, searchNumber: 0, runs: undefined };
  }

  /** The heights that each triangle covers in a column, lowest first. */
  private layersAt([x, , z]: Vec3): Layer[] {
    const half = this.cell / 2;
    const layers: Layer[] = [];
    const min: Vec3 = [x - half, -Infinity, z - half];
    const max: Vec3 = [x + half, Infinity, z + half];
    this.surroundings.solids.visit({ min, max }, (soup, triangle) => {
      const piece = this.piece
        .load(soup, triangle)
        .keepBetween(0, min[0], max[0])
        .keepBetween(2, min[2], max[2]);
      if (piece.cornerCount === 0) return;
      const contact = { point: piece.middle(), soup, triangle };
      const middle = heightOnTriangle(soup, triangle, x, z);
      layers.push({ bottom: piece.lowest(), top: piece.highest(), contact, middle });
    });
    return layers.sort((a, b) => a.bottom - b.bottom);
  }

  private groundsOf(layers: readonly Layer[]): Ground[] {
    const grounds: Ground[] = [];
    let first = 0;
    let top = -Infinity;
    for (const [index, layer] of layers.entries()) {
      top = Math.max(top, layer.top);
      const ceiling = layers.at(index + 1)?.bottom ?? Infinity;
      if (ceiling - top < this.leastRoom) continue;
      const isBuried = ceiling < Infinity && isEnclosed(layers, top);
      if (!isBuried) grounds.push(this.groundOn(layers.slice(first, index + 1), top, ceiling));
      first = index + 1;
    }
    return grounds;
  }

  /** Of the faces that reach the top, a floor counts before the wall that it rests on. */
  private groundOn(layers: readonly Layer[], top: number, ceiling: number): Ground {
    const { surroundings } = this;
    const faces = layers.filter((layer) => layer.top > top - SAME_SURFACE_M).map(({ contact }) => contact);
    const levelness = ({ soup, triangle }: Contact): number => Math.abs(upnessOf(soup, triangle));
    const face =
      faces.find((contact) => surroundings.footingOf(contact) === 'floor') ??
      faces.reduce((best, contact) => (levelness(contact) > levelness(best) ? contact : best));
    const { point } = face;
    const footing = surroundings.footingOf(face);
    return groundOf(point, top, ceiling, footing, surroundings.exclusionAt(point));
  }
}

export const groundFieldOf = perScene((scene) => new GroundField(scene));

/** Inside a solid there are more tops than bases above, and more bases than tops below. */
function isEnclosed(layers: readonly Layer[], y: number): boolean {
  let topsAbove = 0;
  let basesBelow = 0;
  for (const { middle, contact } of layers) {
    if (middle === undefined) continue;
    const facing = Math.sign(upnessOf(contact.soup, contact.triangle));
    if (middle > y + SAME_SURFACE_M) topsAbove += facing;
    else basesBelow -= facing;
  }
  return topsAbove > 0 && basesBelow > 0;
}
