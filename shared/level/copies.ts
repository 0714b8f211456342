import { withChanges } from '../base/values.ts';
import { type Kinds, stopsFieldOf, kindOf } from './kind.ts';
import type { Level, LevelObject } from './level.ts';
import { findObject, idMaker } from './object-index.ts';
import { essentialsOf, rewireReferences } from './references.ts';

/** The objects with these ids, the stops of any route among them and the wires between them, in the level's order. */
export function objectsToCopy(level: Level, ids: ReadonlySet<string>, kinds: Kinds): LevelObject[] {
  const wanted = new Set(ids);
  for (const object of level.objects) {
    const stops = ids.has(object.id) ? stopsFieldOf(kindOf(kinds, object)) : undefined;
    if (!stops) continue;
    for (const stop of (object[stops.key] ?? []) as string[]) wanted.add(stop);
  }
  const liesBetween = (object: LevelObject): boolean => {
    const essentials = essentialsOf(object, kinds);
    return essentials.length > 0 && essentials.every((id) => wanted.has(id));
  };
  return level.objects.filter((object) => wanted.has(object.id) || liesBetween(object));
}

export interface CopyOptions {
  /** In another level, the same id names a stranger, so references that leave the copies are dropped. */
  readonly fromSameLevel: boolean;
}

/** Gives a function that copies an original under a new id. References among originals become ones among copies. */
export function copier(
  level: Level,
  originals: readonly LevelObject[],
  kinds: Kinds,
  { fromSameLevel }: CopyOptions,
): (original: LevelObject) => LevelObject {
  const nextId = idMaker(level.objects);
  const newIds = new Map(originals.map(({ id }) => [id, nextId(id.replace(/-\d+$/, ''))]));
  const rewire = (id: string): string | undefined =>
    newIds.get(id) ?? (fromSameLevel ? findObject(level, id)?.id : undefined);
  const layers = new Set(level.settings.layers.map((layer) => layer.id));

  return (original) =>
    withChanges(original, {
      ...rewireReferences(original, kinds, rewire),
      id: newIds.get(original.id),
      layer: fromSameLevel && layers.has(original.layer ?? '') ? original.layer : undefined,
      locked: undefined,
      hidden: undefined,
    });
}
