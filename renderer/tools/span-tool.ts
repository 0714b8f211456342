import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Kind } from '#shared/level/kind.ts';
import { showFeedback } from '../state/feedback.ts';
import { lookOf } from '../state/markers.ts';
import { useSession } from '../state/session.ts';
import { formatMetres } from '../ui/number-text.ts';
import { describeKindTool } from './kind-tool.ts';
import { addObject, placementPoint } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

/** Click one end and then the other, or drag between them. */
export function spanTool(kind: Kind): Tool {
  let from: Vec3 | undefined;

  function show(pointer: Pointer): void {
    const to = placementPoint(pointer);
    if (!from || !to) return showFeedback({ guides: to && [{ from: to, to }] });
    const { sketch } = lookOf({
      id: 'ghost',
      kind: kind.name,
      prefab: useSession.getState().toolPrefab,
      from,
      to,
    });
    return showFeedback({
      sketch,
      hint: `Click where it arrives: ${formatMetres(distance(from, to))} away.`,
    });
  }

  function backOut(): boolean {
    const hadStarted = from !== undefined;
    from = undefined;
    showFeedback({});
    return hadStarted;
  }

  return {
    ...describeKindTool(kind),
    hint: 'Click where it sets off, then where it arrives. Esc when you are done.',
    leave: backOut,
    backOut,
    hover: show,

    press(press) {
      const isSecondEnd = from !== undefined;
      from ??= placementPoint(press);
      return {
        drag: show,
        release(pointer, dragged) {
          const to = placementPoint(pointer);
          if (!from || !to || !(dragged || isSecondEnd) || distance(from, to) === 0) return;
          addObject(kind, { from, to }, useSession.getState().toolPrefab);
          from = undefined;
        },
        cancel: backOut,
      };
    },
  };
}
