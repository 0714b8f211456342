import { boundsOfPoints } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { cameraStore } from '../state/camera.ts';
import { project } from '../viewport/camera/lens.ts';
import { glideTo, poseFraming } from '../viewport/camera/travel.ts';

/** Leaves the camera alone if they are all on screen. */
export function bringIntoView(points: readonly Vec3[]): void {
  const { width, height } = cameraStore.getState();
  const areInView = points
    .map(project)
    .every((at) => at && at.x > 0 && at.x < width && at.y > 0 && at.y < height);
  const bounds = boundsOfPoints(points.flat());
  if (!areInView && bounds) glideTo(poseFraming(bounds));
}
