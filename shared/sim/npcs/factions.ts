import type { FactionSpec } from './specs.ts';

export type Stance = 'allied' | 'neutral' | 'hostile';

/** The faction object that a word names, if there is one. A faction needs none. */
export function findFaction(factions: readonly FactionSpec[], word: string): FactionSpec | undefined {
  return factions.find(({ id }) => id === word) ?? factions.find(({ name }) => name === word);
}

export function isSameFaction(factions: readonly FactionSpec[], first: string, second: string): boolean {
  return (findFaction(factions, first)?.id ?? first) === (findFaction(factions, second)?.id ?? second);
}

/** The same both ways: it is enough for one of the two to list the other. */
export function stanceBetween(
  factions: readonly FactionSpec[],
  first: string | undefined,
  second: string | undefined,
): Stance {
  if (!first || !second) return 'neutral';
  const lists = (list: 'allies' | 'neutral', owner: string, other: string): boolean =>
    findFaction(factions, owner)?.[list].some((word) => isSameFaction(factions, word, other)) ?? false;
  if (
    isSameFaction(factions, first, second) ||
    lists('allies', first, second) ||
    lists('allies', second, first)
  )
    return 'allied';
  return lists('neutral', first, second) || lists('neutral', second, first) ? 'neutral' : 'hostile';
}
