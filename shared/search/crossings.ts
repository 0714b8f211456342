// Where a line goes through the portals of its route.
import { leftOf } from '../geometry/plan.ts';
import { lerp, pointAt, type Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { LEFT, RIGHT } from './funnel.ts';
import type { Stretch } from './stretch.ts';

type CorneredPath = Pick<Stretch, 'route' | 'bends' | 'points'>;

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

/** How far from its right end to its left a path crosses the portal at a step of its route. */
export function crossingShare(mesh: NavMesh, { route, bends, points }: CorneredPath, step: number): number {
  const { vertices, portalEnds } = mesh;
  let line = 0;
  while (line < bends.length && bends[line].step < step) line++;
  const from = points[line];
  const to = points[line + 1];
  const rightEnd = 3 * portalEnds[2 * route[step] + RIGHT];
  const leftEnd = 3 * portalEnds[2 * route[step] + LEFT];
  const right = leftOf(from[0], from[2], to[0], to[2], vertices[rightEnd], vertices[rightEnd + 2]);
  const left = leftOf(from[0], from[2], to[0], to[2], vertices[leftEnd], vertices[leftEnd + 2]);
  return right === left ? 0.5 : Math.min(1, Math.max(0, right / (right - left)));
}

/** Where that is. The step before the first is the path's start, and the step after the last its goal. */
export function crossingPoint(mesh: NavMesh, path: CorneredPath, step: number): Vec3 {
  if (step < 0) return path.points[0];
  if (step === path.route.length) return path.points[path.points.length - 1];
  const ends = portalEndsOf(mesh, path.route[step]);
  return lerp(ends[0], ends[1], crossingShare(mesh, path, step));
}
