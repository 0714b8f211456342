import type { Vec3 } from '#shared/geometry/vec3.ts';
import { FEWEST_CORNERS } from '#shared/level/fields.ts';
import type { Kind } from '#shared/level/kind.ts';
import { showFeedback } from '../state/feedback.ts';
import { chooseTool, SELECT_TOOL, useSession } from '../state/session.ts';
import { project, screenDistance } from '../viewport/camera/lens.ts';
import { describeKindTool } from './kind-tool.ts';
import { addObject, cornerPoint } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

const CLOSING_REACH_PX = 9;

/** Click each corner. The first or the last again, or Enter, closes the outline. */
export function polygonTool(kind: Kind): Tool {
  let corners: Vec3[] = [];

  const isOnAnEnd = (pointer: Pointer): boolean =>
    [corners.at(0), corners.at(-1)].some((corner) => {
      const at = corner && project(corner);
      return at !== undefined && screenDistance(at, pointer) < CLOSING_REACH_PX;
    });

  function show(next: Vec3 | undefined): void {
    const all = next ? [...corners, next] : corners;
    showFeedback({ guides: all.map((from, index) => ({ from, to: all[(index + 1) % all.length] })) });
  }

  function finish(): void {
    if (corners.length >= FEWEST_CORNERS)
      addObject(kind, { points: corners }, useSession.getState().toolPrefab);
    corners = [];
  }

  return {
    ...describeKindTool(kind),
    hint: 'Click each corner. Click the first again, or press Enter, to close the outline. Esc takes a corner back.',
    leave: () => (corners = []),
    finish,
    hover: (pointer) => show(isOnAnEnd(pointer) ? undefined : cornerPoint(pointer, corners.at(-1))),

    backOut() {
      const taken = corners.pop();
      show(undefined);
      return taken !== undefined;
    },

    press(pointer) {
      const point = cornerPoint(pointer, corners.at(-1));
      if (!isOnAnEnd(pointer)) {
        if (point) corners.push(point);
      } else if (corners.length >= FEWEST_CORNERS) {
        finish();
        chooseTool(SELECT_TOOL);
      }
      return undefined;
    },
  };
}
