import { boundsOfPoints } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { cameraStore } from '../state/camera.ts';
import { projector } from '../viewport/camera/lens.ts';
import { glideTo, poseFraming } from '../viewport/camera/travel.ts';

export function areInView(points: readonly Vec3[]): boolean {
  const { width, height } = cameraStore.getState();
  return points.map(projector()).every((at) => at && at.x > 0 && at.x < width && at.y > 0 && at.y < height);
}

/** Leaves the camera alone if they are all on screen. */
export function bringIntoView(points: readonly Vec3[]): void {
  const bounds = boundsOfPoints(points.flat());
  if (bounds && !areInView(points)) glideTo(poseFraming(bounds));
}
