import type { Kind } from '#shared/level/kind.ts';
import { PAGE_TABS } from '../pages/tabs.ts';

export interface Shelf {
  readonly name: string;
  readonly kinds: readonly Kind[];
}

/** The groups of the page rail, but for the last: results are not placed. */
const SHELF_STARTS = PAGE_TABS.filter(({ startsGroup }) => startsGroup).slice(0, -1);

function shelfOf({ page }: Kind): number {
  const place = PAGE_TABS.findIndex(({ id }) => id === page);
  const shelf = SHELF_STARTS.findLastIndex((start) => PAGE_TABS.indexOf(start) <= place);
  return Math.max(shelf, 0);
}

/** A kind that can be placed stands on the shelf that is named after its page's group. */
export function shelvesOf(kinds: Iterable<Kind>): Shelf[] {
  const placeable = [...kinds].filter((kind) => kind.placement);
  return SHELF_STARTS.map(({ startsGroup = '' }, shelf) => ({
    name: startsGroup,
    kinds: placeable.filter((kind) => shelfOf(kind) === shelf),
  }));
}
