import { lengthAlong, pointAt, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import type { TautPath } from './funnel.ts';
import { groundOfCost, type Ground } from './ground.ts';
import { pullTaut } from './taut-path.ts';

/** A part of a path that is walked over ground of one cost. */
export interface Stretch extends TautPath {
  readonly start: MeshPoint;
  readonly goal: MeshPoint;
  /** The start, each bend, and the goal. */
  readonly points: readonly Vec3[];
  /** The metres along `points`, times the ground's cost. */
  readonly cost: number;
}

/** The shortest line near a route of portals that keeps to ground of the start's cost. */
export function pullStretch(
  ground: Ground,
  route: readonly number[],
  start: MeshPoint,
  goal: MeshPoint,
): Stretch {
  const costPerMetre = ground.costs[start.polygon];
  const path = pullTaut(groundOfCost(ground, costPerMetre), route, start, goal);
  const points = cornersOf(ground.mesh, path, start, goal);
  return {
    route: path.route,
    bends: path.bends,
    start,
    goal,
    points,
    cost: costPerMetre * lengthAlong(points),
  };
}

export function cornersOf(
  mesh: NavMesh,
  { bends }: Pick<TautPath, 'bends'>,
  start: MeshPoint,
  goal: MeshPoint,
): Vec3[] {
  const points = [start.position];
  for (const bend of bends) points.push(pointAt(mesh.vertices, bend.vertex));
  points.push(goal.position);
  return points;
}

/** The polygons that a stretch passes through, in order. */
export function corridorOf(mesh: NavMesh, { route, start }: Stretch): number[] {
  return [start.polygon, ...route.map((portal) => mesh.portalTargets[portal])];
}

export function costOf(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, stretch) => sum + stretch.cost, 0);
}
