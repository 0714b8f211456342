// Opening brains and their trees, and picking their parts.
import { usePlay } from '../play/store.ts';
import { useSession } from '../state/session.ts';
import { findPart, isOnlyTree, nodesShownWith, partsOf } from './model/parts.ts';
import { openBrain, useBrainEditor } from './state.ts';

/** The level's selection goes: undo would turn back to its page, and Delete could be taken to mean it. */
function turnToBrainPage(): void {
  const { brain } = useBrainEditor.getState();
  const { selection } = useSession.getState();
  const isForeign = [...selection].some((id) => id !== brain);
  const watched = usePlay.getState().selected;
  useSession.setState({ page: 'brains', selection: isForeign ? new Set() : selection });
  // Selecting nothing ends the watching of an NPC, but this one lights the graph.
  usePlay.setState({ selected: watched });
}

export function setOpenBrain(brain: string): void {
  if (useBrainEditor.getState().brain !== brain)
    useBrainEditor.setState({ brain, inside: undefined, picked: new Set() });
}

export function showBrain(brain: string): void {
  setOpenBrain(brain);
  useSession.setState({ bottomTab: 'brain' });
}

export function editBrain(brain: string): void {
  showBrain(brain);
  turnToBrainPage();
}

export function pick(ids: Iterable<string>): void {
  const picked = new Set(ids);
  useBrainEditor.setState({ picked });
  if (picked.size > 0) turnToBrainPage();
}

/** What had the focus may be gone after an edit or a dialog. */
export function focusGraph(): void {
  document.querySelector<HTMLElement>('.brain-canvas')?.focus();
}

export function openTree(state: string): void {
  useBrainEditor.setState({ inside: state, picked: new Set() });
  focusGraph();
}

export function closeTree(): void {
  const { inside } = useBrainEditor.getState();
  useBrainEditor.setState({ inside: undefined, picked: new Set(inside === undefined ? [] : [inside]) });
  focusGraph();
}

/** Picks a part, in whichever tree it is. */
export function goToPart(id: string): void {
  const brain = openBrain();
  if (!brain) return;
  const { graph } = brain;
  const isInATree = findPart(graph, 'nodes', id) !== undefined && !isOnlyTree(graph);
  const owners = partsOf(graph, 'states').filter((state) =>
    nodesShownWith(graph, state.id).some((node) => node.id === id),
  );
  const owner =
    owners.find((state) => state.id === brain.owner) ?? owners.find(({ tree }) => tree) ?? owners.at(0);
  useBrainEditor.setState({ inside: isInATree ? owner?.id : undefined });
  useSession.setState({ bottomTab: 'brain' });
  pick([id]);
}

export function frameGraph(): void {
  useBrainEditor.setState(({ framings }) => ({ framings: framings + 1 }));
}
