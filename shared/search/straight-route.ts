import { leftOf } from '../geometry/plan.ts';
import { lerp, pointAt } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { LEFT, RIGHT } from './funnel.ts';
import { isBarred, type Ground } from './ground.ts';

/** The share of the way to each of its polygon's corners by which an end is moved inward. */
const INSET = 1e-6;
/** Square metres: a smaller `leftOf` is rounding. */
const ON_LINE = 1e-9;

/** The portals that the straight line between two points goes through; undefined if it meets a wall. */
export function straightRoute(ground: Ground, start: MeshPoint, goal: MeshPoint): number[] | undefined {
  const { mesh } = ground;
  const route: number[] = [];
  const stop = follow(ground, start, goal, route);
  if (stop === goal.polygon) return route;
  if (!grazes(mesh, stop, start, goal)) return undefined;

  // A line from a vertex or along an edge is in several polygons at once, and the wrong one may have been taken.
  const second: number[] = [];
  return follow(ground, inset(mesh, start), inset(mesh, goal), second) === goal.polygon ? second : undefined;
}

/** Adds the portals on the line to `route`, and returns the polygon in which it stopped. */
function follow(ground: Ground, start: MeshPoint, goal: MeshPoint, route: number[]): number {
  const { vertices, portalStarts, portalEnds, portalTargets, polygonCount } = ground.mesh;
  const startX = start.position[0];
  const startZ = start.position[2];
  const goalX = goal.position[0];
  const goalZ = goal.position[2];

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
    if (exit < 0 || route.length >= polygonCount) break;
    route.push(exit);
    polygon = portalTargets[exit];
  }
  return polygon;
}

/** Whether the line passes through a corner of a polygon. */
function grazes(
  { vertices, cornerStarts, corners }: NavMesh,
  polygon: number,
  start: MeshPoint,
  goal: MeshPoint,
): boolean {
  const from = start.position;
  const to = goal.position;
  for (let corner = cornerStarts[polygon]; corner < cornerStarts[polygon + 1]; corner++) {
    const at = 3 * corners[corner];
    if (Math.abs(leftOf(from[0], from[2], to[0], to[2], vertices[at], vertices[at + 2])) < ON_LINE)
      return true;
  }
  return false;
}

/** A hair's breadth inside its polygon. */
function inset({ vertices, cornerStarts, corners }: NavMesh, place: MeshPoint): MeshPoint {
  const { polygon } = place;
  let { position } = place;
  for (let corner = cornerStarts[polygon]; corner < cornerStarts[polygon + 1]; corner++)
    position = lerp(position, pointAt(vertices, corners[corner]), INSET);
  return { position, polygon };
}
