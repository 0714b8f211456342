// A search between portal midpoints often passes a vertex in open ground on the wrong side, and the funnel
// then bends round nothing. Moving the route across each such vertex leaves bends only at walls.
import { segmentDistanceSquared } from '../geometry/plan.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { pullString, type Bend, type TautPath } from './funnel.ts';
import { shorterBends } from './pull-again.ts';
import { isBarred, type Ground } from './ground.ts';
import { straightRoute } from './straight-route.ts';
import { walledVertices } from './walled-vertices.ts';

/** More polygons than meet at any vertex of a sound mesh. */
const LARGEST_FAN = 64;
/** Squared metres within which a vertex counts as on the line between its neighbours. */
const IN_LINE = 1e-10;

export function pullTaut(
  ground: Ground,
  found: readonly number[],
  start: MeshPoint,
  goal: MeshPoint,
): TautPath {
  const straight = straightRoute(ground, start, goal);
  if (straight) return { route: straight, bends: [] };

  const { route, bends } = tighten(ground, found, start, goal);
  return { route, bends: withoutStraightBends(ground.mesh, bends, start.position, goal.position) };
}

function tighten(ground: Ground, found: readonly number[], start: MeshPoint, goal: MeshPoint): TautPath {
  const { mesh } = ground;
  let path: TautPath = { route: found, bends: pullString(mesh, found, start.position, goal.position) };
  for (;;) {
    const route = crossOpenVertices(ground, path);
    const bends = route && shorterBends(mesh, path, route, start.position, goal.position);
    if (!bends) return path;
    path = { route, bends };
  }
}

/** The route on the other side of every bend that has open ground all round it; undefined if none has. */
function crossOpenVertices(ground: Ground, { route, bends }: TautPath): number[] | undefined {
  const { mesh } = ground;
  const walled = walledVertices(mesh);
  let rerouted: number[] | undefined;
  // From the goal back, so that the steps before a detour keep their places.
  let untouched = route.length;
  for (let index = bends.length - 1; index >= 0; index--) {
    const { step, side, vertex } = bends[index];
    if (walled[vertex]) continue;
    let last = step;
    while (last + 1 < route.length && endsAt(mesh, route[last + 1], side, vertex)) last++;
    if (last >= untouched) continue;
    let first = step;
    while (first > 0 && endsAt(mesh, route[first - 1], side, vertex)) first--;

    const before = mesh.portalTargets[mesh.portalTwins[route[first]]];
    const detour = walkRound(ground, vertex, 1 - side, before, mesh.portalTargets[route[last]]);
    if (!detour) continue;
    rerouted ??= route.slice();
    untouched = replaceSteps(mesh, rerouted, first, last + 1, detour);
  }
  return rerouted;
}

/** The portals from one polygon to another that keep a vertex on one side; undefined if a wall is in the way. */
export function walkRound(
  ground: Ground,
  vertex: number,
  side: number,
  from: number,
  to: number,
): number[] | undefined {
  const { mesh } = ground;
  const { portalStarts, portalTargets } = mesh;
  const portals: number[] = [];
  let polygon = from;
  while (polygon !== to) {
    let portal = portalStarts[polygon];
    const end = portalStarts[polygon + 1];
    while (portal < end && !endsAt(mesh, portal, side, vertex)) portal++;
    if (portal === end || isBarred(ground, portalTargets[portal]) || portals.length === LARGEST_FAN)
      return undefined;
    portals.push(portal);
    polygon = portalTargets[portal];
  }
  return portals;
}

/** By place rather than by index, since each tile has its own copy of a vertex on a seam. */
function endsAt({ vertices, portalEnds }: NavMesh, portal: number, side: number, vertex: number): boolean {
  const end = portalEnds[2 * portal + side];
  return vertices[3 * end] === vertices[3 * vertex] && vertices[3 * end + 2] === vertices[3 * vertex + 2];
}

export function joinRoutes(mesh: NavMesh, first: readonly number[], second: readonly number[]): number[] {
  const route = [...first];
  replaceSteps(mesh, route, route.length, route.length, second);
  return route;
}

/**
 * Puts a detour in place of some steps of a route. Going straight back through a portal cancels both steps.
 * Returns how many steps at the route's start are as they were.
 */
function replaceSteps(
  { portalTwins }: NavMesh,
  route: number[],
  firstStep: number,
  endStep: number,
  detour: readonly number[],
): number {
  let kept = firstStep;
  const added: number[] = [];
  const cancels = (portal: number): boolean => {
    const last = added.length > 0 ? added[added.length - 1] : kept > 0 && route[kept - 1];
    if (last !== portalTwins[portal]) return false;
    if (added.pop() === undefined) kept--;
    return true;
  };
  for (const portal of detour) if (!cancels(portal)) added.push(portal);
  let end = endStep;
  while (end < route.length && cancels(route[end])) end++;
  route.splice(kept, end - kept, ...added);
  return kept;
}

/** Rounding can make the funnel bend at a vertex that the path only brushes. */
function withoutStraightBends(
  { vertices }: NavMesh,
  bends: readonly Bend[],
  start: Vec3,
  goal: Vec3,
): readonly Bend[] {
  let kept: Bend[] | undefined;
  let fromX = start[0];
  let fromZ = start[2];
  for (let index = 0; index < bends.length; index++) {
    const x = vertices[3 * bends[index].vertex];
    const z = vertices[3 * bends[index].vertex + 2];
    const toX = index + 1 < bends.length ? vertices[3 * bends[index + 1].vertex] : goal[0];
    const toZ = index + 1 < bends.length ? vertices[3 * bends[index + 1].vertex + 2] : goal[2];
    if (segmentDistanceSquared(fromX, fromZ, toX, toZ, x, z) < IN_LINE) {
      kept ??= bends.slice(0, index);
      continue;
    }
    kept?.push(bends[index]);
    fromX = x;
    fromZ = z;
  }
  return kept ?? bends;
}
