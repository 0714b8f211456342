import { memoize } from '#shared/base/memoize.ts';

type List = readonly unknown[];

function compare(before: List, after: List): number[] {
  const places: number[] = [];
  const shared = Math.min(before.length, after.length);
  const longest = Math.max(before.length, after.length);
  for (let place = 0; place < shared; place++) {
    if (before[place] !== after[place]) places.push(place);
  }
  for (let place = shared; place < longest; place++) places.push(place);
  return places;
}

const comparisonWith = memoize((before: List) => memoize((after: List) => compare(before, after)));

/** Where two versions of a list differ, in order. One pass serves everything that follows the list. */
export function changedPlaces(before: List, after: List): readonly number[] {
  return comparisonWith(before)(after);
}
