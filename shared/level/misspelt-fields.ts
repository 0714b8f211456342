// Unknown fields are kept, since a game may add its own. One that is a slip away from ours earns a warning.
import type { z } from 'zod';
import { nearMiss } from '../base/spelling.ts';
import { isRecord } from '../base/values.ts';
import { type JsonPath, spellPath } from './json-path.ts';
import type { Kinds } from './kind.ts';
import { levelSchema } from './level-schema.ts';
import { displayName, type Level, type LevelObject } from './level.ts';
import { type Prefab, PREFAB_SUFFIX, prefabSchema } from './prefab.ts';
import { itemSchemaOf, shapeFor } from './schema-walk.ts';

interface Slip {
  /** From the object, the settings or the prefab to the misspelt key. */
  readonly path: JsonPath;
  readonly meant: string;
}

export interface MisspeltField extends Slip {
  /** The id of the object that has it. Absent for a setting or a prefab. */
  readonly object?: string;
  readonly message: string;
}

/** Checks run after every edit, and an edit leaves most objects as they were. */
const faultsOfObjects = new WeakMap<LevelObject, MisspeltField[]>();

export function findMisspeltFields(
  level: Level,
  kinds: Kinds,
  prefabs: readonly Prefab[] = [],
): MisspeltField[] {
  const schema = levelSchema(kinds);
  const objectSchema = itemSchemaOf(shapeFor(schema, {})?.objects, 0);
  // Loading fills settings in with defaults, so there a slip counts even beside the real key.
  const inSettings = slipsIn(level.settings, schema, [], { evenIfSet: true });
  return [
    ...inSettings.map((slip) => faultOf(slip, 'The level')),
    ...level.objects.flatMap((object) => faultsOfObject(object, objectSchema)),
    ...prefabs.flatMap((prefab) => faultsOfPrefab(prefab, kinds)),
  ];
}

function faultsOfObject(object: LevelObject, schema: z.ZodType | undefined): MisspeltField[] {
  const faults =
    faultsOfObjects.get(object) ??
    slipsIn(object, schema, []).map((slip) => faultOf(slip, displayName(object), object.id));
  faultsOfObjects.set(object, faults);
  return faults;
}

function faultsOfPrefab({ id, kind, values, otherFields }: Prefab, kinds: Kinds): MisspeltField[] {
  const slips = slipsIn({ ...otherFields, ...values, kind }, prefabSchema(kinds), []);
  return slips.map((slip) => faultOf(slip, id + PREFAB_SUFFIX));
}

function faultOf(slip: Slip, owner: string, object?: string): MisspeltField {
  const message = `${owner} has a field "${spellPath(slip.path)}", which is ignored. Did you mean "${slip.meant}"?`;
  return { ...slip, object, message };
}

function slipsIn(
  value: unknown,
  schema: z.ZodType | undefined,
  path: JsonPath,
  { evenIfSet } = { evenIfSet: false },
): Slip[] {
  if (Array.isArray(value)) {
    return value.flatMap((item: unknown, index) =>
      mayHoldKeys(item) ? slipsIn(item, itemSchemaOf(schema, index), [...path, index], { evenIfSet }) : [],
    );
  }
  if (!isRecord(value)) return [];
  const shape = shapeFor(schema, value);
  if (!shape) return [];
  return Object.keys(value).flatMap((key): Slip[] => {
    if (Object.hasOwn(shape, key)) return slipsIn(value[key], shape[key], [...path, key], { evenIfSet });
    // Beside the field itself, a similar key is the user's own: "tag" as well as "tags".
    const candidates = Object.keys(shape).filter((known) => evenIfSet || value[known] === undefined);
    const meant = nearMiss(key, candidates);
    return meant ? [{ path: [...path, key], meant }] : [];
  });
}

/** Spares a mesh's vertices the walk. */
function mayHoldKeys(item: unknown): boolean {
  return Array.isArray(item) ? item.some(mayHoldKeys) : isRecord(item);
}
