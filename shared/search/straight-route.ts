import { leftOf } from '../geometry/plan.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { LEFT, RIGHT } from './funnel.ts';
import { isBarred, type Ground } from './ground.ts';

/** The portals that the straight line between two points goes through; undefined if it meets a wall. */
export function straightRoute(ground: Ground, start: MeshPoint, goal: MeshPoint): number[] | undefined {
  const { mesh } = ground;
  const { vertices, portalStarts, portalEnds, portalTargets } = mesh;
  const startX = start.position[0];
  const startZ = start.position[2];
  const goalX = goal.position[0];
  const goalZ = goal.position[2];
  const route: number[] = [];

  let polygon = start.polygon;
  while (polygon !== goal.polygon) {
    let exit = -1;
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1] && exit < 0; portal++) {
      const right = 3 * portalEnds[2 * portal + RIGHT];
      if (leftOf(startX, startZ, goalX, goalZ, vertices[right], vertices[right + 2]) > 0) continue;
      const left = 3 * portalEnds[2 * portal + LEFT];
      if (leftOf(startX, startZ, goalX, goalZ, vertices[left], vertices[left + 2]) <= 0) continue;
      if (isBarred(ground, portalTargets[portal])) continue;
      const isBeforeGoal =
        leftOf(vertices[right], vertices[right + 2], vertices[left], vertices[left + 2], goalX, goalZ) <= 0;
      if (isBeforeGoal) exit = portal;
    }
    if (exit < 0 || route.length >= mesh.polygonCount) return undefined;
    route.push(exit);
    polygon = portalTargets[exit];
  }
  return route;
}
