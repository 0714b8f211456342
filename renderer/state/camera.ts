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

/** The player's. Angles are degrees: yaw 0 faces +Z, and pitch is above the horizon. */
export interface Eyes {
  readonly position: Vec3;
  readonly yaw: number;
  readonly pitch: number;
  readonly fieldOfView: number;
}

export interface CameraState {
  readonly pose: CameraPose;
  /** While they are given, the view is through them and `pose` waits. */
  readonly eyes?: Eyes;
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
