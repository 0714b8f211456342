// Where a line goes through the portals of its route.
import { leftOf } from '../geometry/plan.ts';
import { lerp, pointAt, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { LEFT, RIGHT } from './funnel.ts';
import { cornersOf } from './stretch.ts';
import type { TautPath } from './taut-path.ts';

/** A place on a portal. */
export interface Border {
  readonly portal: number;
  /** 0 at the portal's right end and 1 at its left. */
  readonly share: number;
}

export function portalEndsOf({ vertices, portalEnds }: NavMesh, portal: number): [right: Vec3, left: Vec3] {
  return [
    pointAt(vertices, portalEnds[2 * portal + RIGHT]),
    pointAt(vertices, portalEnds[2 * portal + LEFT]),
  ];
}

/** The one point, as a point of the polygon before the border and of the one after it. */
export function crossingAt(mesh: NavMesh, { portal, share }: Border): [near: MeshPoint, far: MeshPoint] {
  const position = lerp(...portalEndsOf(mesh, portal), share);
  return [
    { position, polygon: mesh.portalTargets[mesh.portalTwins[portal]] },
    { position, polygon: mesh.portalTargets[portal] },
  ];
}

/** For each portal of a path's route, how far from its right end to its left it is crossed. */
export function crossingShares(mesh: NavMesh, path: TautPath, start: MeshPoint, goal: MeshPoint): number[] {
  const corners = cornersOf(mesh, path, start, goal);
  let line = 0;
  return path.route.map((portal, step) => {
    while (line < path.bends.length && path.bends[line].step < step) line++;
    const from = corners[line];
    const to = corners[line + 1];
    const [right, left] = portalEndsOf(mesh, portal).map((end) =>
      leftOf(from[0], from[2], to[0], to[2], end[0], end[2]),
    );
    return right === left ? 0.5 : Math.min(1, Math.max(0, right / (right - left)));
  });
}

/** A path's start, its crossings and its goal: the part in its nth polygon runs from point n to the next. */
export function crossingPoints(mesh: NavMesh, path: TautPath, start: MeshPoint, goal: MeshPoint): Vec3[] {
  const crossings = crossingShares(mesh, path, start, goal).map((share, step) =>
    lerp(...portalEndsOf(mesh, path.route[step]), share),
  );
  return [start.position, ...crossings, goal.position];
}
