import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { FireSpec } from '#shared/sim/props/specs.ts';
import type { Story } from './story.ts';

/** All that effects are drawn from. The same show gives the same picture. */
export interface Show {
  readonly story: Story;
  /** Seconds. */
  readonly time: number;
  /** What happens before this time has happened. It is up to a tick later than `time`. */
  readonly until: number;
  /** The placed fires that are alight. */
  readonly fires: readonly FireSpec[];
  /** Where there is too much to draw, what is near this comes first. */
  readonly focus: Vec3;
}

export interface ShowSource {
  readonly current: () => Show;
  /** Calls `listener` when the show may have changed, until the function that it gives is called. */
  readonly subscribe: (listener: () => void) => () => void;
}

/** Those of the story's happenings that began less than `seconds` ago, each with its age. */
export function recent<Item extends { readonly time: number }>(
  items: readonly Item[],
  { time, until }: Show,
  seconds: number,
): [item: Item, age: number][] {
  return items
    .filter((item) => item.time < until && time - item.time < seconds)
    .map((item) => [item, Math.max(0, time - item.time)]);
}
