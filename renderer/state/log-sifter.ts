import { memoize } from '#shared/base/memoize.ts';

/**
 * Gives a function that picks from a log, looking at each entry once. The log grows in place and is replaced
 * when it is cut, and so is the list that comes back.
 */
export function logSifter<Entry, Picked>(
  pick: (entry: Entry) => Picked | undefined,
): (log: readonly Entry[]) => Picked[] {
  const siftingOf = memoize((_log: readonly Entry[]) => ({ read: 0, picked: [] as Picked[] }));
  return (log) => {
    const sifting = siftingOf(log);
    for (; sifting.read < log.length; sifting.read++) {
      const item = pick(log[sifting.read]);
      if (item !== undefined) sifting.picked.push(item);
    }
    return sifting.picked;
  };
}
