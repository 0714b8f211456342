import { memoize } from '#shared/base/memoize.ts';
import type { NpcView } from '#shared/sim/npcs/contract.ts';
import type { Scenario } from '#shared/sim/scenario.ts';
import { usePlay } from './store.ts';

const SPARE_COLORS = ['#ff5c50', '#f2d54c', '#e58cff', '#f5f5f5', '#8ee05a', '#ff8fb8', '#5aa9ff'];

/** Nobody expects the faction "red" in blue. */
const NAMED_COLORS = new Map([
  ['red', '#ff5c50'],
  ['blue', '#5aa9ff'],
  ['green', '#8ee05a'],
  ['yellow', '#f2d54c'],
]);

function colorNamedBy(faction: string): string | undefined {
  const words = faction.toLowerCase().split(/[^a-z]+/);
  return words.map((word) => NAMED_COLORS.get(word.replace(/s$/, ''))).find(Boolean);
}

/** Colours for the factions that are only a word, and whose NPCs would look like an earlier faction's. */
const spareColorsOf = memoize(({ npcs, spawners, factions }: Scenario): Map<string, string> => {
  const declared = new Set(factions.flatMap(({ id, name }) => [id, name]));
  const wearers = new Map(factions.map(({ id, color }) => [color, id]));
  const spares = new Map<string, string>();
  const characters = [...npcs, ...spawners.map(({ character }) => character)];
  for (const faction of new Set(characters.flatMap((character) => character.faction ?? []))) {
    const named = declared.has(faction) ? undefined : colorNamedBy(faction);
    if (named === undefined || wearers.has(named)) continue;
    wearers.set(named, faction);
    spares.set(faction, named);
  }
  for (const { faction, color } of characters) {
    if (faction === undefined || declared.has(faction) || spares.has(faction)) continue;
    if (!wearers.has(color)) wearers.set(color, faction);
    if (wearers.get(color) === faction) continue;
    const spare = SPARE_COLORS.find((each) => !wearers.has(each)) ?? color;
    wearers.set(spare, faction);
    spares.set(faction, spare);
  }
  return spares;
});

/** Its faction's colour or its own, but never one that makes two sides look alike. */
export function npcColorOf({ faction, color }: NpcView): string {
  const { scenario } = usePlay.getState();
  return (scenario && faction !== undefined ? spareColorsOf(scenario).get(faction) : undefined) ?? color;
}
