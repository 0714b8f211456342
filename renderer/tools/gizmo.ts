// Where the gizmo's handles are. The overlay draws them, and `gizmo-drags.ts` moves them.
import { sameItems } from '#shared/base/same-items.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { add, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { movableSelection, pivotOf } from '../actions/transform.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { type Placement, placementOf } from '../state/markers.ts';
import { useSession } from '../state/session.ts';

export const AXES = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] } as const satisfies Record<string, Vec3>;
export type AxisName = keyof typeof AXES;
export const AXIS_NAMES = ['x', 'y', 'z'] as const;

export interface Gizmo {
  readonly objects: readonly LevelObject[];
  readonly pivot: Vec3;
  /** The last selected object that has a size. The resize handles sit on it. */
  readonly sized?: Placement;
}

function gizmoOfSelection(): Gizmo | undefined {
  const objects = movableSelection();
  if (objects.length === 0) return undefined;
  const sized = objects.findLast((object) => placementOf(object)?.canResize);
  return { objects, pivot: pivotOf(objects), sized: sized && placementOf(sized) };
}

let latest: { sources: readonly unknown[]; gizmo: Gizmo | undefined } | undefined;

/** It is asked for at every move of the camera, and the selection may be of thousands. */
export function currentGizmo(): Gizmo | undefined {
  const sources = [currentLevel(), currentResolver(), useSession.getState().selection];
  if (!latest || !sameItems(sources, latest.sources)) latest = { sources, gizmo: gizmoOfSelection() };
  return latest.gizmo;
}

export interface Face {
  readonly handle: string;
  readonly axis: AxisName;
  /** Out of the face, before the object is turned. */
  readonly outward: Vec3;
}

export const FACES: readonly Face[] = AXIS_NAMES.flatMap((axis) => [
  { handle: `resize+${axis}`, axis, outward: AXES[axis] },
  { handle: `resize-${axis}`, axis, outward: scale(AXES[axis], -1) },
]);

export function centreOfFace({ position, size, rotation }: Placement, { axis, outward }: Face): Vec3 {
  const middle = add(position, [0, size[1] / 2, 0]);
  return add(middle, rotateByYaw(scale(outward, size[AXIS_NAMES.indexOf(axis)] / 2), rotation));
}
