// From a graph to what a tick runs. Whatever is faulty becomes a node that fails or a transition that is never taken.
import { memoize } from '../../../base/memoize.ts';
import { ownValue } from '../../../base/values.ts';
import type { MarkupValue } from '../../../nav/markup.ts';
import { ticksIn } from '../../clock.ts';
import { entryOf } from '../library/index.ts';
import type { Brain, Npc } from '../npc.ts';
import type { ExitOf, StateOf } from './brain.ts';
import { action, type Entry, type FlatNode } from './entry.ts';
import { type BrainSpec, type Call, leavesFrom, startOf, type Transition, type TreeNode } from './graph.ts';
import { type Args, fits } from './parameters.ts';

/** The most levels that a tree can have. */
export const DEEPEST = 64;

const FAULTY = action({ id: 'faulty', label: 'Faulty', help: '', parameters: {}, run: () => 'failed' });

function argsOf({ parameters }: Entry, { args = {} }: Call): Args {
  const values = Object.entries(parameters).map(([key, parameter]): [string, MarkupValue] => {
    const value = ownValue(args, key);
    if (value === undefined || !fits(parameter, value)) return [key, parameter.default];
    return [key, parameter.type === 'text' ? String(value) : value];
  });
  return Object.fromEntries(values);
}

function flatten(root: TreeNode | undefined, nodes: ReadonlyMap<string, TreeNode>): FlatNode[] {
  const flat: FlatNode[] = [];
  const met = new Set<TreeNode>();
  const add = (node: TreeNode | undefined, depth: number): number => {
    const children: number[] = [];
    const entry = node && !met.has(node) && depth < DEEPEST ? entryOf(node.type) : undefined;
    const ids = entry?.role === 'composite' || entry?.role === 'decorator' ? (node?.children ?? []) : [];
    if (!node || !entry || (entry.role === 'decorator' && ids.length === 0))
      return flat.push({ id: '', name: FAULTY.id, entry: FAULTY, args: {}, children }) - 1;
    met.add(node);
    const index = flat.length;
    flat.push({
      id: node.id,
      name: node.name || entry.label.toLowerCase(),
      entry,
      args: argsOf(entry, node),
      children,
    });
    for (const id of entry.role === 'decorator' ? ids.slice(0, 1) : ids)
      children.push(add(nodes.get(id), depth + 1));
    return index;
  };
  add(root, 0);
  return flat;
}

function exitOf({ id, when = [], after = 0, delay = 0, reason }: Transition, to: number): ExitOf<Npc>[] {
  const tests = when.flatMap((test) => {
    const condition = entryOf(test.type);
    return condition?.role === 'condition'
      ? { condition, args: argsOf(condition, test), not: !!test.not }
      : [];
  });
  if (to < 0 || tests.length < when.length) return [];
  return [{ id, to, tests, after: ticksIn(after), delay: ticksIn(delay), reason: reason || undefined }];
}

export const compileBrain = memoize(({ id, graph, blackboard }: BrainSpec): Brain => {
  const { states: drawn = [], transitions = [] } = graph;
  const nodes = new Map(graph.nodes?.toReversed().map((node) => [node.id, node]));
  const indexOf = (state: string | undefined): number => drawn.findIndex((other) => other.id === state);
  const exits = transitions.map((transition) => exitOf(transition, indexOf(transition.to)));
  const start = startOf(graph);
  const root = indexOf(start) < 0 ? nodes.get(start ?? '') : undefined;

  const machine = drawn.map((state): StateOf<Npc> => {
    const own = state.action && { ...state.action, id: state.id };
    const top = state.tree === undefined ? own : nodes.get(state.tree);
    return {
      id: state.id,
      name: state.name || state.id,
      tree: top || state.tree !== undefined ? flatten(top, nodes) : [],
      exits: transitions.flatMap((transition, index) =>
        leavesFrom(transition, state.id) ? exits[index] : [],
      ),
    };
  });
  const isTree = root !== undefined || machine.length === 0;
  const states = isTree
    ? [{ id: '', name: 'idle', tree: root ? flatten(root, nodes) : [], exits: [] }]
    : machine;
  return {
    id,
    states,
    start: isTree ? 0 : Math.max(0, indexOf(start)),
    isTree,
    canPatrol: states.some(({ tree }) => tree.some(({ entry }) => entry.id === 'patrol')),
    blackboard: Object.entries(blackboard),
  };
});
