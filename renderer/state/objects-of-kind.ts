import { KINDS } from '#shared/kinds/index.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { rememberingFilter } from './remembering-filter.ts';

const FILTERS = new Map(
  [...KINDS.keys()].map((kind) => [kind, rememberingFilter<LevelObject>((object) => object.kind === kind)]),
);

export function objectsOfKind(objects: readonly LevelObject[], kind: string): readonly LevelObject[] {
  return FILTERS.get(kind)?.(objects) ?? [];
}
