import { ClippedTriangle } from '../../geometry/clipped-triangle.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { type MeshMap, meshMapOf } from '../scene/mesh-map.ts';
import { type NavScene, perScene } from '../scene/nav-scene.ts';
import {
  type Contact,
  type Exclusion,
  type Footing,
  SAME_SURFACE_M,
  type Surroundings,
  surroundingsOf,
} from '../scene/surroundings.ts';

/** The top of something in a column, with some room over it. The agent need not be able to stand there. */
export interface Ground {
  /** On the real surface, inside the column. */
  readonly point: Vec3;
  /** The greatest height of the surface in the column, and the least of what is over it. */
  readonly top: number;
  readonly ceiling: number;
  readonly footing: Footing;
  readonly exclusion?: Exclusion;
  onMesh?: MeshPoint;
}

export interface Column {
  readonly x: number;
  readonly z: number;
  /** Lowest first. */
  readonly grounds: readonly Ground[];
  /** The height of the lowest thing in it. */
  readonly base: number;
}

interface Layer {
  readonly bottom: number;
  readonly top: number;
  readonly contact: Contact;
}

/** A space lower than this share of the agent's height is a crack, not a way with a low ceiling. */
const LEAST_ROOM_SHARE = 0.25;
const COLUMNS_IN_CHUNK = 32;
/** Keeps the sides of columns off the round figures at which walls stand. */
const GRID_SHIFT = 0.137;
/** Columns are kept for the next probe until there are this many chunks of them. */
const MOST_CHUNKS = 4000;

/**
 * The level as upright columns, each worked out when first asked for. Unlike the bake's voxels they keep the
 * ground that the agent cannot use, and exact heights. They only guide the search: no figure is read off them.
 */
export class GroundField {
  /** Metres. */
  readonly cell: number;
  readonly leastRoom: number;
  private readonly surroundings: Surroundings;
  private readonly map: MeshMap;
  private readonly chunks = new Map<number, (Column | undefined)[]>();
  private readonly piece = new ClippedTriangle();

  constructor(scene: NavScene) {
    const { agent } = scene.mesh;
    // A large agent is stopped by doors that were made for a small one, so the columns must show those.
    const slimmest = Math.min(agent.radius, ...scene.input.agents.map(({ radius }) => radius));
    this.cell = Math.max(slimmest / 2, agent.radius / 6, agent.height / 20);
    this.leastRoom = LEAST_ROOM_SHARE * agent.height;
    this.surroundings = surroundingsOf(scene);
    this.map = meshMapOf(scene);
  }

  /** Not during a search, which knows ground by its identity. */
  trim(): void {
    if (this.chunks.size > MOST_CHUNKS) this.chunks.clear();
  }

  columnAt(point: Vec3): Column {
    return this.column(
      Math.round(point[0] / this.cell - GRID_SHIFT),
      Math.round(point[2] / this.cell - GRID_SHIFT),
    );
  }

  /** `x` and `z` count columns. */
  column(x: number, z: number): Column {
    const chunkX = Math.floor(x / COLUMNS_IN_CHUNK);
    const chunkZ = Math.floor(z / COLUMNS_IN_CHUNK);
    const key = chunkX * 2 ** 22 + chunkZ;
    let chunk = this.chunks.get(key);
    if (!chunk) {
      chunk = Array.from({ length: COLUMNS_IN_CHUNK * COLUMNS_IN_CHUNK });
      this.chunks.set(key, chunk);
    }
    const slot = (x - chunkX * COLUMNS_IN_CHUNK) * COLUMNS_IN_CHUNK + z - chunkZ * COLUMNS_IN_CHUNK;
    return (chunk[slot] ??= this.survey(x, z));
  }

  centreOf({ x, z }: Pick<Column, 'x' | 'z'>, y: number): Vec3 {
    return [(x + GRID_SHIFT) * this.cell, y, (z + GRID_SHIFT) * this.cell];
  }

  private survey(x: number, z: number): Column {
    const centre = this.centreOf({ x, z }, 0);
    const layers = this.layersAt(centre);
    const grounds = this.groundsOf(layers);
    const slack = this.surroundings.agent.climb + this.cell;
    for (const onMesh of this.map.pointsAt(centre[0], centre[2])) {
      const y = onMesh.position[1];
      const ground = groundNear(grounds, y, slack);
      if (ground) ground.onMesh = onMesh;
      else grounds.push(groundOfMesh(onMesh));
    }
    grounds.sort((a, b) => a.top - b.top);
    return { x, z, grounds, base: layers.at(0)?.bottom ?? Infinity };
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
      layers.push({ bottom: piece.lowest(), top: piece.highest(), contact });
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
      grounds.push(this.groundOn(layers.slice(first, index + 1), top, ceiling));
      first = index + 1;
    }
    return grounds;
  }

  /** Of the faces that reach the top, a floor counts before the wall that it rests on. */
  private groundOn(layers: readonly Layer[], top: number, ceiling: number): Ground {
    const { surroundings } = this;
    const faces = layers
      .filter((layer) => layer.top > top - SAME_SURFACE_M)
      .map(({ contact }) => ({ point: contact.point, footing: surroundings.footingOf(contact) }));
    const { point, footing } =
      faces.find((face) => face.footing === 'floor') ??
      faces.find((face) => face.footing !== 'steep') ??
      faces[0];
    return { point, top, ceiling, footing, exclusion: surroundings.exclusionAt(point), onMesh: undefined };
  }
}

export const groundFieldOf = perScene((scene) => new GroundField(scene));

export function groundNear(grounds: readonly Ground[], y: number, slack: number): Ground | undefined {
  let nearest: Ground | undefined;
  for (const ground of grounds) {
    const limit = nearest ? Math.abs(nearest.top - y) : slack;
    if (Math.abs(ground.top - y) <= limit) nearest = ground;
  }
  return nearest;
}

/** Mesh with no triangles under it, such as a patch. */
export function groundOfMesh(onMesh: MeshPoint): Ground {
  const point = onMesh.position;
  return { point, top: point[1], ceiling: Infinity, footing: 'floor', exclusion: undefined, onMesh };
}

/** The height of what is over a point in a column; undefined where the point is inside something. */
export function ceilingAt({ grounds, base }: Column, y: number): number | undefined {
  if (y < base) return base;
  return grounds.find((ground) => ground.top <= y && y < ground.ceiling)?.ceiling;
}
