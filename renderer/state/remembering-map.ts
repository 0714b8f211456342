import { changedPlaces } from './changed-places.ts';

/** `map` for a long list that changes little from call to call. Items that are where they were keep their results. */
export function rememberingMap<Item, Result>(
  convert: (item: Item) => Result,
): (items: readonly Item[]) => readonly Result[] {
  let seen: readonly Item[] = [];
  let results: Result[] = [];
  return (items) => {
    if (items === seen) return results;
    results = results.slice(0, items.length);
    for (const place of changedPlaces(seen, items)) {
      if (place < items.length) results[place] = convert(items[place]);
    }
    seen = items;
    return results;
  };
}
