import type { WireAction, WireSignal, WireSpec } from '#shared/sim/props/specs.ts';
import { nameOf } from '../../play/wording.ts';
import { formatNumber } from '../../ui/number-text.ts';

const VISITORS: Readonly<Record<WireSpec['by'], string>> = {
  anyone: 'someone',
  player: 'the player',
  npcs: 'an NPC',
};

function whoOf({ by, faction }: WireSpec): string {
  return faction ? `${VISITORS[by]} of ${faction}` : VISITORS[by];
}

function byWhom(wire: WireSpec): string {
  return wire.by === 'anyone' && !wire.faction ? '' : ` by ${whoOf(wire)}`;
}

const CAUSES: Readonly<Record<WireSignal, (source: string, wire: WireSpec) => string>> = {
  use: (source, wire) => `${source} is used${byWhom(wire)}`,
  enter: (source, wire) => `${whoOf(wire)} enters ${source}`,
  leave: (source, wire) => `${whoOf(wire)} leaves ${source}`,
  destroyed: (source, wire) => `${source} is destroyed${byWhom(wire)}`,
  timer: (source) => `${source} runs out`,
  taken: (source) => `${source} is picked up`,
};

const EFFECTS: Partial<Record<WireAction, (target: string, wire: WireSpec) => string>> = {
  damage: (target, { amount }) =>
    amount === undefined ? `destroy ${target}` : `damage ${target} by ${formatNumber(amount)} hp`,
  order: (target, { order }) => `give ${target} the order “${order}”`,
  call: (target, wire) => `call ${wire.function || 'a function'} in ${target}`,
  spawn: (target) => `spawn from ${target}`,
};

export function sentenceOf(wire: WireSpec): string {
  const [source, target] = [wire.source, wire.target].map((id) => (id ? nameOf(id) : 'nothing'));
  const effect = EFFECTS[wire.do]?.(target, wire) ?? `${wire.do} ${target}`;
  const delay = wire.delay > 0 ? ` after ${formatNumber(wire.delay)} s` : '';
  return `When ${CAUSES[wire.on](source, wire)}, ${effect}${delay}${wire.once ? ', once' : ''}.`;
}

/** What stands on the wire in the viewport. */
export function captionOf({ on, do: action, delay }: WireSpec): string {
  return `${on} → ${action}${delay > 0 ? ` +${formatNumber(delay)} s` : ''}`;
}
