import type { SimEvent } from '#shared/sim/events.ts';
import type { Log } from './store.ts';
import { entryFilter } from './timeline/event-filter.ts';

const listStuck = entryFilter('stuck', '');

/** The first time that each NPC got stuck, over the whole recording. */
export function stuckEvents(log: Log): SimEvent[] {
  const firsts = new Map<string, SimEvent>();
  for (const event of listStuck(log) as SimEvent[])
    if (!firsts.has(event.object)) firsts.set(event.object, event);
  return [...firsts.values()];
}
