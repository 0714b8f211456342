import { formatRunTime } from '../../play/wording.ts';
import { cameraStore } from '../../state/camera.ts';
import type { Mark } from '../../viewport/overlay/marks.ts';
import { anchorOf } from '../anchors.ts';
import { type Caption, captionMarks } from '../captions.ts';
import { useChain } from './preview.ts';

/** Over each object of the chain, the last thing that happens to it. */
function marks(): Mark[] {
  const { id, steps = [] } = useChain.getState().preview ?? {};
  const captions = new Map<string, Caption>();
  for (const step of steps) {
    const at = step.object === id || step.type === 'dropped' ? undefined : anchorOf(step.object);
    if (at)
      captions.set(step.object, {
        key: step.object,
        at,
        text: `${formatRunTime(step.time)} ${step.outcome}`,
      });
  }
  return captionMarks([...captions.values()], 'chain-caption');
}

export const CHAIN_MARKS = { marks, stores: [cameraStore, useChain] };
