import {
  Brain,
  CirclePause,
  CopyPlus,
  Flag,
  GitFork,
  LayoutGrid,
  Maximize2,
  Plus,
  Workflow,
} from 'lucide-react';
import type { BrainState } from '#shared/sim/npcs/brains/graph.ts';
import { currentCharacters } from '../ai/characters.ts';
import { type Command, inCategory } from '../commands/command.ts';
import { NUDGES } from '../commands/edit-commands.ts';
import { usePlay } from '../play/store.ts';
import { hasSelection } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import * as actions from './actions.ts';
import { addBrain, copyOpenBrain } from './brains.ts';
import { breaksOn, toggleBreak } from './breakpoints.ts';
import { useThinker } from './live.ts';
import { NEW_MACHINE, NEW_TREE } from './model/new-graphs.ts';
import { ANY_STATE, findPart } from './model/parts.ts';
import { closeTree, frameGraph, openTree, pick, showBrain } from './navigation.ts';
import { isGraphInHand, isGraphShown, openBrain, pickedIn, shownPartIds, useBrainEditor } from './state.ts';

const NUDGE_PIXELS = 10;

function picked(): string[] {
  const brain = openBrain();
  return brain && isGraphShown() ? pickedIn(brain) : [];
}

function pickedState(): BrainState | undefined {
  return picked().length === 1 ? findPart(openBrain()?.graph ?? {}, 'states', picked()[0]) : undefined;
}

function withPickedState<Result>(use: (state: BrainState) => Result): () => Result | undefined {
  return () => {
    const state = pickedState();
    return state && use(state);
  };
}

const hasPicked = (): boolean => picked().length > 0;
/** The card of "any state" is no part: it can be moved and has a form, but cannot be copied or deleted. */
const hasPickedCard = (): boolean => hasPicked() || useBrainEditor.getState().picked.has(ANY_STATE);
const hasOnePicked = (): boolean => picked().length === 1;
const canEdit = (): boolean => isGraphShown() && openBrain()?.canEdit === true;

/** That of the selected NPC, else of the one being watched, else the one that was open. */
function showBrainAtHand(): void {
  const { selection } = useSession.getState();
  const selected = hasSelection() ? currentCharacters().find(({ id }) => selection.has(id)) : undefined;
  const brain = selected?.brain ?? useThinker.getState().brain;
  if (brain === undefined) useSession.setState({ bottomTab: 'brain' });
  else showBrain(brain);
}

/** They come before the commands for tools, so that while they are enabled their keys are theirs. */
export const BRAIN_COMMANDS = inCategory('Brains', [
  { id: 'brain.show', label: 'Show the brain', icon: Brain, keys: ['Shift+N'], run: showBrainAtHand },
  { id: 'brain.new.machine', label: 'New state machine', icon: Workflow, run: () => addBrain(NEW_MACHINE) },
  { id: 'brain.new.tree', label: 'New behaviour tree', icon: GitFork, run: () => addBrain(NEW_TREE) },
  {
    id: 'brain.new.copy',
    label: 'Copy the brain',
    icon: CopyPlus,
    enabled: () => openBrain() !== undefined,
    run: copyOpenBrain,
  },
  {
    id: 'brain.part.add',
    label: 'Add a state or a node…',
    icon: Plus,
    keys: ['Shift+A'],
    enabled: canEdit,
    run: () => actions.addPart(),
  },
  {
    id: 'brain.part.wrap',
    label: 'Put under a new node…',
    enabled: () => canEdit() && hasOnePicked() && !!openBrain()?.showsTree,
    run: actions.wrapPicked,
  },
  {
    id: 'brain.part.start',
    label: 'Start in this state',
    icon: Flag,
    enabled: () => canEdit() && !!pickedState(),
    run: actions.startAtPicked,
  },
  ...([-1, 1] as const).map((by) => ({
    id: `brain.part.${by < 0 ? 'sooner' : 'later'}`,
    label: by < 0 ? 'Try it sooner' : 'Try it later',
    keys: [by < 0 ? 'Alt+Up' : 'Alt+Down'],
    enabled: () => canEdit() && hasOnePicked() && !pickedState(),
    run: () => actions.reorderPicked(by),
  })),
  {
    id: 'brain.part.open',
    label: 'Open its tree',
    icon: GitFork,
    keys: ['Enter'],
    enabled: () => isGraphInHand() && pickedState()?.tree !== undefined,
    run: withPickedState(({ id }) => openTree(id)),
  },
  {
    id: 'brain.part.break',
    label: 'Break on this state',
    icon: CirclePause,
    keys: ['F9'],
    enabled: () => pickedState() !== undefined,
    checked: () => withPickedState((state) => breaksOn(usePlay.getState().breakpoints, state))() ?? false,
    run: withPickedState(toggleBreak),
  },
  {
    id: 'brain.view.tidy',
    label: 'Tidy the graph',
    icon: LayoutGrid,
    keys: ['Shift+L'],
    enabled: canEdit,
    run: actions.tidy,
  },
  {
    id: 'brain.view.enlarge',
    label: 'Enlarge the graph',
    icon: Maximize2,
    keys: ['Shift+Enter'],
    enabled: isGraphShown,
    checked: () => useBrainEditor.getState().isEnlarged,
    run: () => useBrainEditor.setState(({ isEnlarged }) => ({ isEnlarged: !isEnlarged })),
  },
]);

function backOut(): void {
  if (hasPickedCard()) pick([]);
  else if (openBrain()?.owner === undefined) useBrainEditor.setState({ isEnlarged: false });
  else closeTree();
}

function pickAll(): void {
  const brain = openBrain();
  if (brain) pick(shownPartIds(brain));
}

function canRename(): boolean {
  return canEdit() && hasOnePicked() && !findPart(openBrain()?.graph ?? {}, 'transitions', picked()[0]);
}

function renamePicked(): void {
  useSession.setState({ page: 'brains' });
  setTimeout(() => document.querySelector<HTMLInputElement>('.brain-part input[aria-label=Name]')?.select());
}

type Meaning = Pick<Command, 'enabled' | 'run'>;

const NO_MEANING: Meaning = { enabled: () => false, run: () => undefined };

/** What commands for the level's objects do instead while the graph has the keys. */
const INSIDE_A_GRAPH = new Map<string, Meaning>([
  ['edit.delete', { enabled: hasPicked, run: actions.deletePicked }],
  ['edit.cut', { enabled: hasPicked, run: actions.cutPicked }],
  ['edit.copy', { enabled: hasPicked, run: actions.copyPicked }],
  ['edit.duplicate', { enabled: hasPicked, run: actions.duplicatePicked }],
  ['edit.paste', { run: actions.pasteParts }],
  ['edit.select-all', { run: pickAll }],
  ['edit.select-none', { enabled: hasPickedCard, run: () => pick([]) }],
  ['edit.rename', { enabled: canRename, run: renamePicked }],
  ['tool.back-out', { run: backOut }],
  ['view.frame-all', { run: frameGraph }],
  ['view.frame-selection', { run: frameGraph }],
  ...NUDGES.map(([name, , [x, y, z]]): [string, Meaning] => [
    `edit.nudge.${name}`,
    {
      enabled: () => y === 0 && hasPickedCard(),
      run: () => actions.nudgePicked([NUDGE_PIXELS * x, NUDGE_PIXELS * z]),
    },
  ]),
  ...['paste-in-place', 'hide', 'lock', 'drop', 'turn.left', 'turn.right'].map((name): [string, Meaning] => [
    `edit.${name}`,
    NO_MEANING,
  ]),
]);

export function reachingIntoGraphs(command: Command): Command {
  const inside = INSIDE_A_GRAPH.get(command.id);
  if (!inside) return command;
  const meaning = (): Meaning => (isGraphInHand() ? inside : command);
  return { ...command, enabled: () => meaning().enabled?.() ?? true, run: () => meaning().run() };
}
