import { defaultsOf } from '../level/fields.ts';
import type { MarkupContext, Resolved } from '../level/kind.ts';
import type { Character, HitLocations, Movement, NpcScenario, Senses } from '../sim/npcs/specs.ts';
import { BUILT_IN_BRAINS, BUILT_IN_WEAPONS, builtInWeaponsAmong } from './built-in-minds.ts';
import { CHARACTER_FIELDS, UNARMED } from './character-fields.ts';

export interface CharacterValues extends Resolved, Partial<Omit<Character, 'speed' | 'color' | 'health'>> {
  readonly speed: number;
  readonly color: string;
  readonly health: number;
}

const USUAL = {
  senses: defaultsOf(CHARACTER_FIELDS.senses.fields) as unknown as Senses,
  movement: defaultsOf(CHARACTER_FIELDS.movement.fields) as unknown as Movement,
  hitLocations: defaultsOf(CHARACTER_FIELDS.hitLocations.fields) as unknown as HitLocations,
};

export function characterOf(values: CharacterValues, { exists, agentOf }: MarkupContext): Character {
  const faction = values.faction || undefined;
  const hasBrain = BUILT_IN_BRAINS.has(values.brain ?? '') || exists(values.brain, 'brain');
  const hasWeapon = BUILT_IN_WEAPONS.has(values.weapon ?? '') || exists(values.weapon, 'weapon');
  const usualBrain = faction ? 'guard' : 'patroller';
  const usualWeapon = faction && values.weapon !== UNARMED ? 'rifle' : undefined;
  return {
    prefab: values.prefab,
    agent: agentOf(values.agent),
    graph: values.graph === 'mesh' ? undefined : values.graph,
    faction,
    speed: values.speed,
    patrol: exists(values.patrol, 'group') ? values.patrol : undefined,
    start: exists(values.start, 'waypoint') ? values.start : undefined,
    color: values.color,
    health: values.health,
    brain: hasBrain && values.brain ? values.brain : usualBrain,
    weapon: hasWeapon ? values.weapon : usualWeapon,
    squad: exists(values.squad, 'squad') ? values.squad : undefined,
    breaking: values.breaking || undefined,
    senses: values.senses ?? USUAL.senses,
    movement: values.movement ?? USUAL.movement,
    hitLocations: values.hitLocations ?? USUAL.hitLocations,
  };
}

/** The built-in brain and weapon that a scenario must carry for it. One of the level's own, of that id, wins. */
export function builtInsOf({ brain, weapon }: Character, context: MarkupContext): Partial<NpcScenario> {
  const builtInBrain = context.exists(brain, 'brain') ? undefined : BUILT_IN_BRAINS.get(brain);
  return {
    brains: builtInBrain ? [builtInBrain] : [],
    weapons: builtInWeaponsAmong(weapon === undefined ? [] : [weapon], context),
  };
}
