import { clamp } from '#shared/base/values.ts';
import { rotateByYaw, wrapDegrees } from '#shared/geometry/angles.ts';
import { add, distance, dot, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { MAX_COORDINATE } from '#shared/level/fields.ts';
import type { Edit } from '#shared/level/history.ts';
import type { LevelObject } from '#shared/level/level.ts';
import type { ObjectChanges } from '#shared/level/transaction.ts';
import { followGround, snapAcross, snapAngle, snapLength, snapOnSurface } from '../actions/snapping.ts';
import { describeObjects, moveTo, positionOf, tidyPoint, turnAbout } from '../actions/transform.ts';
import { currentPose } from '../state/camera.ts';
import { beginEdit, type OpenEdit } from '../state/document.ts';
import { type Guide, showFeedback } from '../state/feedback.ts';
import { placementOf, standsOnGround } from '../state/markers.ts';
import { usePreferences } from '../state/preferences.ts';
import { formatMetres, formatSize } from '../ui/number-text.ts';
import { axesOf, closestOnAxis, meetPlane, rayThrough } from '../viewport/camera/lens.ts';
import { isSideView } from '../viewport/camera/travel.ts';
import { AXES, AXIS_NAMES, type AxisName, centreOfFace, type Face, FACES, type Gizmo } from './gizmo.ts';
import { carriedBy, floorAlong, UP, yawToward } from './placing.ts';
import type { Gesture, Pointer } from './tool.ts';

const THINNEST_M = 0.05;

export interface DragFrame {
  readonly edit: Edit;
  readonly guide?: Guide;
}

/** A drag that is one undo step. `frameAt` gives the whole edit so far, or nothing to keep the last. */
export function editingDrag(label: string, frameAt: (pointer: Pointer) => DragFrame | undefined): Gesture {
  let editing: OpenEdit | undefined;
  return {
    drag(pointer) {
      const frame = frameAt(pointer);
      if (!frame) return;
      editing ??= beginEdit(label);
      editing.preview(frame.edit);
      showFeedback({
        guides: frame.guide && [frame.guide],
        hint: 'Hold Ctrl to invert snapping. Esc cancels.',
      });
    },
    release: () => editing?.commit(),
    cancel: () => editing?.cancel(),
  };
}

function movingDrag(
  objects: readonly LevelObject[],
  from: Vec3,
  shiftAt: (to: Pointer) => Vec3 | undefined,
): Gesture {
  const ids = new Set(objects.map((object) => object.id));
  return editingDrag(`Move ${describeObjects(objects)}`, (pointer) => {
    const shift = shiftAt(pointer);
    if (!shift) return undefined;
    const sideways = shift[0] !== 0 || shift[2] !== 0;
    const edit = moveTo(objects, (object) => {
      const to = add(positionOf(object), shift);
      return sideways ? followGround(object, to, ids) : to;
    });
    const to = add(from, shift);
    return { edit, guide: { from, to, caption: formatMetres(distance(from, to)) } };
  });
}

function alongAxis({ objects, pivot }: Gizmo, name: AxisName, press: Pointer): Gesture {
  const axis = AXES[name];
  const grabbed = closestOnAxis(press.ray, pivot, axis) ?? 0;
  return movingDrag(objects, pivot, ({ ray, mod }) => {
    const along = closestOnAxis(ray, pivot, axis);
    return along === undefined ? undefined : scale(axis, snapLength(along - grabbed, mod));
  });
}

/** Level, or in the plane of the screen when the view is from the side. Whole grid steps keep edges on the grid. */
function acrossPlane(objects: readonly LevelObject[], through: Vec3, press: Pointer): Gesture {
  const normal = isSideView() ? axesOf(currentPose()).back : UP;
  const grabbed = meetPlane(press.ray, through, normal) ?? through;
  return movingDrag(objects, through, ({ ray, mod }) => {
    const point = meetPlane(ray, through, normal);
    if (!point) return undefined;
    const shift = subtract(point, grabbed);
    return snapAcross([shift[0], snapLength(shift[1], mod), shift[2]], mod);
  });
}

/** Dragging an object itself. A marker slides over whatever surface is under it; a solid stays level. */
export function dragBody(
  objects: readonly LevelObject[],
  grabbed: LevelObject,
  grabbedAt: Vec3,
  press: Pointer,
): Gesture {
  const slides = usePreferences.getState().snapToSurface && standsOnGround(grabbed);
  if (!slides) return acrossPlane(objects, grabbedAt, press);

  const ids = new Set(objects.map((object) => object.id));
  const from = positionOf(grabbed);
  return movingDrag(objects, from, (pointer) => {
    const { mod } = pointer;
    const ray = rayThrough(carriedBy(from, press, pointer));
    const floor = floorAlong(ray, ids);
    const level = floor ? undefined : meetPlane(ray, from, UP);
    const to = floor ? snapOnSurface(floor, mod, ids) : level && snapAcross(level, mod);
    return to && subtract(to, from);
  });
}

function aboutPivot({ objects, pivot }: Gizmo, press: Pointer): Gesture {
  const grabbed = meetPlane(press.ray, pivot, UP);
  return editingDrag(`Rotate ${describeObjects(objects)}`, ({ ray, mod, x }) => {
    const point = meetPlane(ray, pivot, UP);
    // Seen edge-on the ring is a line, so sliding along it turns.
    const turn = grabbed && point ? yawToward(pivot, point) - yawToward(pivot, grabbed) : x - press.x;
    const degrees = snapAngle(wrapDegrees(turn), mod);
    return {
      edit: turnAbout(objects, pivot, degrees),
      guide: { from: pivot, to: point ?? pivot, caption: `${degrees}°` },
    };
  });
}

/** Moves one face outward and leaves the opposite face where it is. */
function grown(object: LevelObject, { axis, outward }: Face, metres: number): ObjectChanges {
  const placement = placementOf(object);
  if (!placement?.canResize || metres === 0) return {};
  const { position, size, rotation } = placement;
  const side = dot(size, AXES[axis]);
  const gain = clamp(side + metres, Math.min(side, THINNEST_M), MAX_COORDINATE) - side;
  const shift =
    axis === 'y'
      ? scale(UP, Math.min(outward[1], 0) * gain)
      : rotateByYaw(scale(outward, gain / 2), rotation);
  return { position: tidyPoint(add(position, shift)), size: tidyPoint(add(size, scale(AXES[axis], gain))) };
}

function byFace({ objects, sized }: Gizmo, face: Face, press: Pointer): Gesture | undefined {
  if (!sized) return undefined;
  const centre = centreOfFace(sized, face);
  const direction = rotateByYaw(face.outward, sized.rotation);
  const grabbed = closestOnAxis(press.ray, centre, direction) ?? 0;
  const ids = objects.map((object) => object.id);
  return editingDrag(`Resize ${describeObjects(objects)}`, ({ ray, mod }) => {
    const metres = snapLength((closestOnAxis(ray, centre, direction) ?? grabbed) - grabbed, mod);
    const size = add(sized.size, scale(AXES[face.axis], metres)).map((side) => Math.max(side, THINNEST_M));
    return {
      edit: (transaction) => transaction.update(ids, (object) => grown(object, face, metres)),
      guide: { from: centre, to: add(centre, scale(direction, metres)), caption: formatSize(size) },
    };
  });
}

/** The drag for the handle under the pointer, if it is one of the gizmo's. */
export function dragGizmo(gizmo: Gizmo, press: Pointer): Gesture | undefined {
  const axis = AXIS_NAMES.find((name) => press.handle === `move-${name}`);
  if (axis) return alongAxis(gizmo, axis, press);
  if (press.handle === 'move-plane') return acrossPlane(gizmo.objects, gizmo.pivot, press);
  if (press.handle === 'rotate') return aboutPivot(gizmo, press);
  const face = FACES.find(({ handle }) => handle === press.handle);
  return face && byFace(gizmo, face, press);
}
