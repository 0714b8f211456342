// What the designer authors by hand, in world space. Every bake applies all of it afresh.
// Like solids, these are never changed in place.
import type { Vec3 } from '../geometry/vec3.ts';

interface Authored {
  /** The id of the level object. */
  readonly id: string;
  /** The agents that it is for. Empty means all. */
  readonly agents: readonly string[];
}

/** An upright prism on a simple polygon, which may be concave and wind either way. */
export interface Prism {
  readonly footprint: readonly (readonly [x: number, z: number])[];
  readonly bottom: number;
  readonly top: number;
}

/** Ground with a cost. Agents that it is not for cannot enter it. Where areas overlap, the later counts. */
export interface BakeArea extends Authored, Prism {
  readonly name: string;
  /** `#rrggbb`. */
  readonly color: string;
  /** Multiplies the distance walked inside. */
  readonly cost: number;
}

/** Takes the ground inside it out of the mesh, patches included. */
export interface BakeCut extends Authored, Prism {}

/** A simple polygon that is walkable whatever the geometry says, joined to the mesh that it meets. */
export interface BakePatch extends Authored {
  readonly points: readonly Vec3[];
}

export interface BakeLink extends Authored {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly traversal: string;
  readonly twoWay: boolean;
  /** Multiplies the straight distance between its ends. */
  readonly cost: number;
  /** Empty for none. */
  readonly animation: string;
}

/** Once an agent has any, the ground that cannot be reached from one of them is pruned. */
export interface BakeSeed extends Authored {
  readonly position: Vec3;
}

/** Faces that are navmesh as they stand. An agent that has any is not baked from the solids. */
export interface BakeSurface extends Authored {
  readonly positions: Float32Array;
  /** Three vertex indices a triangle, wound either way. */
  readonly indices: Uint32Array;
}

export interface NavEdits {
  readonly areas: readonly BakeArea[];
  readonly cuts: readonly BakeCut[];
  readonly patches: readonly BakePatch[];
  readonly links: readonly BakeLink[];
  readonly seeds: readonly BakeSeed[];
  readonly surfaces: readonly BakeSurface[];
}

export const NAV_EDIT_LISTS = ['areas', 'cuts', 'patches', 'links', 'seeds', 'surfaces'] as const;

export function isFor(authored: Pick<Authored, 'agents'>, agentId: string): boolean {
  return authored.agents.length === 0 || authored.agents.includes(agentId);
}
