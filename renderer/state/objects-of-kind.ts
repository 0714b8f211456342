import type { LevelObject } from '#shared/level/level.ts';
import { rememberingFilter } from './remembering-filter.ts';

type Objects = readonly LevelObject[];

const filters = new Map<string, (objects: Objects) => Objects>();

/** In the list's order. The same array comes back for as long as no object of that kind changes. */
export function objectsOfKind(objects: Objects, kind: string): Objects {
  const filter = filters.get(kind) ?? rememberingFilter<LevelObject>((object) => object.kind === kind);
  filters.set(kind, filter);
  return filter(objects);
}
