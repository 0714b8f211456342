// NPCs and spawners, with the brain, weapon and side that each will have in a run.
import type { LevelCompiler } from '#shared/compile/level-compiler.ts';
import type { Level } from '#shared/level/level.ts';
import type { Character } from '#shared/sim/npcs/specs.ts';
import { type DocumentState, useDocument } from '../state/document.ts';

export interface PlacedCharacter extends Character {
  readonly id: string;
  readonly name: string;
}

let known: { level: Level; compiler: LevelCompiler; characters: readonly PlacedCharacter[] } | undefined;

function charactersOf({ committed: level, compiler }: DocumentState): readonly PlacedCharacter[] {
  if (known?.level !== level || known.compiler !== compiler) {
    const { npcs, spawners } = compiler.scenario(level);
    const spawned = spawners.map(({ id, name, character }) => ({ ...character, id, name }));
    known = { level, compiler, characters: [...npcs, ...spawned] };
  }
  return known.characters;
}

export function currentCharacters(): readonly PlacedCharacter[] {
  return charactersOf(useDocument.getState());
}

export function useCharacters(): readonly PlacedCharacter[] {
  return useDocument(charactersOf);
}
