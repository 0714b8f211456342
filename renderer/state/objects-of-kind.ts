import type { LevelObject } from '#shared/level/level.ts';
import { rememberingFilter } from './remembering-filter.ts';

const filters = new Map<string, (objects: readonly LevelObject[]) => readonly LevelObject[]>();

/** In the list's order. The same array comes back for as long as no object of that kind changes. */
export function objectsOfKind(objects: readonly LevelObject[], kind: string): readonly LevelObject[] {
  const keepKind = filters.get(kind) ?? rememberingFilter<LevelObject>((object) => object.kind === kind);
  filters.set(kind, keepKind);
  return keepKind(objects);
}
