import { boundsOfPoints } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { projector } from '../viewport/camera/lens.ts';
import { glideTo, poseFraming } from '../viewport/camera/travel.ts';
import { onScreen } from '../viewport/overlay/label-marks.ts';

export function areInView(points: readonly Vec3[]): boolean {
  return points.map(projector()).every(onScreen);
}

/** Leaves the camera alone if they are all on screen. */
export function bringIntoView(points: readonly Vec3[]): void {
  const bounds = boundsOfPoints(points.flat());
  if (bounds && !areInView(points)) glideTo(poseFraming(bounds));
}
