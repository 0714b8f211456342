import { Stethoscope } from 'lucide-react';
import { showFeedback } from '../state/feedback.ts';
import { useProbe } from '../state/probe.ts';
import { useSession } from '../state/session.ts';
import { dragFlag } from './flags.ts';
import { floorAlong } from './placing.ts';
import type { Tool } from './tool.ts';

function nextHint(): string {
  const { from, to } = useProbe.getState();
  if (from && !to) return 'Click a second spot to learn whether the two are connected, and if not, why.';
  return 'Click a spot to learn why it is not walkable.';
}

export const probeTool: Tool = {
  id: 'probe',
  label: 'Probe',
  icon: Stethoscope,
  shortcut: 'I',
  page: 'probe',
  get hint() {
    return nextHint();
  },
  hover: () => showFeedback({ hint: nextHint() }),

  press(pointer) {
    const point = floorAlong(pointer.ray);
    if (!point) return undefined;
    const { from, to } = useProbe.getState();
    const isSecond = from !== undefined && to === undefined;
    useProbe.setState(isSecond ? { to: point } : { from: point, to: undefined });
    useSession.setState({ page: 'probe' });
    return dragFlag(isSecond ? 'probe-to' : 'probe-from', pointer);
  },
};
