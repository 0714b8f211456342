import type { Kind } from '#shared/level/kind.ts';
import { draftObject } from '../actions/objects.ts';
import { snapAngle } from '../actions/snapping.ts';
import { describeObjects, tidyYaw } from '../actions/transform.ts';
import { beginEdit } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { meetPlane } from '../viewport/camera/lens.ts';
import { describeKindTool, inSentence } from './kind-tool.ts';
import { ghostsOf, placementPoint, UP, yawToward } from './placing.ts';
import type { Tool } from './tool.ts';

/** A click places one on the surface; dragging on from the click turns it. */
export function placeTool(kind: Kind): Tool {
  return {
    ...describeKindTool(kind),
    hint: `Click to place the ${inSentence(kind.label)}, or drag to aim it. Esc when you are done.`,

    hover(pointer) {
      showFeedback({ ghosts: ghostsOf(kind, placementPoint(pointer), useSession.getState().toolPrefab) });
    },

    press(pointer) {
      const position = placementPoint(pointer);
      if (!position) return undefined;
      const object = draftObject(kind, { position }, useSession.getState().toolPrefab);
      const placing = beginEdit(`Add ${describeObjects([object])}`);
      placing.preview((transaction) => transaction.insert([object]));
      select([object.id]);
      showFeedback({});
      return {
        drag({ ray, mod }) {
          const aim = meetPlane(ray, position, UP);
          if (!aim) return;
          const rotation = tidyYaw(snapAngle(yawToward(position, aim), mod));
          placing.preview((transaction) => transaction.insert([{ ...object, rotation }]));
          showFeedback({ guides: [{ from: position, to: aim, caption: `${rotation}°` }] });
        },
        release: () => placing.commit(),
        cancel: () => placing.cancel(),
      };
    },
  };
}
