import type { Vec3 } from '../geometry/vec3.ts';
import type { MeshSearcher } from './mesh-searcher.ts';

/** Told from the zones, with no search. False where either point is off the mesh. */
export function isWayBetween(pathfinder: MeshSearcher, from: Vec3, to: Vec3): boolean {
  const start = pathfinder.nearestPoint(from);
  const goal = pathfinder.nearestPoint(to);
  return start !== undefined && goal !== undefined && pathfinder.canReach(start.polygon, goal.polygon);
}
