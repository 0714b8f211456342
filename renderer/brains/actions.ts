// What can be done to the parts of the open graph.
import { counted } from '#shared/base/text.ts';
import { withChanges, withItemMoved } from '#shared/base/values.ts';
import type { BrainGraph, GraphPoint } from '#shared/sim/npcs/brains/graph.ts';
import { notify } from '../state/notices.ts';
import { bindGraph, brainToEdit, reshape } from './editing.ts';
import { chooseEntry } from './EntryPalette.tsx';
import { addFragment, fragmentOf } from './model/fragments.ts';
import { addState, addTransition, moveTransition, removeFromMachine } from './model/machine-edits.ts';
import { tidyMachine } from './model/machine-layout.ts';
import { ANY_STATE, exitsOf, findPart, parentOf, partIdMaker, withAdded, withPart } from './model/parts.ts';
import { freePlace, moveCards } from './model/placing.ts';
import { adopt, canAdopt, hang, removeNodes, wrap } from './model/tree-edits.ts';
import { focusGraph, frameGraph, pick } from './navigation.ts';
import { openBrain, type OpenBrain, pickedIn, useBrainEditor } from './state.ts';

interface Whereabouts {
  /** The card that the new part is joined to. */
  readonly from?: string;
  readonly at?: GraphPoint;
}

let clipboard: BrainGraph | undefined;

async function addNode(brain: OpenBrain, near: string | undefined): Promise<void> {
  const entry = await chooseEntry('Add a node', ['composite', 'decorator', 'condition', 'action']);
  if (!entry) return;
  const id = partIdMaker(brain.graph)(entry.id);
  reshape(brain, `Add ${entry.label}`, (graph) =>
    hang(withAdded(graph, 'nodes', { id, type: entry.id }), brain.owner, id, near),
  );
  pick([id]);
}

/** A state or a node, whichever is in view. */
export async function addPart({ from, at }: Whereabouts = {}): Promise<void> {
  const brain = brainToEdit();
  if (!brain) return;
  const near = from ?? pickedIn(brain).at(-1);
  if (brain.showsTree) return addNode(brain, near);
  const entry = await chooseEntry('Add a state that runs an action or a tree', ['action', 'composite']);
  if (!entry) return;
  const state = addState(brain.graph, entry, at ?? freePlace(brain.graph, near));
  const { graph, ids } = from === undefined ? state : addTransition(state.graph, from, state.ids[0]);
  reshape(brain, 'Add a state', () => graph);
  pick(ids);
}

/** A transition between states, or a parent and its child. */
export function connect(from: string, to: string): void {
  const brain = brainToEdit();
  if (!brain) return;
  if (brain.showsTree) {
    if (!canAdopt(brain.graph, from, to)) return notify('A node cannot go under itself, or above the top.');
    reshape(brain, 'Move a node', (graph) => adopt(graph, brain.owner, from, to));
    return pick([to]);
  }
  if (to === ANY_STATE) return notify('A transition can leave “any state”, but must lead to one state.');
  const { graph, ids } = addTransition(brain.graph, from, to);
  reshape(brain, 'Add a transition', () => graph);
  pick(ids);
}

export async function wrapPicked(): Promise<void> {
  const brain = brainToEdit();
  const entry = brain && (await chooseEntry('Put it under a new node', ['decorator', 'composite']));
  if (!brain || !entry) return;
  const branch = { id: partIdMaker(brain.graph)(entry.id), type: entry.id };
  reshape(brain, `Add ${entry.label}`, (graph) => wrap(graph, pickedIn(brain)[0], branch));
  pick([branch.id]);
}

export function startAtPicked(): void {
  const brain = brainToEdit();
  if (brain) reshape(brain, 'Set the start', (graph) => withChanges(graph, { start: pickedIn(brain)[0] }));
}

export function deleteParts(ids: readonly string[]): void {
  const brain = brainToEdit();
  if (!brain) return;
  const remove = brain.showsTree ? removeNodes : removeFromMachine;
  reshape(brain, `Delete ${counted(ids.length, 'part')}`, (graph) => remove(graph, new Set(ids)));
}

export function deletePicked(): void {
  const brain = openBrain();
  if (brain) deleteParts(pickedIn(brain));
  focusGraph();
}

export function moveChild(brain: OpenBrain, parent: string, from: number, to: number): void {
  const children = findPart(brain.graph, 'nodes', parent)?.children ?? [];
  if (to < 0 || to >= children.length) return;
  reshape(brain, 'Reorder nodes', (graph) =>
    withPart(graph, 'nodes', parent, { children: withItemMoved(children, from, to) }),
  );
}

/** The picked node among its siblings, or the picked transition among those on its card. */
export function reorderPicked(by: -1 | 1): void {
  const brain = brainToEdit();
  if (!brain) return;
  const [id] = pickedIn(brain);
  const parent = parentOf(brain.graph, id);
  const turn = parent?.children?.indexOf(id) ?? 0;
  if (parent) return moveChild(brain, parent.id, turn, turn + by);
  const transition = findPart(brain.graph, 'transitions', id);
  const exits = exitsOf(brain.graph, transition?.from ?? ANY_STATE);
  const neighbour = transition && exits[exits.indexOf(transition) + by];
  if (neighbour) reshape(brain, 'Reorder transitions', (graph) => moveTransition(graph, id, neighbour.id));
}

export function nudgePicked(by: GraphPoint): void {
  const brain = brainToEdit();
  if (brain)
    bindGraph(brain, 'Move cards').apply((graph) => moveCards(graph, useBrainEditor.getState().picked, by));
}

export function tidy(): void {
  const brain = brainToEdit();
  if (!brain) return;
  reshape(brain, 'Tidy the graph', (graph) => (brain.showsTree ? graph : tidyMachine(graph)));
  frameGraph();
}

function pickedFragment(): BrainGraph | undefined {
  const brain = openBrain();
  const fragment = brain && fragmentOf(brain.graph, new Set(pickedIn(brain)));
  if (fragment?.states?.length || fragment?.nodes?.length) return fragment;
  notify('Transitions are copied with the states at both of their ends.');
  return undefined;
}

function insert(what: string, fragment: BrainGraph, near: (brain: OpenBrain) => string | undefined): void {
  const brain = brainToEdit();
  if (!brain) return;
  const isOfNodes = !fragment.states?.length;
  if (isOfNodes !== brain.showsTree)
    return notify(isOfNodes ? 'Nodes go in a tree. Open one first.' : 'States cannot go in a tree.');
  const { graph, ids } = addFragment(brain.graph, fragment);
  const target = near(brain);
  reshape(brain, what, () =>
    isOfNodes ? ids.reduce((grown, id) => hang(grown, brain.owner, id, target), graph) : graph,
  );
  pick(ids);
}

export function copyPicked(): void {
  clipboard = pickedFragment() ?? clipboard;
}

export function cutPicked(): void {
  if (!pickedFragment()) return;
  copyPicked();
  deletePicked();
}

export function pasteParts(): void {
  if (clipboard) insert('Paste', clipboard, (brain) => pickedIn(brain).at(-1));
  else notify('No states or nodes have been copied.');
}

export function duplicatePicked(): void {
  const fragment = pickedFragment();
  if (fragment) insert('Duplicate', fragment, (brain) => parentOf(brain.graph, pickedIn(brain)[0])?.id);
}
