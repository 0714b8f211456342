import type { LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { currentLevel } from '../state/document.ts';

export interface Origin {
  readonly spawner: LevelObject;
  /** It counts from 1. */
  readonly serial: number;
}

/** An NPC that a spawner has made is in no level, and has an id such as `den#3`. */
export function spawnerOf(npc: string): Origin | undefined {
  const [, id, serial] = /^(.*)#(\d+)#*$/s.exec(npc) ?? [];
  const spawner = findObject(currentLevel(), id);
  return spawner && { spawner, serial: Number(serial) };
}
