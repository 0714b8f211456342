import { withChanges, withItemMoved } from '#shared/base/values.ts';
import { displayName } from '#shared/level/level.ts';
import type { Entry } from '#shared/sim/npcs/brains/entry.ts';
import type { BrainGraph, GraphPoint, Transition } from '#shared/sim/npcs/brains/graph.ts';
import {
  ANY_STATE,
  findPart,
  looseNodesOf,
  partIdMaker,
  partsOf,
  subtreesOf,
  withAdded,
  withPart,
  withParts,
} from './parts.ts';
import { tidyTree } from './tree-layout.ts';

/** A changed graph, and the parts that are new in it. */
export interface Addition {
  readonly graph: BrainGraph;
  readonly ids: readonly string[];
}

/** Lanes and breakpoints know a state by its name, so a new one takes none that is in use. */
export function freeStateName(graph: BrainGraph, wanted: string): string {
  const taken = new Set(partsOf(graph, 'states').map(displayName));
  let name = wanted;
  for (let serial = 2; taken.has(name); serial++) name = `${wanted} ${serial}`;
  return name;
}

/** Drops the nodes under `tops` that nothing runs any more. */
function withoutAbandoned(graph: BrainGraph, tops: readonly (string | undefined)[]): BrainGraph {
  const under = subtreesOf(graph, tops);
  const gone = looseNodesOf(graph).filter((node) => under.includes(node));
  const kept = partsOf(graph, 'nodes').filter((node) => !gone.includes(node));
  return withParts(graph, 'nodes', kept);
}

/** An action replaces what the state ran. A branch becomes the root of a tree, over what it ran. */
export function withStateRunning(graph: BrainGraph, id: string, entry: Entry | undefined): BrainGraph {
  const { action, tree } = findPart(graph, 'states', id) ?? {};
  if (!entry || entry.role === 'action') {
    const call = action?.type === entry?.id ? action : entry && { type: entry.id };
    return withoutAbandoned(withPart(graph, 'states', id, { action: call, tree: undefined }), [tree]);
  }
  const nextId = partIdMaker(graph);
  const leaves = action && tree === undefined ? [{ id: nextId(action.type), ...action }] : [];
  const children = tree === undefined ? leaves.map((leaf) => leaf.id) : [tree];
  const root = { id: nextId(entry.id), type: entry.id, children };
  const grown = withAdded(graph, 'nodes', root, ...leaves);
  return tidyTree(withPart(grown, 'states', id, { action: undefined, tree: root.id }), id);
}

export function addState(graph: BrainGraph, entry: Entry, at: GraphPoint): Addition {
  const id = partIdMaker(graph)('state');
  const name = freeStateName(graph, entry.label.toLowerCase());
  return { graph: withStateRunning(withAdded(graph, 'states', { id, name, at }), id, entry), ids: [id] };
}

/** One from any state is tried before those of single states, because it is meant to interrupt them. */
export function addTransition(graph: BrainGraph, card: string, to: string): Addition {
  const id = partIdMaker(graph)('transition');
  const all = partsOf(graph, 'transitions');
  const isFromAny = card === ANY_STATE;
  const place = isFromAny ? all.findIndex(({ from }) => from !== undefined) : -1;
  const added: Transition = isFromAny ? { id, to } : { id, from: card, to };
  return {
    graph: withParts(graph, 'transitions', all.toSpliced(place < 0 ? all.length : place, 0, added)),
    ids: [id],
  };
}

/** Puts a transition where another stands in the order of trying. */
export function moveTransition(graph: BrainGraph, id: string, onto: string): BrainGraph {
  const all = partsOf(graph, 'transitions');
  const [from, to] = [id, onto].map((wanted) => all.findIndex((transition) => transition.id === wanted));
  return withParts(graph, 'transitions', withItemMoved(all, from, to));
}

/** A state takes its transitions with it, and its tree unless another state runs that too. */
export function removeFromMachine(graph: BrainGraph, ids: ReadonlySet<string>): BrainGraph {
  const states = partsOf(graph, 'states');
  const transitions = partsOf(graph, 'transitions')
    .filter(({ id, from = '', to }) => !ids.has(id) && !ids.has(from) && !ids.has(to))
    .map((transition) => {
      const except = transition.except?.filter((id) => !ids.has(id));
      return withChanges(transition, { except: except?.length ? except : undefined });
    });
  const kept = states.filter(({ id }) => !ids.has(id));
  const start = ids.has(graph.start ?? '') ? kept.at(0)?.id : graph.start;
  const left = withChanges(withParts(withParts(graph, 'states', kept), 'transitions', transitions), {
    start,
  });
  // Without a state, what nodes are left would turn it into a tree.
  if (kept.length === 0) return withParts(left, 'nodes', []);
  return withoutAbandoned(
    left,
    states.filter(({ id }) => ids.has(id)).map(({ tree }) => tree),
  );
}
