// What a player is told that things are called. The ids that the editor makes up, such as gate-2, are no names.
import { npc } from '#shared/kinds/npc.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { currentLevel, currentResolver } from '../state/document.ts';
import { spawnerOf } from './spawned.ts';

/** A kind or a prefab and a serial, and for what a spawner has made a second serial. */
const MADE_UP_ID = /([\p{L}\p{N}_-]+)-(\d+)(?:#\d+#*)?/gu;

/** A pickup goes by its item, which may no longer be that of its prefab. */
function sortOf(object: LevelObject): string {
  const resolver = currentResolver();
  const { item } = resolver.resolve(object);
  if (typeof item === 'string') return item[0].toUpperCase() + item.slice(1);
  return resolver.prefabOf(object)?.name ?? resolver.kindOf(object).label;
}

function plainName(id: string, stem: string, serial: string): string {
  const { kinds, prefabs } = currentResolver();
  if (!kinds.has(stem) && !prefabs.has(stem)) return id;
  const object = findObject(currentLevel(), id);
  if (object) return object.name || (serial === '1' ? sortOf(object) : `${sortOf(object)} ${serial}`);
  const spawned = spawnerOf(id);
  return spawned ? `${spawned.spawner.name || npc.label} ${spawned.serial}` : id;
}

/** "gate-2 needs key-1" becomes "Gate 2 needs Key". An id that someone has chosen says more, and stays. */
export function withPlainNames(words: string): string {
  return words.replace(MADE_UP_ID, plainName);
}
