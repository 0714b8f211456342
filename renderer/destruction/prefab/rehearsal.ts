// Breaks or burns one object on an empty floor, by the real simulation.
import { soupOfPrimitives } from '#shared/geometry/primitives.ts';
import type { DestructibleValues } from '#shared/kinds/destructible.ts';
import { chainWorker } from '../chain/preview.ts';
import { LONGEST_FLIGHT } from '../debris/flight.ts';
import { workOutFlight } from '../debris/flights.ts';
import { Story } from '../effects/story.ts';

export const FLOOR = soupOfPrimitives([
  { shape: 'box', position: [0, -1, 0], size: [400, 1, 400], rotation: 0 },
]);

export type Trial = 'damage' | 'ignite';

export interface Rehearsal {
  readonly trial: Trial;
  readonly story: Story;
  /** Seconds until all is still. */
  readonly duration: number;
}

export async function rehearse(values: DestructibleValues, trial: Trial): Promise<Rehearsal> {
  const { events } = await chainWorker.call((worker) => worker.rehearse(values, trial));
  const story = new Story(FLOOR, () => values).read(events);
  await Promise.all(story.breaks.map((broken) => workOutFlight(broken, FLOOR)));
  return { trial, story, duration: Math.ceil((events.at(-1)?.time ?? 0) + LONGEST_FLIGHT) };
}
