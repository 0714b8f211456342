// A side exists as soon as anyone names it. It gets a faction object when something about it is set.
import { appendTo } from '#shared/base/append-to.ts';
import { faction as FACTION } from '#shared/kinds/faction.ts';
import { displayName, type Level, type LevelObject } from '#shared/level/level.ts';
import { findObject, idMaker } from '#shared/level/object-index.ts';
import type { Transaction } from '#shared/level/transaction.ts';
import { findFaction, type Stance } from '#shared/sim/npcs/factions.ts';
import type { FactionSpec } from '#shared/sim/npcs/specs.ts';
import { draftObject } from '../actions/objects.ts';
import { rename } from '../actions/rename.ts';
import { type Binding, bindToLevel } from '../pages/fields/binding.ts';
import { currentLevel, currentResolver, edit } from '../state/document.ts';
import { objectsOfKind } from '../state/objects-of-kind.ts';
import { currentCharacters, type PlacedCharacter } from './characters.ts';

export interface Side {
  /** What it is called, and what NPCs name it by. */
  readonly name: string;
  /** Its faction object, if it has one. */
  readonly id?: string;
  readonly color: string;
  readonly members: readonly PlacedCharacter[];
}

const COLORS = ['#5aa9ff', '#ff7a6b', '#93dc52', '#f5c76a', '#c792ff', '#6fe0c8', '#ff8fc8'];

export function factionsOf(level: Level): FactionSpec[] {
  const objects = objectsOfKind(level.objects, FACTION.name);
  return objects.map((object) => currentResolver().resolve(object) as unknown as FactionSpec);
}

/** In the order of their names, so that none moves when it gets an object. */
export function sidesOf(level: Level, characters: readonly PlacedCharacter[]): Side[] {
  const factions = factionsOf(level);
  const keyOf = (word: string): string => findFaction(factions, word)?.id ?? word;
  const members = new Map<string, PlacedCharacter[]>();
  for (const character of characters) appendTo(members, keyOf(character.faction ?? ''), character);
  const listed = factions.flatMap(({ id, allies, neutral }) => [id, ...allies, ...neutral]);
  const keys = new Set([...listed.map(keyOf), ...members.keys()]);
  const sides = [...keys].flatMap((key): Side[] => {
    if (!key) return [];
    const faction = findFaction(factions, key);
    const own = members.get(key) ?? [];
    const color = faction?.color ?? own.at(0)?.color ?? COLORS[0];
    return [{ name: faction ? displayName(faction) : key, id: faction?.id, color, members: own }];
  });
  return sides.sort((a, b) => a.name.localeCompare(b.name));
}

function currentSides(): Side[] {
  return sidesOf(currentLevel(), currentCharacters());
}

/** Its id is the word that it was known by if that is free, so that NPCs still find it under another name. */
function objectFor(transaction: Transaction, { id, name, color }: Side): string {
  if (id !== undefined) return id;
  const { level } = transaction;
  const newId = findObject(level, name) ? idMaker(level.objects)(FACTION.name) : name;
  transaction.insert([{ id: newId, kind: FACTION.name, name, color }]);
  return newId;
}

function means(word: string, { id, name }: Side): boolean {
  return word === id || word === name;
}

function changeLists(
  transaction: Transaction,
  ids: readonly string[],
  change: (words: readonly string[], list: Stance) => readonly string[],
): void {
  const changed = (object: LevelObject, key: string, list: Stance): readonly string[] | undefined => {
    const words = change(currentResolver().declared(object, key) as string[], list);
    return words.length > 0 ? words : undefined;
  };
  transaction.update(ids, (object) => ({
    allies: changed(object, 'allies', 'allied'),
    neutral: changed(object, 'neutral', 'neutral'),
  }));
}

export function setStance(first: Side, second: Side, stance: Stance): void {
  edit(`Make ${first.name} and ${second.name} ${stance}`, (transaction) => {
    const forget = ({ id }: Side, other: Side): void =>
      changeLists(transaction, id === undefined ? [] : [id], (words) =>
        words.filter((word) => !means(word, other)),
      );
    forget(first, second);
    forget(second, first);
    if (stance === 'hostile') return;
    const [keeper, other] =
      first.id === undefined && second.id !== undefined ? [second, first] : [first, second];
    changeLists(transaction, [objectFor(transaction, keeper)], (words, list) =>
      list === stance ? [...words, other.id ?? other.name] : words,
    );
  });
}

/** Gives the reason if the name cannot be used. */
export function renameSide(side: Side, name: string): string | undefined {
  if (name === '') return 'A faction needs a name.';
  if (currentSides().some((other) => means(name, other) && other.name !== side.name))
    return `There is already a faction "${name}".`;
  edit(`Rename ${side.name}`, (transaction) =>
    rename(transaction, currentResolver(), objectFor(transaction, side), name),
  );
  return undefined;
}

export function bindSideColor(side: Side): Binding<string> {
  return bindToLevel<string>({
    label: `Set colour of ${side.name}`,
    ranges: false,
    values: [side.color],
    editOf: (change) => (transaction) =>
      transaction.update([objectFor(transaction, side)], { color: change(side.color) }),
  });
}

export function addFaction(): void {
  const sides = currentSides();
  const color = COLORS.find((each) => !sides.some((side) => side.color === each)) ?? COLORS[0];
  const object = draftObject(FACTION, { color, layer: undefined });
  edit('Add a faction', (transaction) => transaction.insert([object]));
}

/** Only for a side that nobody is on. */
export function removeSide(side: Side): void {
  edit(`Delete ${side.name}`, (transaction) => {
    const all = factionsOf(transaction.level).map(({ id }) => id);
    changeLists(transaction, all, (words) => words.filter((word) => !means(word, side)));
    if (side.id !== undefined) transaction.remove([side.id]);
  });
}
