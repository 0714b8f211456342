import type { BakeSolid } from '../bake/bake-input.ts';
import { mergeSoups } from '../geometry/soup-edits.ts';

export function mergeSolids(solids: readonly BakeSolid[]): BakeSolid {
  const soup = mergeSoups(solids);
  const blocksOnly = new Uint8Array(soup.indices.length / 3);
  let first = 0;
  for (const solid of solids) {
    if (solid.blocksOnly) blocksOnly.set(solid.blocksOnly, first);
    first += solid.indices.length / 3;
  }
  return { ...soup, blocksOnly };
}
