import { byId } from '../base/by-id.ts';
import { clamp, isRecord, roundTo } from '../base/values.ts';
import { seededRandom, seedOfText } from '../geometry/random.ts';
import { type Code, textOfCode } from './code.ts';
import { defaultOf, type Field, type Fields, isRange } from './fields.ts';
import { fieldsOf, type Kind, kindOf, type Kinds, type Resolved } from './kind.ts';
import type { LevelObject } from './level.ts';
import type { Prefab } from './prefab.ts';

export type ResolvedValues = Resolved & Readonly<Record<string, unknown>>;

/** Gives each object its full values: its own, else its prefab's, else the field's default. */
export class Resolver {
  readonly kinds: Kinds;
  /** By id. */
  readonly prefabs: ReadonlyMap<string, Prefab>;
  readonly seed: number;
  readonly #resolved = new WeakMap<LevelObject, ResolvedValues>();

  /** Of two prefabs with one id, the later counts. */
  constructor(kinds: Kinds, prefabs: readonly Prefab[], seed: number) {
    this.kinds = kinds;
    this.prefabs = byId(prefabs);
    this.seed = seed;
  }

  kindOf(object: LevelObject): Kind {
    return kindOf(this.kinds, object);
  }

  prefabIdOf(object: LevelObject): string | undefined {
    return object.prefab ?? this.kindOf(object).defaultPrefab;
  }

  /** Undefined if it has none, or names one that is missing or of another kind. */
  prefabOf(object: LevelObject): Prefab | undefined {
    const prefab = this.prefabs.get(this.prefabIdOf(object) ?? '');
    return prefab?.kind === object.kind ? prefab : undefined;
  }

  /** A field's value before any range in it is rolled. */
  declared(object: LevelObject, key: string): unknown {
    const field = fieldsOf(this.kindOf(object))[key];
    const own = object[key];
    const inherited = this.prefabOf(object)?.values[key];
    // A record may override only some of its prefab's values.
    if (field.type === 'record' && isRecord(own) && isRecord(inherited)) return { ...inherited, ...own };
    if (own !== undefined) return own;
    return inherited === undefined ? defaultOf(field) : inherited;
  }

  resolve(object: LevelObject): ResolvedValues {
    const known = this.#resolved.get(object);
    if (known) return known;
    const values: Record<string, unknown> = {};
    for (const [key, field] of Object.entries(fieldsOf(this.kindOf(object)))) {
      values[key] = roll(field, this.declared(object, key), `${this.seed}/${object.id}/${key}`);
    }
    const resolved = { ...values, id: object.id, name: object.name ?? '', prefab: this.prefabIdOf(object) };
    this.#resolved.set(object, resolved);
    return resolved;
  }
}

/** Each number rolls from its own address, so no edit elsewhere changes what it gets. */
function roll(field: Field, value: unknown, address: string): unknown {
  switch (field.type) {
    case 'number':
      return rollNumber(value, address, field.integer ? 0 : 3);
    case 'size':
      return (value as unknown[]).map((side, axis) => rollNumber(side, `${address}/${axis}`, 3));
    case 'code':
      return textOfCode(value as Code);
    case 'record':
      return isRecord(value) ? rollAll(field.fields, value, address) : undefined;
    case 'commands':
      return (value as { do: string }[]).map((command, index) => ({
        do: command.do,
        ...rollAll(field.variants[command.do].fields, command, `${address}/${index}`),
      }));
    default:
      return value;
  }
}

function rollAll(fields: Fields, values: Record<string, unknown>, address: string): Record<string, unknown> {
  const rolled: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(fields)) {
    const value = roll(field, values[key] ?? defaultOf(field), `${address}/${key}`);
    if (value !== undefined) rolled[key] = value;
  }
  return rolled;
}

function rollNumber(value: unknown, address: string, decimals: number): unknown {
  if (!isRange(value)) return value;
  const share = seededRandom(seedOfText(address))();
  // Rounding could otherwise leave a range whose ends have more decimals.
  return clamp(roundTo(value.min + share * (value.max - value.min), decimals), value.min, value.max);
}
