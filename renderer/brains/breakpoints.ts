// A breakpoint knows a state by its name, as the events of a run do, and so holds in every brain.
import { sameValue } from '#shared/base/values.ts';
import { brain as BRAIN } from '#shared/kinds/brain.ts';
import { displayName, type Level } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import type { BrainGraph, BrainState } from '#shared/sim/npcs/brains/graph.ts';
import type { Breakpoint } from '#shared/sim/recording/live-run.ts';
import { usePlay } from '../play/store.ts';
import { type DocumentState, useDocument } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { isOnlyTree, partsOf } from './model/parts.ts';
import { labelOf } from './model/wording.ts';
import { graphOf } from './state.ts';

interface Renaming {
  readonly from: string;
  readonly to: string;
}

export function breaksOn(breakpoints: readonly Breakpoint[], state: BrainState): boolean {
  return breakpoints.some((point) => point.state === displayName(state));
}

export function toggleBreak(state: BrainState): void {
  const { breakpoints } = usePlay.getState();
  const name = displayName(state);
  const others = breakpoints.filter((point) => point.state !== name);
  usePlay.setState({ breakpoints: breaksOn(breakpoints, state) ? others : [...others, { state: name }] });
}

/** By the id of their part. In a brain that is only a tree, the node that runs is the state. */
function stateNamesOf(graph: BrainGraph): Map<string, string> {
  return isOnlyTree(graph)
    ? new Map(partsOf(graph, 'nodes').map((node) => [node.id, node.name || labelOf(node).toLowerCase()]))
    : new Map(partsOf(graph, 'states').map((state) => [state.id, displayName(state)]));
}

function renamingsBetween(before: Level, after: Level): Renaming[] {
  return objectsOfKind(after.objects, BRAIN.name).flatMap((brain) => {
    const earlier = findObject(before, brain.id);
    if (earlier === brain || earlier?.kind !== BRAIN.name) return [];
    const oldNames = stateNamesOf(graphOf(earlier));
    return [...stateNamesOf(graphOf(brain))].flatMap(([id, to]) => {
      const from = oldNames.get(id) ?? to;
      return from === to ? [] : { from, to };
    });
  });
}

/** One stays on the old name too, for as long as another state has that. */
function followRenamings({ id, committed, compiler }: DocumentState, before: DocumentState): void {
  const { breakpoints } = usePlay.getState();
  if (breakpoints.length === 0 || id !== before.id || committed === before.committed) return;
  const renamings = renamingsBetween(before.committed, committed);
  if (renamings.length === 0) return;
  const inUse = new Set(
    compiler.scenario(committed).brains.flatMap(({ graph }) => [...stateNamesOf(graph).values()]),
  );
  const followed = breakpoints.flatMap((point) => {
    const moved = renamings
      .filter(({ from }) => from === point.state)
      .map(({ to }) => ({ ...point, state: to }));
    return moved.length === 0 || inUse.has(point.state) ? [point, ...moved] : moved;
  });
  const isFirst = (point: Breakpoint): boolean => point === followed.find((other) => sameValue(other, point));
  usePlay.setState({ breakpoints: followed.filter(isFirst) });
}

export function startFollowingRenamings(): void {
  useDocument.subscribe(followRenamings);
}
