// The brains and wires that call scripts.
import { memoize } from '#shared/base/memoize.ts';
import { brain as BRAIN } from '#shared/kinds/brain.ts';
import { wire as WIRE } from '#shared/kinds/wire.ts';
import type { Level, LevelObject } from '#shared/level/level.ts';
import type { BrainGraph } from '#shared/sim/npcs/brains/graph.ts';
import type { ScriptCall } from '#shared/sim/scripts/contract.ts';
import { scriptCalled } from '#shared/sim/scripts/missing.ts';
import { currentResolver } from '../state/document.ts';
import { valuesOf } from '../state/object-values.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { scriptCallOf } from './script-call.ts';
import type { Script } from './state.ts';

export interface Use extends ScriptCall {
  readonly user: LevelObject;
  /** In a brain: the id of the state, transition or node. */
  readonly part?: string;
}

function usesInBrain(user: LevelObject): Use[] {
  const { states = [], transitions = [], nodes = [] } = currentResolver().resolve(user).graph as BrainGraph;
  const parts = [
    ...states.map(({ id, action }) => ({ id, calls: action ? [action] : [] })),
    ...transitions.map(({ id, when = [] }) => ({ id, calls: when })),
    ...nodes.map((node) => ({ id: node.id, calls: [node] })),
  ];
  return parts.flatMap(({ id, calls }) =>
    calls.flatMap((call) => scriptCallOf(call) ?? []).map((call) => ({ ...call, user, part: id })),
  );
}

function usesInWire(user: LevelObject): Use[] {
  const { do: action, target, function: name = '' } = valuesOf(WIRE, user);
  return action === 'call' ? [{ script: target, function: name, user }] : [];
}

const usesIn = memoize(({ objects }: Level): Use[] => [
  ...objectsOfKind(objects, BRAIN.name).flatMap(usesInBrain),
  ...objectsOfKind(objects, WIRE.name).flatMap(usesInWire),
]);

export function usesOf(level: Level, scripts: readonly Script[], id: string): Use[] {
  return usesIn(level).filter((use) => scriptCalled(scripts, use.script)?.id === id);
}
