import { memoize } from '#shared/base/memoize.ts';
import type { NpcView } from '#shared/sim/npcs/contract.ts';
import type { Scenario } from '#shared/sim/scenario.ts';
import { usePlay } from './store.ts';

const SPARE_COLORS = ['#ff7a59', '#f2d54c', '#e58cff', '#f5f5f5', '#8ee05a', '#ff8fb8', '#5aa9ff'];

/** Colours for the factions that are only a word, and whose NPCs would look like an earlier faction's. */
const spareColorsOf = memoize(({ npcs, spawners, factions }: Scenario): Map<string, string> => {
  const declared = new Set(factions.flatMap(({ id, name }) => [id, name]));
  const wearers = new Map(factions.map(({ id, color }) => [color, id]));
  const spares = new Map<string, string>();
  for (const { faction, color } of [...npcs, ...spawners.map(({ character }) => character)]) {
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
