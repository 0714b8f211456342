// Ways to move the camera. Each takes a pose and gives the next.
import { clamp } from '#shared/base/values.ts';
import { wrapDegrees } from '#shared/geometry/angles.ts';
import type { Bounds } from '#shared/geometry/soup.ts';
import { add, dot, lerp, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import type { CameraPose } from '../../state/camera.ts';
import { axesOf, eyeOf, VIEW_SPREAD } from './lens.ts';

const NEAREST = 0.5;
const FARTHEST = 200_000;
const SMALLEST_FRAME = 3.5;
const FRAME_MARGIN = 1.12;

/** Turns about `pivot`, which keeps its place on the screen. About the eye, this is looking around. */
export function turned(pose: CameraPose, pivot: Vec3, byYaw: number, byPitch: number): CameraPose {
  const next = { ...pose, yaw: wrapDegrees(pose.yaw + byYaw), pitch: clamp(pose.pitch + byPitch, -90, 90) };
  const before = axesOf(pose);
  const after = axesOf(next);
  const offset = subtract(pose.target, pivot);
  let target = pivot;
  for (const axis of ['right', 'up', 'back'] as const) {
    target = add(target, scale(after[axis], dot(offset, before[axis])));
  }
  return { ...next, target };
}

export function shifted(pose: CameraPose, by: Vec3): CameraPose {
  return { ...pose, target: add(pose.target, by) };
}

/** Scales the view about `anchor`. At the nearest distance it moves on through, rather than stall. */
export function zoomed(pose: CameraPose, anchor: Vec3, factor: number): CameraPose {
  if (pose.orthographic) {
    const distance = clamp(pose.distance * factor, NEAREST, FARTHEST);
    return { ...pose, distance, target: lerp(anchor, pose.target, distance / pose.distance) };
  }
  const { back } = axesOf(pose);
  const eye = eyeOf(pose);
  const depth = Math.max(dot(subtract(eye, anchor), back), 0.01);
  const stride = (Math.max(depth, NEAREST * 4) * (1 - factor)) / depth;
  const distance = clamp(depth * factor, NEAREST, FARTHEST);
  if (distance === FARTHEST) return pose;
  return { ...pose, distance, target: subtract(lerp(eye, anchor, stride), scale(back, distance)) };
}

/** Looks at a box from the same direction, as near as still shows all of it. */
export function framed(
  pose: CameraPose,
  { min, max }: Bounds,
  aspect: number,
  smallest = SMALLEST_FRAME,
): CameraPose {
  const target = lerp(min, max, 0.5);
  const { right, up, back } = axesOf(pose);
  let distance = smallest / VIEW_SPREAD;
  for (let corner = 0; corner < 8; corner++) {
    const side = (axis: number): number => (corner & (1 << axis) ? max : min)[axis];
    const offset = subtract([side(0), side(1), side(2)], target);
    const reach = Math.max(Math.abs(dot(offset, right)) / aspect, Math.abs(dot(offset, up)));
    const nearness = pose.orthographic ? 0 : dot(offset, back);
    distance = Math.max(distance, (reach * FRAME_MARGIN) / VIEW_SPREAD + nearness);
  }
  return { ...pose, target, distance: Math.min(distance, FARTHEST) };
}

export function blended(from: CameraPose, to: CameraPose, t: number): CameraPose {
  return {
    target: lerp(from.target, to.target, t),
    yaw: from.yaw + wrapDegrees(to.yaw - from.yaw) * t,
    pitch: from.pitch + (to.pitch - from.pitch) * t,
    distance: from.distance * (to.distance / from.distance) ** t,
    orthographic: to.orthographic,
  };
}
