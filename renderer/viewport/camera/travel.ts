import type { Bounds } from '#shared/geometry/soup.ts';
import { type CameraPose, cameraStore, currentPose } from '../../state/camera.ts';
import { blended, framed } from './moves.ts';

const GLIDE_MS = 220;

let glideFrame = 0;

export function setPose(pose: CameraPose): void {
  cancelAnimationFrame(glideFrame);
  cameraStore.setState({ pose });
}

/** Eases there, so that the designer keeps their bearings. */
export function glideTo(destination: CameraPose): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
    setPose(destination);
    return;
  }
  const from = currentPose();
  const start = performance.now();
  const advance = (): void => {
    const t = (performance.now() - start) / GLIDE_MS;
    setPose(t < 1 ? blended(from, destination, 1 - (1 - t) ** 3) : destination);
    if (t < 1) glideFrame = requestAnimationFrame(advance);
  };
  advance();
}

export function poseFraming(bounds: Bounds, from: CameraPose = currentPose()): CameraPose {
  const { width, height } = cameraStore.getState();
  return framed(from, bounds, width / height);
}

export const STANDARD_VIEWS = {
  top: { label: 'Top', yaw: 0, pitch: 90 },
  bottom: { label: 'Bottom', yaw: 0, pitch: -90 },
  front: { label: 'Front', yaw: 0, pitch: 0 },
  back: { label: 'Back', yaw: 180, pitch: 0 },
  right: { label: 'Right', yaw: 90, pitch: 0 },
  left: { label: 'Left', yaw: -90, pitch: 0 },
} as const;
export type StandardView = keyof typeof STANDARD_VIEWS;

export function lookFrom(view: StandardView): void {
  const { yaw, pitch } = STANDARD_VIEWS[view];
  glideTo({ ...currentPose(), yaw, pitch, orthographic: true });
}

/** Looking straight along an axis, as the standard views do. */
export function isAxisView({ yaw, pitch, orthographic }: CameraPose): boolean {
  return orthographic && yaw % 90 === 0 && pitch % 90 === 0;
}

/** Flat and level, so that the ground is a line and the pointer moves in the plane of the screen. */
export function isSideView(): boolean {
  const { orthographic, pitch } = currentPose();
  return orthographic && Math.abs(pitch) < 5;
}
