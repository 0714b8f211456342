import type { Pose } from '#shared/geometry/primitives.ts';
import { add, lerp, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Kind } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { draftObject } from '../actions/objects.ts';
import { snapAcross, snapLength } from '../actions/snapping.ts';
import { describeObjects, tidyPoint } from '../actions/transform.ts';
import { currentPose } from '../state/camera.ts';
import { beginEdit, type OpenEdit } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { placementOf } from '../state/markers.ts';
import { usePreferences } from '../state/preferences.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { formatMetres, formatSize } from '../ui/number-text.ts';
import { axesOf, closestOnAxis, meetPlane, screenDistance } from '../viewport/camera/lens.ts';
import { isSideView } from '../viewport/camera/travel.ts';
import { describeKindTool } from './kind-tool.ts';
import { placementPoint, placeObject, UP } from './placing.ts';
import type { Gesture, Pointer, Tool } from './tool.ts';

/** Looking down more steeply than this, the pointer cannot tell a height. */
const STEEPEST_PITCH = 84;
const STILL_PX = 6;

function hasNoHeightStep(): boolean {
  return isSideView() || Math.abs(currentPose().pitch) > STEEPEST_PITCH;
}

interface Drawing {
  readonly edit: OpenEdit;
  readonly object: LevelObject;
  readonly start: Vec3;
  end: Vec3;
  height: number;
  /** Set once the base is drawn: where the pointer was let go, from which the height is measured. */
  releasedAt?: Pointer;
}

function poseOf({ start, end, height }: Drawing, risesTheWayItIsDrawn: boolean): Pose {
  const { snapToGrid, gridStep } = usePreferences.getState();
  const atLeastOneStep = (length: number): number => Math.abs(length) || (snapToGrid ? gridStep : 0.1);
  const runX = end[0] - start[0];
  const runZ = end[2] - start[2];
  const alongX = risesTheWayItIsDrawn && Math.abs(runX) > Math.abs(runZ);
  const backwards = risesTheWayItIsDrawn && runZ < 0 ? 180 : 0;
  const [width, depth] = (alongX ? [runZ, runX] : [runX, runZ]).map(atLeastOneStep);
  return {
    position: tidyPoint(add(lerp(start, end, 0.5), [0, Math.min(height, 0), 0])),
    size: tidyPoint([width, atLeastOneStep(height), depth]),
    rotation: alongX ? 90 * Math.sign(runX) : backwards,
  };
}

/** Drag out the base, let go, move up or down for the height, and click. A click alone places the usual size. */
export function boxTool(kind: Kind): Tool {
  let drawing: Drawing | undefined;

  function show(current: Drawing): void {
    const { position, size, rotation } = poseOf(current, kind.placement === 'slope');
    const object = { ...current.object, position, size, rotation: rotation || undefined };
    current.edit.preview((transaction) => transaction.insert([object]));
    const { start, end, height, releasedAt } = current;
    const guide = releasedAt
      ? { from: end, to: add(end, [0, height, 0]), caption: formatMetres(Math.abs(height)) }
      : { from: start, to: end, caption: formatSize([size[0], size[2]]) };
    const hintWhileDragging = hasNoHeightStep() ? 'Let go to finish.' : 'Let go to set the height.';
    const hint = releasedAt ? 'Move up or down to set the height, then click.' : hintWhileDragging;
    showFeedback({ guides: [guide], hint });
  }

  function finish(): void {
    drawing?.edit.commit();
    if (drawing) select([drawing.object.id]);
    drawing = undefined;
    showFeedback({});
  }

  function backOut(): boolean {
    const wasDrawing = drawing !== undefined;
    drawing?.edit.cancel();
    drawing = undefined;
    showFeedback({});
    return wasDrawing;
  }

  function setHeight(current: Drawing, pointer: Pointer): void {
    if (!current.releasedAt || screenDistance(pointer, current.releasedAt) < STILL_PX) return;
    current.height = snapLength(closestOnAxis(pointer.ray, current.end, UP) ?? current.height, pointer.mod);
    show(current);
  }

  function drawBase(start: Vec3): Gesture {
    const { toolPrefab } = useSession.getState();
    const object = draftObject(kind, { position: start }, toolPrefab);
    const usualSize = placementOf(object)?.size ?? [1, 1, 1];
    const edit = beginEdit(`Add ${describeObjects([object])}`, () => showFeedback({}));
    const current: Drawing = { edit, object, start, end: start, height: usualSize[1] };
    const facing = isSideView() ? axesOf(currentPose()).back : undefined;
    drawing = current;
    return {
      drag({ ray, mod }) {
        const point = meetPlane(ray, start, facing ?? UP) ?? current.end;
        // From the side the drag gives width and height, and the depth is the usual one, away from the eye.
        const across = facing ? subtract(point, scale(facing, usualSize[0])) : point;
        current.end = snapAcross([across[0], start[1], across[2]], mod);
        if (facing) current.height = snapLength(point[1] - start[1], mod);
        show(current);
      },
      release(pointer, dragged) {
        if (!dragged) {
          backOut();
          return placeObject(kind, start, toolPrefab);
        }
        if (hasNoHeightStep()) return finish();
        current.releasedAt = pointer;
        return show(current);
      },
      cancel: backOut,
    };
  }

  return {
    ...describeKindTool(kind),
    hint:
      kind.placement === 'slope'
        ? 'Drag from the low end to the high end, then set the height. Esc when you are done.'
        : 'Drag out the base and set the height, or click for the usual size. Esc when you are done.',
    leave: backOut,
    backOut,

    hover(pointer) {
      if (drawing?.edit.isOpen()) return setHeight(drawing, pointer);
      const point = placementPoint(pointer);
      const hint = hasNoHeightStep()
        ? 'Drag it out. The side that this view cannot show gets its usual length.'
        : undefined;
      return showFeedback({ guides: point && [{ from: point, to: point }], hint });
    },

    press(pointer) {
      if (drawing?.edit.isOpen()) {
        setHeight(drawing, pointer);
        return { release: finish, cancel: backOut };
      }
      const start = placementPoint(pointer);
      return start && drawBase(start);
    },
  };
}
