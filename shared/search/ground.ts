import type { NavMesh } from '../nav/nav-mesh.ts';

/** The polygons over which a path may be straightened. */
export interface Ground {
  readonly mesh: NavMesh;
  readonly closed: Uint8Array;
  readonly costs: Float64Array;
  /** If given, ground of any other cost counts as a wall. */
  readonly onlyCost?: number;
}

export function groundOfCost({ mesh, closed, costs }: Ground, onlyCost: number): Ground {
  return { mesh, closed, costs, onlyCost };
}

export function isBarred({ closed, costs, onlyCost }: Ground, polygon: number): boolean {
  return closed[polygon] === 1 || (onlyCost !== undefined && costs[polygon] !== onlyCost);
}
