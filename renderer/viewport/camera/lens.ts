// The three.js cameras, kept in step with the camera store so that picking never waits for a frame.
import { Euler, MathUtils, Matrix4, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { clamp } from '#shared/base/values.ts';
import type { Ray } from '#shared/geometry/primitive-ray.ts';
import { add, dot, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { type CameraPose, type CameraState, cameraStore, type Eyes } from '../../state/camera.ts';

export const FIELD_OF_VIEW = 45;
const VIEW_RANGE = 10_000;
/** Metres: nearer than a body can come to a wall. */
const NEAR_THE_EYES = 0.08;
/** Half the height of the view, for each metre of distance. */
export const VIEW_SPREAD = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));

export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface ViewAxes {
  readonly right: Vec3;
  readonly up: Vec3;
  /** From the target toward the eye. */
  readonly back: Vec3;
}

// `manual` stops react-three-fiber from setting their projections.
const perspective = Object.assign(new PerspectiveCamera(FIELD_OF_VIEW), { manual: true });
const orthographic = Object.assign(new OrthographicCamera(), { manual: true });
const worldToClip = new Matrix4();
let synced: CameraState | undefined;

function orientationOf({ yaw, pitch }: CameraPose): Euler {
  return new Euler(MathUtils.degToRad(-pitch), MathUtils.degToRad(yaw), 0, 'YXZ');
}

export function axesOf(pose: CameraPose): ViewAxes {
  const orientation = orientationOf(pose);
  const turned = (axis: Vec3): Vec3 => new Vector3(...axis).applyEuler(orientation).toArray();
  return { right: turned([1, 0, 0]), up: turned([0, 1, 0]), back: turned([0, 0, 1]) };
}

export function eyeOf(pose: CameraPose): Vec3 {
  return add(pose.target, scale(axesOf(pose).back, pose.distance));
}

function lookThrough({ position, yaw, pitch, fieldOfView }: Eyes, aspect: number): void {
  Object.assign(perspective, { fov: fieldOfView, aspect, near: NEAR_THE_EYES, far: VIEW_RANGE });
  perspective.position.set(...position);
  perspective.rotation.set(MathUtils.degToRad(pitch), MathUtils.degToRad(yaw + 180), 0, 'YXZ');
}

function takePose(
  camera: PerspectiveCamera | OrthographicCamera,
  { pose, width, height }: CameraState,
): void {
  const far = VIEW_RANGE + pose.distance * 4;
  const top = pose.distance * VIEW_SPREAD;
  const right = (top * width) / height;
  const near = clamp(pose.distance / 80, 0.05, 50);
  Object.assign(perspective, { fov: FIELD_OF_VIEW, aspect: width / height, near, far });
  Object.assign(orthographic, { left: -right, right, top, bottom: -top, near: -far / 4, far: far / 2 });
  camera.position.set(...eyeOf(pose));
  camera.rotation.copy(orientationOf(pose));
}

export function activeCamera(): PerspectiveCamera | OrthographicCamera {
  const state = cameraStore.getState();
  const { pose, eyes, width, height } = state;
  const camera = pose.orthographic && !eyes ? orthographic : perspective;
  if (state === synced) return camera;
  synced = state;

  if (eyes) lookThrough(eyes, width / height);
  else takePose(camera, state);
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  worldToClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return camera;
}

/** Projects many points with one look at the camera. Points behind it give undefined. */
export function projector(): (point: Vec3) => ScreenPoint | undefined {
  activeCamera();
  const { width, height } = cameraStore.getState();
  const m = [...worldToClip.elements];
  return (point) => {
    const w = m[3] * point[0] + m[7] * point[1] + m[11] * point[2] + m[15];
    if (w < 0.01) return undefined;
    const clipX = m[0] * point[0] + m[4] * point[1] + m[8] * point[2] + m[12];
    const clipY = m[1] * point[0] + m[5] * point[1] + m[9] * point[2] + m[13];
    return { x: ((1 + clipX / w) * width) / 2, y: ((1 - clipY / w) * height) / 2 };
  };
}

export function project(point: Vec3): ScreenPoint | undefined {
  return projector()(point);
}

export function rayThrough({ x, y }: ScreenPoint): Ray {
  const camera = activeCamera();
  const { width, height, pose } = cameraStore.getState();
  const onNearPlane = new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, -1).unproject(camera);
  const direction = pose.orthographic
    ? camera.getWorldDirection(new Vector3())
    : onNearPlane.clone().sub(camera.position).normalize();
  return { origin: onNearPlane.toArray(), direction: direction.toArray() };
}

export function pointAlong(ray: Ray, distance: number): Vec3 {
  return add(ray.origin, scale(ray.direction, distance));
}

/** Where a ray meets the plane through `point`; undefined if that is behind it or near the horizon. */
export function meetPlane(ray: Ray, point: Vec3, normal: Vec3): Vec3 | undefined {
  const approach = dot(ray.direction, normal);
  const distance = dot(subtract(point, ray.origin), normal) / approach;
  return Math.abs(approach) > 0.01 && distance > 0 ? pointAlong(ray, distance) : undefined;
}

/** How far along a line through `point` the ray passes closest; undefined if it looks straight down it. */
export function closestOnAxis(ray: Ray, point: Vec3, axis: Vec3): number | undefined {
  const alignment = dot(ray.direction, axis);
  const spread = 1 - alignment * alignment;
  if (spread < 0.004) return undefined;
  const offset = subtract(ray.origin, point);
  return (dot(offset, axis) - alignment * dot(offset, ray.direction)) / spread;
}

export function metresPerPixel(point: Vec3): number {
  const { pose, height } = cameraStore.getState();
  const inverse = activeCamera().matrixWorldInverse.elements;
  const depth = -(inverse[2] * point[0] + inverse[6] * point[1] + inverse[10] * point[2] + inverse[14]);
  return (2 * VIEW_SPREAD * (pose.orthographic ? pose.distance : Math.max(depth, 0.01))) / height;
}

export function screenDistance(a: ScreenPoint, b: ScreenPoint): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
