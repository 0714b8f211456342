// Reshaping an object that is made of points, such as an outline or a link, point by point.
import { add, lerp, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { FEWEST_CORNERS } from '#shared/level/fields.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { type PointAddress, pointsOf } from '#shared/level/points.ts';
import { snapLength } from '../actions/snapping.ts';
import { describeObjects, movableSelection, tidyPoint } from '../actions/transform.ts';
import { currentResolver, edit } from '../state/document.ts';
import { lookOf } from '../state/markers.ts';
import { useSession } from '../state/session.ts';
import { closestOnAxis } from '../viewport/camera/lens.ts';
import { editingDrag } from './gizmo-drags.ts';
import { cornerPoint, UP } from './placing.ts';
import type { Gesture, Pointer } from './tool.ts';

const MOST_CORNERS = 200;

export interface CornerHandle extends PointAddress {
  readonly name: string;
  readonly object: LevelObject;
  readonly point: Vec3;
  /** It stands in the middle of a side, and dragging it makes a corner there. */
  readonly isNew: boolean;
}

export function cornerHandles(): CornerHandle[] {
  const [object] = useSession.getState().selection.size === 1 ? movableSelection() : [];
  if (!object || !lookOf(object).sketch) return [];
  const points = pointsOf(object, currentResolver().kindOf(object)).filter(({ key }) => key !== 'position');
  if (points.length > MOST_CORNERS) return [];
  return points.flatMap(({ key, index, point }) => {
    const corner = { name: `corner-${index ?? key}`, object, key, index, point, isNew: false };
    if (index === undefined) return [corner];
    const ring = object[key] as Vec3[];
    const middle = lerp(point, ring[(index + 1) % ring.length], 0.5);
    return [{ name: `side-${index}`, object, key, index: index + 1, point: middle, isNew: true }, corner];
  });
}

function handleNamed(name: string | undefined): CornerHandle | undefined {
  return cornerHandles().find((handle) => handle.name === name);
}

export function dragCorner(press: Pointer): Gesture | undefined {
  const handle = handleNamed(press.handle);
  if (!handle) return undefined;
  const { object, key, index, point, isNew } = handle;
  return editingDrag(`Reshape ${describeObjects([object])}`, (pointer) => {
    const lift = pointer.shift ? closestOnAxis(pointer.ray, point, UP) : undefined;
    const to =
      lift === undefined
        ? cornerPoint(pointer, point)
        : tidyPoint(add(point, scale(UP, snapLength(lift, pointer.mod))));
    if (!to) return undefined;
    const value = index === undefined ? to : (object[key] as Vec3[]).toSpliced(index, isNew ? 0 : 1, to);
    return { edit: (transaction) => transaction.update([object.id], { [key]: value }) };
  });
}

/** Says whether the handle was a corner that could go. */
export function removeCorner(name: string | undefined): boolean {
  const handle = handleNamed(name);
  if (handle?.index === undefined || handle.isNew) return false;
  const { object, key, index } = handle;
  const ring = object[key] as Vec3[];
  if (ring.length <= FEWEST_CORNERS) return false;
  edit(`Reshape ${describeObjects([object])}`, (transaction) => {
    transaction.update([object.id], { [key]: ring.toSpliced(index, 1) });
  });
  return true;
}
