// Copying parts of a graph, within it or to another.
import { withChanges } from '#shared/base/values.ts';
import { displayName } from '#shared/level/level.ts';
import type { BrainGraph } from '#shared/sim/npcs/brains/graph.ts';
import { type Addition, freeStateName } from './machine-edits.ts';
import { parentOf, partIdMaker, partsOf, subtreesOf, withAdded } from './parts.ts';
import { shiftToFit } from './placing.ts';

/** The chosen states with their trees and the transitions among them, or the chosen nodes with all under them. */
export function fragmentOf(graph: BrainGraph, ids: ReadonlySet<string>): BrainGraph {
  const states = partsOf(graph, 'states').filter(({ id }) => ids.has(id));
  const transitions = partsOf(graph, 'transitions').filter(
    ({ from = '', to }) => ids.has(from) && ids.has(to),
  );
  return { states, transitions, nodes: subtreesOf(graph, [...ids, ...states.map(({ tree }) => tree)]) };
}

/** Adds a copy with ids of its own. The ids that come back are of its states, or else of its topmost nodes. */
export function addFragment(graph: BrainGraph, fragment: BrainGraph): Addition {
  const { states = [], transitions = [], nodes = [] } = fragment;
  const nextId = partIdMaker(graph);
  const newIds = new Map(
    [...states, ...transitions, ...nodes].map(({ id }) => [id, nextId(id.replace(/-\d+$/, ''))]),
  );
  const renamed = (id: string): string => newIds.get(id) ?? id;
  let grown = graph;
  for (const transition of transitions) {
    const { id, from, to } = transition;
    grown = withAdded(grown, 'transitions', {
      ...transition,
      id: renamed(id),
      from: from && renamed(from),
      to: renamed(to),
    });
  }
  const [across, down] = shiftToFit(graph, fragment);
  for (const state of states) {
    const [x, y] = state.at ?? [0, 0];
    const name = freeStateName(grown, displayName(state));
    const changes = {
      id: renamed(state.id),
      name,
      tree: state.tree && renamed(state.tree),
      at: [x + across, y + down] as const,
    };
    grown = withAdded(grown, 'states', withChanges(state, changes));
  }
  const copies = nodes.map((node) =>
    withChanges(node, { id: renamed(node.id), children: node.children?.map(renamed) }),
  );
  const tops = states.length > 0 ? states : nodes.filter(({ id }) => !parentOf(fragment, id));
  return { graph: withAdded(grown, 'nodes', ...copies), ids: tops.map(({ id }) => renamed(id)) };
}
