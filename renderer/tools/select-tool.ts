import { MousePointer2 } from 'lucide-react';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { draftObject } from '../actions/objects.ts';
import { setStops } from '../actions/routes.ts';
import { movableSelection, positionOf, stopsOf } from '../actions/transform.ts';
import { hoverSearchNode } from '../lab/hover-node.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { isSelected, select, toggleSelected } from '../state/selection.ts';
import { SELECT_TOOL, setHovered, useSession } from '../state/session.ts';
import { type ObjectHit, objectsInBox, pickObject } from '../viewport/picking/objects.ts';
import { pickSurface } from '../viewport/picking/surfaces.ts';
import { dragCorner, removeCorner } from './corners.ts';
import { dragBody, dragGizmo, editingDrag } from './gizmo-drags.ts';
import { currentGizmo } from './gizmo.ts';
import { marqueeDrag } from './marquee.ts';
import { placementPoint } from './placing.ts';
import { stopKindOf } from './route-tool.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

function boxSelection(press: Pointer): Gesture {
  return marqueeDrag(press, (box, pointer) => {
    const inside = new Set(objectsInBox(box));
    const { selection } = useSession.getState();
    if (pointer.mod) select([...selection].filter((id) => !inside.has(id)));
    else select(pointer.shift ? [...selection, ...inside] : inside);
  });
}

function insertStop(route: LevelObject, afterIndex: number): Gesture {
  const stop = draftObject(stopKindOf(currentResolver().kindOf(route)), {});
  const stops = stopsOf(route).toSpliced(afterIndex + 1, 0, stop.id);
  select([route.id]);
  return editingDrag(`Insert ${displayName(stop)} into ${displayName(route)}`, (pointer) => {
    const position = placementPoint(pointer);
    if (!position) return undefined;
    return {
      edit(transaction) {
        transaction.insert([{ ...stop, position }]);
        setStops(transaction, route, stops);
      },
    };
  });
}

function dragFrom(press: Pointer, hit: ObjectHit | undefined): Gesture {
  const gizmo = press.handle ? currentGizmo() : undefined;
  const onHandle = dragCorner(press) ?? (gizmo && dragGizmo(gizmo, press));
  if (onHandle) return onHandle;

  const object = findObject(currentLevel(), hit?.id);
  // Floors are solids too, so a drag that starts on one that is not selected draws a box.
  if (!hit || !object || press.shift || (hit.isSolid && !isSelected(hit.id))) return boxSelection(press);
  if (hit.leg !== undefined) return insertStop(object, hit.leg);

  if (!isSelected(hit.id)) select([hit.id]);
  const grabbedAt = hit.isSolid ? pickSurface(press.ray)?.point : undefined;
  return dragBody(movableSelection(), object, grabbedAt ?? positionOf(object), press);
}

function hintFor({ handle }: Pointer, hit: ObjectHit | undefined): string | undefined {
  if (handle?.startsWith('corner'))
    return 'Drag to move it; with Shift, up and down. Ctrl-click removes a corner.';
  if (handle?.startsWith('side')) return 'Drag to add a corner here.';
  return hit?.leg === undefined ? undefined : 'Click to select the route, or drag it to insert a waypoint.';
}

export const selectTool: Tool = {
  id: SELECT_TOOL,
  label: 'Select',
  icon: MousePointer2,
  shortcut: 'Q',
  hint: 'Click or drag a box to select · Middle or Alt-drag orbits, with Shift pans · Right-drag and WASD flies',

  hover(pointer) {
    const hit = pointer.handle ? undefined : pickObject(pointer);
    const isOnMarker = hit !== undefined && !hit.isSolid;
    const isOnNode = hoverSearchNode(isOnMarker ? undefined : pointer);
    setHovered(isOnNode ? undefined : hit?.id);
    const hint = hintFor(pointer, hit);
    showFeedback({ hint, cursor: isOnMarker ? 'pointer' : undefined });
  },

  press(press) {
    const hit = pickObject(press);
    let dragging: Gesture | undefined;
    return {
      drag(pointer) {
        dragging ??= dragFrom(press, hit);
        dragging.drag?.(pointer);
      },
      release(pointer) {
        if (dragging) dragging.release?.(pointer, true);
        else if (press.mod && removeCorner(press.handle)) return;
        else if (press.handle && (!hit || hit.isSolid)) return;
        else if (!press.shift && !press.mod) select(hit ? [hit.id] : []);
        else if (hit) toggleSelected(hit.id);
      },
      cancel: () => dragging?.cancel?.(),
    };
  },
};
