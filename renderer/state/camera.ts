import { createStore } from 'zustand/vanilla';
import type { Vec3 } from '#shared/geometry/vec3.ts';

export interface CameraPose {
  readonly target: Vec3;
  /** Degrees. At 0 the camera is on the +Z side of its target. */
  readonly yaw: number;
  /** Degrees above the horizon. */
  readonly pitch: number;
  readonly distance: number;
  readonly orthographic: boolean;
}

export interface CameraState {
  readonly pose: CameraPose;
  /** Of the viewport, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The right mouse button is down, so letter keys steer rather than run commands. */
  readonly flying: boolean;
}

export const HOME_POSE: CameraPose = {
  target: [0, 0, 0],
  yaw: 30,
  pitch: 42,
  distance: 32,
  orthographic: false,
};

/** It changes every frame, so it is no React hook: whatever follows it subscribes and draws directly. */
export const cameraStore = createStore<CameraState>(() => ({
  pose: HOME_POSE,
  width: 800,
  height: 600,
  flying: false,
}));

export function currentPose(): CameraPose {
  return cameraStore.getState().pose;
}
