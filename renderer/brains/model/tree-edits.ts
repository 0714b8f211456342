import { withChanges } from '#shared/base/values.ts';
import type { BrainGraph, TreeNode } from '#shared/sim/npcs/brains/graph.ts';
import { entryOf } from '#shared/sim/npcs/library/index.ts';
import { NEW_TREE } from './new-graphs.ts';
import {
  findPart,
  isOnlyTree,
  parentOf,
  partIdMaker,
  partsOf,
  rootOf,
  subtreesOf,
  TREE_TOP,
  type TreeOwner,
  withAdded,
  withPart,
  withParts,
} from './parts.ts';

export function isBranch({ type }: TreeNode): boolean {
  const role = entryOf(type)?.role;
  return role === 'composite' || role === 'decorator';
}

function hasRoom(node: TreeNode): boolean {
  return entryOf(node.type)?.role === 'composite' || (isBranch(node) && !node.children?.length);
}

function withRoot(graph: BrainGraph, owner: TreeOwner, root: string | undefined): BrainGraph {
  if (owner === undefined) return withChanges(graph, { start: root });
  return withPart(
    graph,
    'states',
    owner,
    root === undefined ? { tree: root } : { tree: root, action: undefined },
  );
}

function withChildren(graph: BrainGraph, parent: string, children: readonly string[]): BrainGraph {
  return withPart(graph, 'nodes', parent, { children: children.length > 0 ? children : undefined });
}

/** Whatever named `id`, as a child or as its root, names `replacement` instead, or nothing. */
function withReplaced(graph: BrainGraph, id: string, replacement?: string): BrainGraph {
  let changed = graph.start === id ? withRoot(graph, undefined, replacement) : graph;
  for (const state of partsOf(graph, 'states')) {
    if (state.tree === id) changed = withRoot(changed, state.id, replacement);
  }
  for (const { id: parent, children } of partsOf(graph, 'nodes')) {
    if (!children?.includes(id)) continue;
    const others = children.flatMap((child) => (child === id ? (replacement ?? []) : child));
    changed = withChildren(changed, parent, others);
  }
  return changed;
}

export function detach(graph: BrainGraph, id: string): BrainGraph {
  return withReplaced(graph, id);
}

/** Puts a new branch where a node was, with the node under it. */
export function wrap(graph: BrainGraph, id: string, branch: TreeNode): BrainGraph {
  const wrapped = withAdded(withReplaced(graph, id, branch.id), 'nodes', { ...branch, children: [id] });
  const wasImpliedRoot = graph.start === undefined && rootOf(graph, undefined)?.id === id;
  return wasImpliedRoot ? withRoot(wrapped, undefined, branch.id) : wrapped;
}

export function canAdopt(graph: BrainGraph, parent: string, child: string): boolean {
  if (!findPart(graph, 'nodes', child)) return false;
  if (parent === TREE_TOP) return true;
  const node = findPart(graph, 'nodes', parent);
  return node !== undefined && isBranch(node) && !subtreesOf(graph, [child]).includes(node);
}

/** The child leaves its old parent. Where there is room for only one, the one that was there comes loose. */
export function adopt(graph: BrainGraph, owner: TreeOwner, parent: string, child: string): BrainGraph {
  const freed = detach(graph, child);
  const node = findPart(freed, 'nodes', parent);
  if (!node) return withRoot(freed, owner, child);
  return withChildren(freed, parent, [...(hasRoom(node) ? (node.children ?? []) : []), child]);
}

/** Hangs a loose node under `near` if that has room, else after it, in a new sequence if need be. */
export function hang(graph: BrainGraph, owner: TreeOwner, id: string, near: string | undefined): BrainGraph {
  const target = findPart(graph, 'nodes', near) ?? rootOf(graph, owner);
  if (!target || target.id === id) return withRoot(graph, owner, id);
  if (hasRoom(target)) return adopt(graph, owner, target.id, id);
  const parent = parentOf(graph, target.id);
  if (parent?.children && hasRoom(parent))
    return withChildren(
      graph,
      parent.id,
      parent.children.toSpliced(parent.children.indexOf(target.id) + 1, 0, id),
    );
  const sequence = { id: partIdMaker(graph)('sequence'), type: 'sequence' };
  return adopt(wrap(graph, target.id, sequence), owner, sequence.id, id);
}

/** Each takes what is under it along. A brain that is only a tree stays one: with no node it would be a machine. */
export function removeNodes(graph: BrainGraph, ids: Iterable<string>): BrainGraph {
  const gone = subtreesOf(graph, ids).map(({ id }) => id);
  const freed = gone.reduce(detach, graph);
  const kept = partsOf(freed, 'nodes').filter(({ id }) => !gone.includes(id));
  if (kept.length === 0 && isOnlyTree(graph)) return withChanges(freed, NEW_TREE);
  return withParts(freed, 'nodes', kept);
}

/** The families of these nodes run from the top of the picture down. */
export function orderByHeight(graph: BrainGraph, moved: ReadonlySet<string>): BrainGraph {
  const heightOf = (id: string): number => findPart(graph, 'nodes', id)?.at?.[1] ?? 0;
  const nodes = partsOf(graph, 'nodes').map((node) =>
    !moved.has(node.id) && node.children?.some((id) => moved.has(id))
      ? { ...node, children: node.children.toSorted((a, b) => heightOf(a) - heightOf(b)) }
      : node,
  );
  return withParts(graph, 'nodes', nodes);
}
