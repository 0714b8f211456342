// Finding and changing the states, transitions and nodes of a graph.
import { memoize } from '#shared/base/memoize.ts';
import { type Changes, withChanges } from '#shared/base/values.ts';
import { idMaker } from '#shared/level/object-index.ts';
import {
  type BrainGraph,
  type BrainState,
  startOf,
  type Transition,
  type TreeNode,
} from '#shared/sim/npcs/brains/graph.ts';

/** Cards that are drawn but are no part of the graph: "any state", and what a tree hangs from. */
export const ANY_STATE = '\0any';
export const TREE_TOP = '\0top';

interface PartOf {
  readonly states: BrainState;
  readonly transitions: Transition;
  readonly nodes: TreeNode;
}

export type PartList = keyof PartOf;
export type Part<List extends PartList> = PartOf[List];

/** The state whose tree is meant. Undefined for the tree of a brain that has no states. */
export type TreeOwner = string | undefined;

export function partsOf<List extends PartList>(graph: BrainGraph, list: List): readonly Part<List>[] {
  return (graph[list] ?? []) as readonly Part<List>[];
}

export function findPart<List extends PartList>(
  graph: BrainGraph,
  list: List,
  id: string | undefined,
): Part<List> | undefined {
  return partsOf(graph, list).find((part) => part.id === id);
}

export function withParts<List extends PartList>(
  graph: BrainGraph,
  list: List,
  parts: readonly Part<List>[],
): BrainGraph {
  return withChanges(graph, { [list]: parts.length > 0 ? parts : undefined });
}

export function withAdded<List extends PartList>(
  graph: BrainGraph,
  list: List,
  ...added: readonly Part<List>[]
): BrainGraph {
  return withParts(graph, list, [...partsOf(graph, list), ...added]);
}

export function withPart<List extends PartList>(
  graph: BrainGraph,
  list: List,
  id: string,
  changes: Changes<Part<List>>,
): BrainGraph {
  const changed = partsOf(graph, list).map((part) => (part.id === id ? withChanges(part, changes) : part));
  return withParts(graph, list, changed);
}

export function partIdMaker({
  states = [],
  transitions = [],
  nodes = [],
}: BrainGraph): (stem: string) => string {
  return idMaker([...states, ...transitions, ...nodes]);
}

export function isOnlyTree(graph: BrainGraph): boolean {
  const start = startOf(graph);
  if (findPart(graph, 'states', start)) return false;
  return partsOf(graph, 'states').length === 0
    ? partsOf(graph, 'nodes').length > 0
    : findPart(graph, 'nodes', start) !== undefined;
}

export function rootOf(graph: BrainGraph, owner: TreeOwner): TreeNode | undefined {
  return findPart(
    graph,
    'nodes',
    owner === undefined ? startOf(graph) : findPart(graph, 'states', owner)?.tree,
  );
}

export function parentOf(graph: BrainGraph, id: string): TreeNode | undefined {
  return graph.nodes?.find(({ children }) => children?.includes(id));
}

/** These nodes and all under them, parents first. A faulty graph may loop, so each is met once. */
export function subtreesOf(graph: BrainGraph, tops: Iterable<string | undefined>): TreeNode[] {
  const met = new Set<TreeNode>();
  const visit = (id: string | undefined): void => {
    const node = findPart(graph, 'nodes', id);
    if (!node || met.has(node)) return;
    met.add(node);
    node.children?.forEach(visit);
  };
  for (const top of tops) visit(top);
  return [...met];
}

/** Those that nothing runs. */
export const looseNodesOf = memoize((graph: BrainGraph): readonly TreeNode[] => {
  const used = subtreesOf(graph, [startOf(graph), ...partsOf(graph, 'states').map(({ tree }) => tree)]);
  return partsOf(graph, 'nodes').filter((node) => !used.includes(node));
});

/** Loose nodes belong to no tree, so they are shown beside every one. */
export function nodesShownWith(graph: BrainGraph, owner: TreeOwner): TreeNode[] {
  return [...subtreesOf(graph, [rootOf(graph, owner)?.id]), ...looseNodesOf(graph)];
}

/** Those that are drawn from a state's card, or from that of "any state", in the order that they are tried. */
export function exitsOf(graph: BrainGraph, card: string): Transition[] {
  return partsOf(graph, 'transitions').filter(({ from = ANY_STATE }) => from === card);
}
