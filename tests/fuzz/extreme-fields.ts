// Values at the edge of what a kind's fields accept, which a reader lets through to the bake and the simulation.
import type { Random } from '#shared/geometry/random.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { type Field, MAX_COORDINATE, MIN_SIZE } from '#shared/level/fields.ts';
import { pick } from './mutations.ts';

function extremeOf(field: Field, ids: readonly string[], random: Random): unknown {
  switch (field.type) {
    case 'number':
      return pick(random, [field.min, field.max, { min: field.min, max: field.max }]);
    case 'size':
      return field.default.map((side) => pick(random, [side, side, MIN_SIZE, MAX_COORDINATE]));
    case 'boolean':
      return random() < 0.5;
    case 'choice':
      return pick(random, field.options);
    case 'reference':
    case 'text':
      return pick(random, ids);
    case 'references':
      return [pick(random, ids), pick(random, ids)];
    case 'record':
      return extremeIn(field.fields, ids, random);
    default:
      return undefined;
  }
}

function extremeIn(fields: Readonly<Record<string, Field>>, ids: readonly string[], random: Random): object {
  const [name, field] = pick(random, Object.entries(fields));
  const value = extremeOf(field, ids, random);
  return value === undefined ? {} : { [name]: value };
}

/** Changes a few fields of an object or a prefab, in place. */
export function pushToExtremes(object: any, ids: readonly string[], random: Random): void {
  const fields = KINDS.get(object?.kind)?.fields;
  if (!fields) return;
  do Object.assign(object, extremeIn(fields, ids, random));
  while (random() < 0.7);
}
