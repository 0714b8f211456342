import type { BakeSolid } from '../../bake/bake-input.ts';
import { type BakeArea, type BakeCut, isFor, type Prism } from '../../bake/nav-edits.ts';
import { SLOPE_SLACK } from '../../bake/tile-space.ts';
import { cosDegrees } from '../../geometry/angles.ts';
import { BoxTree } from '../../geometry/box-tree.ts';
import { outlineHolds } from '../../geometry/outline.ts';
import { type Hit, SoupIndex, upnessOf } from '../../geometry/soup-index.ts';
import { type Bounds, boundsOfPoints } from '../../geometry/soup.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import { type NavScene, perScene } from './nav-scene.ts';

export type Contact = Hit<BakeSolid>;

/** Whether a face can be stood on, or why not. */
export type Footing = 'floor' | 'steep' | 'blocking' | 'facing-down';

/** A hand edit that keeps the agent off some ground. */
export type Exclusion =
  { readonly type: 'cut'; readonly edit: BakeCut } | { readonly type: 'area'; readonly edit: BakeArea };

/** Faces this close in height are one surface, like the base of a block and the floor under it. */
export const SAME_SURFACE_M = 0.005;

/** The real triangles and the hand edits of a scene, as one agent meets them. */
export class Surroundings {
  readonly agent: Agent;
  readonly solids: SoupIndex<BakeSolid>;
  private readonly leastUpness: number;
  /** Cuts come last, so that the last that holds a point is the one that counts. */
  private readonly volumes: readonly Exclusion[];
  private readonly volumeTree: BoxTree;

  constructor({ input, mesh: { agent } }: NavScene) {
    this.agent = agent;
    this.solids = new SoupIndex(input.solids);
    this.leastUpness = cosDegrees(agent.slope) - SLOPE_SLACK;
    const cuts = (input.cuts ?? []).filter((cut) => isFor(cut, agent.id));
    this.volumes = [
      ...(input.areas ?? []).map((edit): Exclusion => ({ type: 'area', edit })),
      ...cuts.map((edit): Exclusion => ({ type: 'cut', edit })),
    ];
    this.volumeTree = BoxTree.ofBounds(this.volumes.map(({ edit }) => boundsOfPrism(edit)));
  }

  footingOf({ soup, triangle }: Omit<Contact, 'point'>): Footing {
    const upness = upnessOf(soup, triangle);
    if (Math.abs(upness) < this.leastUpness) return 'steep';
    if (upness < 0) return 'facing-down';
    return soup.blocksOnly?.[triangle] ? 'blocking' : 'floor';
  }

  /** The highest surface from `above` over a point to `below` under it. */
  surfaceAt([x, y, z]: Vec3, above: number, below: number): Contact | undefined {
    const hits = this.solids.crossings(x, z, y - below, y + above);
    const highest = hits.at(-1);
    if (!highest) return undefined;
    const level = hits.filter((hit) => hit.point[1] > highest.point[1] - SAME_SURFACE_M);
    return level.findLast((hit) => this.footingOf(hit) === 'floor') ?? highest;
  }

  /** Whether a point is on a face that can be stood on. */
  isFloor(point: Vec3): boolean {
    const surface = this.surfaceAt(point, SAME_SURFACE_M, SAME_SURFACE_M);
    return surface !== undefined && this.footingOf(surface) === 'floor';
  }

  /** The first surface over a point on the ground. */
  ceilingOver([x, y, z]: Vec3, within: number): Contact | undefined {
    return this.solids.crossings(x, z, y + SAME_SURFACE_M, y + within).at(0);
  }

  /** The nearest thing that the agent could neither step onto nor pass under. */
  obstacleNear([x, y, z]: Vec3, radius: number, toward?: Vec3): Contact | undefined {
    const bottom = y + this.agent.climb + SAME_SURFACE_M;
    const top = Math.max(bottom, y + this.agent.height - SAME_SURFACE_M);
    return this.solids.nearestWithin({ x, z, radius, bottom, top }, toward);
  }

  exclusionAt(point: Vec3): Exclusion | undefined {
    if (this.volumes.length === 0) return undefined;
    let last = -1;
    this.volumeTree.visit({ min: point, max: point }, (index) => {
      if (index > last && outlineHolds(this.volumes[index].edit.footprint, point)) last = index;
    });
    if (last < 0) return undefined;
    const volume = this.volumes[last];
    return volume.type === 'area' && isFor(volume.edit, this.agent.id) ? undefined : volume;
  }
}

export const surroundingsOf = perScene((scene) => new Surroundings(scene));

/** Degrees from level, whichever way the face looks. */
export function slopeOf({ soup, triangle }: Contact): number {
  return (Math.acos(Math.min(1, Math.abs(upnessOf(soup, triangle)))) * 180) / Math.PI;
}

function boundsOfPrism({ footprint, bottom, top }: Prism): Bounds {
  const corners = footprint.flatMap(([x, z]) => [x, bottom, z, x, top, z]);
  return boundsOfPoints(corners) ?? { min: [0, bottom, 0], max: [0, bottom, 0] };
}
