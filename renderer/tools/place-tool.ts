import { fieldsOf, type Kind } from '#shared/level/kind.ts';
import { draftObject } from '../actions/objects.ts';
import { snapAngle } from '../actions/snapping.ts';
import { describeObjects, stopsOf, tidyYaw } from '../actions/transform.ts';
import { beginEdit, currentLevel } from '../state/document.ts';
import { showFeedback } from '../state/feedback.ts';
import { select } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { meetPlane } from '../viewport/camera/lens.ts';
import { pickVisibleMarker } from '../viewport/picking/objects.ts';
import { describeKindTool, inSentence } from './kind-tool.ts';
import { ghostsOf, placementPoint, UP, yawToward } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

/** Something that starts at a stop of a route, placed on such a stop, joins that route there. */
function routeFieldsAt(kind: Kind, pointer: Pointer): Record<string, string> {
  for (const [key, field] of Object.entries(fieldsOf(kind))) {
    if (field.type !== 'reference' || !field.onRouteOf) continue;
    const stop = pickVisibleMarker(pointer)?.id ?? '';
    const route = currentLevel().objects.find((object) => stopsOf(object).includes(stop));
    if (route) return { [field.onRouteOf]: route.id, [key]: stop };
  }
  return {};
}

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
      const object = draftObject(
        kind,
        { position, ...routeFieldsAt(kind, pointer) },
        useSession.getState().toolPrefab,
      );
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
