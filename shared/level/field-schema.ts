// Validation for each type of field. Messages complete the sentence "FIELD …".
import { z } from 'zod';
import { formatCount } from '../base/text.ts';
import { isRecord } from '../base/values.ts';
import { brainGraphSchema } from './brain-schema.ts';
import {
  defaultOf,
  FEWEST_CORNERS,
  type Field,
  type Fields,
  MAX_COORDINATE,
  MIN_SIZE,
  SHAPE_TYPES,
} from './fields.ts';
import { LEVEL_LIMITS } from './limits.ts';
import { rigSettingsSchema } from './rig-settings.ts';

// Zod otherwise probes for eval, which the editor's content security policy reports as a violation.
z.config({ jitless: true });

const NOT_A_RECORD = 'must be an object in { }';

export const textSchema = z.string({ error: 'must be text in quotes' });
export const idSchema = textSchema.min(1, { error: 'must not be empty' });
export const flagSchema = z.boolean({ error: 'must be true or false' });

export function numberSchema(min: number, max: number, unit = ''): z.ZodNumber {
  const spell = (limit: number): string => (Number.isInteger(limit) ? formatCount(limit) : String(limit));
  const error = `must be a number from ${spell(min)} to ${spell(max)} ${unit}`.trim();
  return z.number({ error }).min(min, { error }).max(max, { error });
}

export function listSchema(item: z.ZodType, most?: number): z.ZodArray {
  const list = z.array(item, { error: 'must be a list in [ ]' });
  return most ? list.max(most, { error: `must be a list of at most ${formatCount(most)}` }) : list;
}

/** Keys that the shape does not name are allowed, and kept. */
export function recordSchema(shape: Record<string, z.ZodType>): z.ZodObject {
  return z.looseObject(shape, { error: NOT_A_RECORD });
}

export function choiceSchema(options: readonly string[]): z.ZodType {
  return z.enum(options, { error: `must be one of ${options.join(', ')}` });
}

/** Records of several shapes, told apart by the word under `key`. */
export function variantSchema(key: string, variants: readonly z.ZodObject[]): z.ZodType {
  const [first, ...others] = variants;
  const names = variants.map((variant) => String((variant.shape[key] as z.ZodLiteral).value));
  return z.discriminatedUnion(key, [first, ...others], {
    error: ({ input }) => (isRecord(input) ? `must be one of ${names.join(', ')}` : NOT_A_RECORD),
  });
}

function tripleSchema(part: z.ZodType): z.ZodType {
  return z.tuple([part, part, part], { error: 'must be three numbers, as in [4, 0, 2]' });
}

export const pointSchema = tripleSchema(numberSchema(-MAX_COORDINATE, MAX_COORDINATE, 'm'));

const NOT_AN_INDEX = { error: 'must be a whole number from 0 up' };
const indexSchema = z.int(NOT_AN_INDEX).min(0, NOT_AN_INDEX);

function orRange(number: z.ZodNumber): z.ZodType {
  const range = z
    .object({ min: number, max: number })
    .refine(({ min, max }) => min <= max, { error: 'must have a min that is no greater than its max' });
  const error = ({ input }: { input?: unknown }): string | undefined => {
    const notANumber = number.safeParse(null).error?.issues[0].message;
    return isRecord(input) ? `must have a min and a max, each of which ${notANumber}` : notANumber;
  };
  return z.union([number, range], { error });
}

export interface SchemaOptions {
  /** Whether `{ min, max }` may stand for a number. */
  readonly ranges: boolean;
}

function schemaOfField(field: Field, options: SchemaOptions): z.ZodType {
  const rollable = (number: z.ZodNumber): z.ZodType => (options.ranges ? orRange(number) : number);
  switch (field.type) {
    case 'number': {
      const number = numberSchema(field.min, field.max, field.unit);
      return rollable(field.integer ? number.int({ error: 'must be a whole number' }) : number);
    }
    case 'point':
      return pointSchema;
    case 'points':
      return listSchema(pointSchema, LEVEL_LIMITS.points).min(FEWEST_CORNERS, {
        error: 'must be a list of at least three points',
      });
    case 'vertices':
      return listSchema(pointSchema);
    case 'segments':
      return listSchema(
        z.tuple([pointSchema, pointSchema], { error: 'must be two points, as in [[0, 0, 2], [4, 0, 2]]' }),
      );
    case 'triangles':
      return listSchema(tripleSchema(indexSchema));
    case 'size':
      return tripleSchema(rollable(numberSchema(MIN_SIZE, MAX_COORDINATE, 'm')));
    case 'boolean':
      return flagSchema;
    case 'choice':
      return choiceSchema(field.options);
    case 'color':
      return textSchema.regex(/^#[0-9a-fA-F]{6}$/, { error: 'must be a colour, as in "#c08040"' });
    case 'text':
    case 'file':
      return textSchema;
    case 'agent':
    case 'reference':
      return idSchema;
    case 'tags':
      return listSchema(textSchema);
    case 'agents':
    case 'references':
      return listSchema(idSchema);
    case 'info': {
      const error = 'must be text, a number, true or false';
      const value = z.union([z.string(), z.number(), z.boolean()], { error });
      return z.record(z.string(), value, { error: 'must be key/value pairs in { }' });
    }
    case 'code':
      return z.union([textSchema, listSchema(textSchema)], {
        error: 'must be text in quotes, or a list of such lines',
      });
    case 'brain':
      return brainGraphSchema({
        id: idSchema,
        text: textSchema,
        flag: flagSchema,
        pairs: schemaOfField({ ...field, type: 'info' }, options),
        seconds: numberSchema(0, 86_400, 's'),
        list: listSchema,
        record: recordSchema,
      });
    case 'rig':
      return rigSettingsSchema({
        text: textSchema,
        flag: flagSchema,
        number: numberSchema,
        list: listSchema,
        record: recordSchema,
      });
    case 'record':
      return recordSchema(shapeOfFields(field.fields, options)).nullable();
    case 'commands': {
      const variants = Object.entries(field.variants).map(([name, variant]) =>
        recordSchema({ do: z.literal(name), ...shapeOfFields(variant.fields, options) }).describe(
          variant.help,
        ),
      );
      return listSchema(variantSchema('do', variants));
    }
  }
}

/** Refuses a triangle that names a vertex which its object does not have. */
export function withIndicesChecked(schema: z.ZodObject, fields: Fields): z.ZodObject {
  let checked = schema;
  for (const [key, field] of Object.entries(fields)) {
    if (field.type !== 'triangles') continue;
    checked = checked.superRefine((values, context) => {
      const count = (values[field.of] as unknown[]).length;
      const triangles = values[key] as number[][];
      const isMissing = (vertex: number): boolean => vertex >= count;
      const faulty = triangles.findIndex((triangle) => triangle.some(isMissing));
      if (faulty < 0) return;
      const message = `must be below ${formatCount(count)}, the number of ${field.of}`;
      context.addIssue({
        code: 'custom',
        message,
        path: [key, faulty, triangles[faulty].findIndex(isMissing)],
      });
    });
  }
  return checked;
}

export function shapeOfFields(fields: Fields, options: SchemaOptions): Record<string, z.ZodType> {
  const shape: Record<string, z.ZodType> = {};
  for (const [key, field] of Object.entries(fields)) {
    const fallback = defaultOf(field);
    const schema = schemaOfField(field, options).meta({ description: field.help, default: fallback });
    const required = SHAPE_TYPES.includes(field.type) && fallback === undefined;
    shape[key] = required ? schema : schema.optional();
  }
  return shape;
}
