import { sameItems } from '#shared/base/same-items.ts';

/**
 * `filter` for a long list that changes little from call to call. Items that are where they were are not
 * looked at again, and while what passes stays the same, so does the array that is returned.
 */
export function rememberingFilter<Item>(
  keep: (item: Item) => boolean,
): (items: readonly Item[]) => readonly Item[] {
  let seen: readonly Item[] = [];
  let verdicts = new Uint8Array(0);
  let kept: readonly Item[] = [];
  return (items) => {
    if (items === seen) return kept;
    let hasChanged = items.length !== seen.length;
    const before = verdicts;
    if (hasChanged) verdicts = new Uint8Array(items.length);
    for (let index = 0; index < items.length; index++) {
      const isSame = index < seen.length && items[index] === seen[index];
      const verdict = isSame ? before[index] : Number(keep(items[index]));
      if (!isSame && (verdict === 1 || before[index] === 1)) hasChanged = true;
      verdicts[index] = verdict;
    }
    seen = items;
    const passing = hasChanged ? items.filter((_, index) => verdicts[index] === 1) : kept;
    if (passing !== kept && !sameItems(passing, kept)) kept = passing;
    return kept;
  };
}
