import { Cable } from 'lucide-react';
import { inCategory } from '../commands/command.ts';
import { selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { whyNot } from './wiring/fitting.ts';
import { wireFrom } from './wiring/tool.ts';

export const DESTRUCTION_COMMANDS = inCategory('Level', [
  {
    id: 'wiring.from-selection',
    label: 'Wire from the selection',
    icon: Cable,
    enabled: () =>
      useSession.getState().selection.size === 1 &&
      selectedObjects().some((object) => !whyNot('source', object)),
    run: () => wireFrom(selectedObjects()[0]),
  },
]);
