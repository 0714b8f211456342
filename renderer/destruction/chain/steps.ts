import type { EventType, SimEvent } from '#shared/sim/events.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import { nameOf } from '../../play/wording.ts';

/** One line of a chain. */
export interface Step {
  readonly time: number;
  readonly object: string;
  readonly type: EventType;
  /** Such as "explodes". */
  readonly outcome: string;
  readonly reason?: string;
  readonly source?: string;
  /** Of a blast. */
  readonly radius?: number;
}

const OUTCOMES: Partial<Record<EventType, (event: SimEvent) => string>> = {
  exploded: () => 'explodes',
  destroyed: () => 'breaks',
  ignited: ({ source }) => (source === PLAYER ? 'is lit' : 'catches fire'),
  damaged: ({ amount = 0 }) => `loses ${Math.ceil(amount)} hp`,
  dropped: ({ target = '' }) => `drops ${nameOf(target)}`,
  opened: () => 'opens',
  closed: () => 'closes',
  used: () => 'is used',
  signalled: () => 'is signalled',
};

/** The events, without those that a later one implies: the damage to what breaks, the breaking of what explodes. */
export function stepsOf(events: readonly SimEvent[]): Step[] {
  const idsOf = (wanted: EventType): Set<string> =>
    new Set(events.filter(({ type }) => type === wanted).map(({ object }) => object));
  const [exploded, destroyed] = [idsOf('exploded'), idsOf('destroyed')];
  const effectiveWires = new Set(events.map(({ source }) => source));
  const isImplied = ({ type, object }: SimEvent): boolean =>
    (type === 'damaged' && destroyed.has(object)) ||
    (type === 'destroyed' && exploded.has(object)) ||
    (type === 'signalled' && effectiveWires.has(object));

  return events.flatMap((event) => {
    const { time, type, object, target, reason, source, amount } = event;
    const outcome = OUTCOMES[type]?.(event);
    if (!outcome || isImplied(event)) return [];
    if (type === 'signalled')
      return { time, type, outcome, reason, object: target ?? object, source: object };
    return { time, type, outcome, reason, object, source, radius: type === 'exploded' ? amount : undefined };
  });
}
