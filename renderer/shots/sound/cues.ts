// What is heard of the events of a run.
import type { EventType, SimEvent } from '#shared/sim/events.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import type { WeaponSpec } from '#shared/sim/npcs/specs.ts';
import { type Listener, type Placing, placingOf } from './placing.ts';
import { reloadOf, shotOf, SOUNDS } from './recipes.ts';
import type { Recipe } from './synthesis.ts';

export interface Cue extends Placing {
  readonly recipe: Recipe;
}

/** `carry` is the metres at which it is half as loud. */
type Sound = readonly [recipe: Recipe, carry: number];

export const MOST_CUES = 8;
const FAINTEST = 0.03;
const NEAR = 3;
const IN_THE_ROOM = 6;

const PICKUP_SOUNDS: ReadonlyMap<string | undefined, Recipe> = new Map<string, Recipe>([
  ['weapon', SOUNDS.gear],
  ['ammunition', SOUNDS.equip],
  ['health', SOUNDS.health],
  ['note', SOUNDS.note],
]);

const SOUND_OF: Partial<Record<EventType, (event: SimEvent, weapon?: WeaponSpec) => Sound | undefined>> = {
  fired: (_, weapon) => weapon && [shotOf(weapon), Math.max(NEAR, weapon.noise / 3)],
  reloading: (_, weapon) => weapon && [reloadOf(weapon), NEAR],
  empty: () => [SOUNDS.empty, NEAR],
  equipped: () => [SOUNDS.equip, NEAR],
  impact: () => [SOUNDS.impact, NEAR],
  hit: ({ object, source }) =>
    object === PLAYER || source === PLAYER ? [SOUNDS.wound, IN_THE_ROOM] : undefined,
  destroyed: () => [SOUNDS.break, IN_THE_ROOM],
  exploded: ({ amount = 0 }) => [SOUNDS.blast, Math.max(IN_THE_ROOM, 8 * amount)],
  'picked-up': ({ target }) => [PICKUP_SOUNDS.get(target) ?? SOUNDS.keepsake, IN_THE_ROOM],
  opened: () => [SOUNDS.open, IN_THE_ROOM],
  closed: () => [SOUNDS.close, IN_THE_ROOM],
  refused: () => [SOUNDS.locked, NEAR],
  used: () => [SOUNDS.lever, NEAR],
  stepped: ({ amount }) => (amount ? [SOUNDS.step, NEAR] : undefined),
  landed: () => [SOUNDS.landing, NEAR],
};

/** The loudest, and each sound once: pellets that land together would only add up to a louder one. */
export function cuesOf(
  events: readonly SimEvent[],
  listener: Listener,
  weaponOf: (id: string | undefined) => WeaponSpec | undefined,
): Cue[] {
  const loudest = new Map<Recipe, Cue>();
  for (const event of events) {
    const sound = SOUND_OF[event.type]?.(event, weaponOf(event.weapon));
    if (!sound) continue;
    const [recipe, carry] = sound;
    const placing = placingOf(listener, event.position, carry);
    if (placing.gain > (loudest.get(recipe)?.gain ?? FAINTEST)) loudest.set(recipe, { recipe, ...placing });
  }
  return [...loudest.values()].sort((a, b) => b.gain - a.gain).slice(0, MOST_CUES);
}
