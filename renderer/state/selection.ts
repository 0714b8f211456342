import { isLocked, type LevelObject } from '#shared/level/level.ts';
import { findObjects } from '#shared/level/object-index.ts';
import { currentLevel, turnToPageOf } from './document.ts';
import { setSelection, useSession } from './session.ts';

/** Replaces the selection, and opens the page of the last object in it. */
export function select(ids: Iterable<string>): void {
  const selection = new Set(ids);
  setSelection(selection);
  turnToPageOf([...selection].at(-1));
}

export function toggleSelected(id: string): void {
  const selection = new Set(useSession.getState().selection);
  if (!selection.delete(id)) selection.add(id);
  select(selection);
}

export function isSelected(id: string): boolean {
  return useSession.getState().selection.has(id);
}

export function hasSelection(): boolean {
  return useSession.getState().selection.size > 0;
}

export function selectedObjects(): LevelObject[] {
  return findObjects(currentLevel(), useSession.getState().selection);
}

export function unlockedSelection(): LevelObject[] {
  const level = currentLevel();
  return selectedObjects().filter((object) => !isLocked(level, object));
}
