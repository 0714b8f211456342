import { sameItems } from '#shared/base/same-items.ts';
import { changedPlaces } from './changed-places.ts';

function resized(verdicts: Uint8Array, length: number): Uint8Array {
  if (length === verdicts.length) return verdicts;
  const copy = new Uint8Array(length);
  copy.set(verdicts.subarray(0, length));
  return copy;
}

function passingOf<Item>(items: readonly Item[], verdicts: Uint8Array): readonly Item[] {
  if (!verdicts.includes(0)) return items;
  const passing: Item[] = [];
  for (let place = 0; place < items.length; place++) {
    if (verdicts[place] === 1) passing.push(items[place]);
  }
  return passing;
}

/**
 * `filter` for a long list that changes little from call to call. Items that are where they were are not
 * looked at again, and while what passes stays the same, so does the array that is returned.
 */
export function rememberingFilter<Item>(
  keep: (item: Item) => boolean,
): (items: readonly Item[]) => readonly Item[] {
  let seen: readonly Item[] = [];
  let verdicts: Uint8Array = new Uint8Array(0);
  let kept: readonly Item[] = [];
  return (items) => {
    if (items === seen) return kept;
    const before = verdicts;
    verdicts = resized(before, items.length);
    let mayDiffer = false;
    for (const place of changedPlaces(seen, items)) {
      const passes = place < items.length && keep(items[place]);
      mayDiffer ||= passes || before[place] === 1;
      if (place < items.length) verdicts[place] = Number(passes);
    }
    seen = items;
    if (!mayDiffer) return kept;
    const passing = passingOf(items, verdicts);
    if (!sameItems(passing, kept)) kept = passing;
    return kept;
  };
}
