// From the cursor to a place in the level.
import { createStore } from 'zustand/vanilla';
import type { Ray } from '#shared/geometry/primitive-ray.ts';
import { add, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Kind, Marker } from '#shared/level/kind.ts';
import { draftObject } from '../actions/objects.ts';
import { snapAcross, snapLength, snapOnSurface } from '../actions/snapping.ts';
import { describeObjects, tidyPoint } from '../actions/transform.ts';
import { meshOverGap } from '../mesh-edit/ray.ts';
import { currentPose } from '../state/camera.ts';
import { currentLevel, edit } from '../state/document.ts';
import { lookOf } from '../state/markers.ts';
import { select } from '../state/selection.ts';
import { axesOf, meetPlane, project, rayThrough, type ScreenPoint } from '../viewport/camera/lens.ts';
import { floorUnder, pickSurface } from '../viewport/picking/surfaces.ts';
import type { Pointer } from './tool.ts';

export const UP: Vec3 = [0, 1, 0];
/** Steeper than this is a wall. */
const LEAST_FLOOR_NORMAL_Y = 0.3;

/** Undefined while the cursor is outside the viewport. */
export const cursorStore = createStore<{ cursor?: ScreenPoint }>(() => ({}));

export function pointUnderCursor(): Vec3 | undefined {
  const { cursor } = cursorStore.getState();
  return cursor && (floorAlong(rayThrough(cursor)) ?? pointInSpace(rayThrough(cursor)));
}

/** The floor that a ray points at. Pointing at a wall means the floor at its foot. */
export function floorAlong(ray: Ray, ignore?: ReadonlySet<string>): Vec3 | undefined {
  const hit = pickSurface(ray, { ignore });
  const onMesh = meshOverGap(ray, hit);
  if (onMesh) return onMesh;
  if (!hit || Math.abs(hit.normal[1]) >= LEAST_FLOOR_NORMAL_Y) return hit?.point;
  const clearance = currentLevel().settings.agents[0].radius + 0.1;
  return floorUnder(add(hit.point, scale(hit.normal, clearance)), 0, ignore)?.point ?? hit.point;
}

/** Where there is no geometry: on the ground plane or, from the side, at the depth of the camera's target. */
function pointInSpace(ray: Ray): Vec3 | undefined {
  const pose = currentPose();
  const facingUs = pose.orthographic ? meetPlane(ray, pose.target, axesOf(pose).back) : undefined;
  return meetPlane(ray, [0, 0, 0], UP) ?? facingUs;
}

/** Where a click puts something, snapped. */
export function placementPoint({ ray, mod }: Pointer, ignore?: ReadonlySet<string>): Vec3 | undefined {
  const floor = floorAlong(ray, ignore);
  if (floor) return tidyPoint(snapOnSurface(floor, mod, ignore));
  const inSpace = pointInSpace(ray);
  return inSpace && tidyPoint(snapAcross([inSpace[0], snapLength(inSpace[1], mod), inSpace[2]], mod));
}

/** The fields that put an object of any kind at a point, at a size that is easy to reshape. */
function fieldsAround(kind: Kind, point: Vec3): Record<string, unknown> {
  const beside = (x: number, z: number): Vec3 => tidyPoint(add(point, [x, 0, z]));
  if (kind.placement === 'span') return { from: point, to: beside(3, 0) };
  if (kind.placement === 'polygon')
    return { points: [beside(-1, -1), beside(-1, 1), beside(1, 1), beside(1, -1)] };
  return { position: point };
}

export function ghostsOf(
  kind: Kind,
  point: Vec3 | undefined,
  prefab?: string,
): readonly Marker[] | undefined {
  return point && lookOf({ id: 'ghost', kind: kind.name, prefab, ...fieldsAround(kind, point) }).markers;
}

export function addObject(kind: Kind, fields: Record<string, unknown>, prefab?: string): void {
  const object = draftObject(kind, fields, prefab);
  edit(`Add ${describeObjects([object])}`, (transaction) => transaction.insert([object]));
  select([object.id]);
}

export function placeObject(kind: Kind, point: Vec3, prefab?: string): void {
  addObject(kind, fieldsAround(kind, point), prefab);
}

/** On the floor under the cursor or, over a gap, level with `beside`. */
export function cornerPoint(pointer: Pointer, beside: Vec3 | undefined): Vec3 | undefined {
  const inTheAir = beside && !floorAlong(pointer.ray) ? meetPlane(pointer.ray, beside, UP) : undefined;
  return inTheAir ? tidyPoint(snapAcross(inTheAir, pointer.mod)) : placementPoint(pointer);
}

/** The yaw that faces from one point toward another. */
export function yawToward(from: Vec3, to: Vec3): number {
  return (Math.atan2(to[0] - from[0], to[2] - from[2]) * 180) / Math.PI;
}

/** Where on screen the base of a dragged thing now is, so that it does not jump when grabbed by the head. */
export function carriedBy(base: Vec3, press: ScreenPoint, pointer: ScreenPoint): ScreenPoint {
  const { x, y } = project(base) ?? press;
  return { x: x + pointer.x - press.x, y: y + pointer.y - press.y };
}
