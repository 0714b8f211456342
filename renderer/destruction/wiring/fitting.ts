// Which objects can be the ends of a wire, and what it then does unless told otherwise.
import { optionsFor, SOURCES_OF_SIGNAL, TARGETS_OF_ACTION } from '#shared/kinds/wire.ts';
import { displayName, type LevelObject } from '#shared/level/level.ts';
import type { WireAction, WireSignal } from '#shared/sim/props/specs.ts';
import { currentResolver } from '../../state/document.ts';

export type End = 'source' | 'target';

export const END_KINDS: Readonly<Record<End, readonly string[]>> = {
  source: [...new Set(Object.values(SOURCES_OF_SIGNAL).flat())],
  target: [...new Set(Object.values(TARGETS_OF_ACTION).flat())],
};

export const END_CHOICES: Readonly<Record<End, string>> = {
  source: 'a switch, trigger, timer, pickup, destructible or NPC',
  target: 'a gate, fire, destructible, NPC, squad, spawner, switch or timer',
};

export function signalsOf(source: LevelObject): WireSignal[] {
  return optionsFor(SOURCES_OF_SIGNAL, source.kind);
}

/** The usual one first: what changes it from how it starts. */
export function actionsOn(target: LevelObject): WireAction[] {
  const { open, lit, running, flammable } = currentResolver().resolve(target);
  const needsFuel = (action: WireAction): boolean => action === 'ignite' || action === 'extinguish';
  const isOpposite = (action: WireAction): boolean =>
    (action === 'close' && open === true) ||
    (action === 'extinguish' && lit === true) ||
    (action === 'stop' && running === true);
  return optionsFor(TARGETS_OF_ACTION, target.kind)
    .filter((action) => flammable !== false || !needsFuel(action))
    .toSorted((a, b) => Number(isOpposite(b)) - Number(isOpposite(a)));
}

/** Undefined if it can be that end. */
export function whyNot(end: End, object: LevelObject): string | undefined {
  if (END_KINDS[end].includes(object.kind)) return undefined;
  return end === 'source'
    ? `${displayName(object)} gives no signal. A wire starts at ${END_CHOICES.source}.`
    : `A wire can do nothing to ${displayName(object)}. It ends at ${END_CHOICES.target}.`;
}
