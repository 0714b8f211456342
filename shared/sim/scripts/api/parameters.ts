import { byId } from '../../../base/by-id.ts';
import { closestWord, nearMiss } from '../../../base/spelling.ts';
import { memoize } from '../../../base/memoize.ts';
import type { Vec3 } from '../../../geometry/vec3.ts';
import { PLAYER } from '../../inputs.ts';
import type { Npc } from '../../npcs/npc.ts';
import type { NpcScenario } from '../../npcs/specs.ts';
import { positionOfPerson } from '../../props/people.ts';
import type { Stage } from '../../scenario.ts';
import type { BoardValue, LuaValue } from '../contract.ts';
import { LONGEST_TEXT } from '../limits.ts';
import type { Context, Parameter } from './declare.ts';

/** Metres from the origin, or seconds. */
const FARTHEST = 1e6;
const LONGEST_QUOTE = 60;
/** Of the spellings of two words. */
const STEPS_A_COMPARISON = 100;

interface Thing {
  readonly id: string;
  readonly name?: string;
  readonly position?: Vec3;
}

function isPoint(value: LuaValue): value is Vec3 {
  return Array.isArray(value);
}

export function describeValue(value: LuaValue): string {
  if (value === undefined) return 'nil';
  if (typeof value === 'string')
    return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
  if (typeof value !== 'object') return String(value);
  return isPoint(value) ? `(${value.join(', ')})` : `a ${value.luaType}`;
}

function refuse(expected: string, value: LuaValue, hint = ''): never {
  throw new Error(`must be ${expected}, not ${describeValue(value)}${hint}`);
}

const thingsOf = memoize(({ scenario, markup }: Stage): ReadonlyMap<string, Thing> => {
  const things = [markup.waypoints, ...Object.values(scenario)].flat() as Thing[];
  return byId(things);
});

/** Words to follow an id that was not understood. */
function hintFor({ world, spend }: Context, id: LuaValue): string {
  const things = thingsOf(world.stage);
  if (typeof id !== 'string' || things.has(id) || id.length > LONGEST_QUOTE) return '';
  spend(Math.min(STEPS_A_COMPARISON * things.size, 500_000));
  const named = [...things.values()].find(({ name }) => name === id);
  const meant = named?.id ?? closestWord(id, [...things.keys()]);
  return meant ? `. Did you mean "${meant}"?` : '';
}

/** Where someone stands now, or where anything else was put. */
function positionOfId({ world, troupe }: Context, id: string): Vec3 | undefined {
  const moved = positionOfPerson(world, id) ?? troupe.roster.waypoints.get(id)?.position;
  // A player start may have the player's id, and is not where the player is.
  return moved || id === PLAYER ? moved : thingsOf(world.stage).get(id)?.position;
}

export function optional<Value>({ read }: Parameter<Value>): Parameter<Value | undefined> {
  return { isOptional: true, read: (value, context) => (value === undefined ? value : read(value, context)) };
}

function numberIn(least: number, most: number): Parameter<number> {
  return {
    read: (value) =>
      typeof value === 'number' && value >= least && value <= most
        ? value
        : refuse(`a number from ${least} to ${most}`, value),
  };
}

export function oneOf<const Option extends string>(options: readonly Option[]): Parameter<Option> {
  const expected = `one of ${options.map((option) => `"${option}"`).join(', ')}`;
  return { read: (value) => options.find((option) => option === value) ?? refuse(expected, value) };
}

export const MEASURE = numberIn(0, FARTHEST);

export const WHOLE: Parameter<number> = {
  read: (value) => (Number.isSafeInteger(value) ? (value as number) : refuse('a whole number', value)),
};

export const TEXT: Parameter<string> = {
  read(value) {
    if (typeof value !== 'string') refuse('text', value);
    if (value.length > LONGEST_TEXT) throw new Error(`is longer than ${LONGEST_TEXT} characters`);
    return value;
  },
};

/** It takes anything. */
export const ANY: Parameter<LuaValue> = { read: (value) => value };

export const PLACE: Parameter<Vec3> = {
  read(value, context) {
    if (isPoint(value)) {
      if (!value.every((coordinate) => Math.abs(coordinate) <= FARTHEST))
        refuse('a point in the level', value);
      // JSON drops the sign of zero.
      return [value[0] + 0, value[1] + 0, value[2] + 0];
    }
    const position = typeof value === 'string' ? positionOfId(context, value) : undefined;
    if (position) return position;
    if (value === PLAYER)
      throw new Error('is the player, who is not in the level. Ask player.position() first');
    return refuse('a point, or the id of something that has a position', value, hintFor(context, value));
  },
};

export const NPC: Parameter<Npc> = {
  read(value, context) {
    const index = typeof value === 'string' ? context.world.npcs.indexOf(value) : -1;
    return index < 0
      ? refuse('the id of an NPC', value, hintFor(context, value))
      : context.troupe.npcs[index];
  },
};

function slipFor({ spend }: Context, word: string, known: readonly string[]): string | undefined {
  spend(STEPS_A_COMPARISON * known.length);
  return nearMiss(word.slice(0, LONGEST_QUOTE), known);
}

const factionWordsOf = memoize(({ factions, npcs, spawners }: NpcScenario): string[] => {
  const characters = [...npcs, ...spawners.map(({ character }) => character)];
  const used = characters.flatMap(({ faction }) => faction ?? []);
  return [...new Set([...used, ...factions.flatMap(({ id, name }) => [id, name])])];
});

/**
 * It reads as a test of whether an NPC is of the faction. Left out, all are. A faction may have no members, so only
 * a word that looks like a slip is refused.
 */
export const FACTION: Parameter<(npc: Npc) => boolean> = {
  isOptional: true,
  read(value, context) {
    if (value === undefined) return () => true;
    const faction = TEXT.read(value, context);
    const words = factionWordsOf(context.troupe.roster.scenario);
    context.spend(words.length);
    const meant = words.includes(faction) ? undefined : slipFor(context, faction, words);
    if (meant) refuse('a faction', value, `. Did you mean "${meant}"?`);
    return ({ character }) => context.world.npcs.isSameFaction(faction, character.faction);
  },
};

export const AGENT: Parameter<string> = {
  isOptional: true,
  read(value, context) {
    const agents = context.world.stage.meshes.map(({ agent }) => agent.id);
    return value === undefined
      ? (context.thinker?.agent.id ?? agents[0])
      : oneOf(agents).read(value, context);
  },
};

export const STORABLE: Parameter<BoardValue | undefined> = {
  read(value, context) {
    if (typeof value === 'string') return TEXT.read(value, context);
    if (typeof value === 'number')
      return Number.isFinite(value) ? value + 0 : refuse('a finite number', value);
    if (isPoint(value)) return PLACE.read(value, context);
    return typeof value === 'object' ? refuse('a number, text, true, false, a point or nil', value) : value;
  },
};

/** `sort` is what the id should have named. */
export function expectTarget(context: Context, isKnown: boolean, id: string, sort: string): void {
  if (!isKnown)
    throw new Error(`there is no ${sort} with the id ${describeValue(id)}${hintFor(context, id)}`);
}
