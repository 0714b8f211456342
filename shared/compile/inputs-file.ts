// The file that `navwright simulate --inputs` reads, and that the editor saves a run as.
import { z } from 'zod';
import type { InputError } from '../base/input-error.ts';
import { closestWord } from '../base/spelling.ts';
import {
  choiceSchema,
  idSchema,
  listSchema,
  numberSchema,
  pointSchema,
  recordSchema,
  textSchema,
  variantSchema,
} from '../level/field-schema.ts';
import { JsonFile } from '../level/json-file.ts';
import { NPC_SHAPES } from '../pack/npc-shapes.ts';
import { recordOf, ShapeError, type ShapesOf } from '../pack/shapes.ts';
import { INPUT_FIELDS, type InputField } from '../sim/input-fields.ts';
import { LONGEST_RUN, type TimedInput } from '../sim/inputs.ts';
import type { NpcScenario } from '../sim/npcs/specs.ts';

export interface InputsFile {
  /** In the file's order. */
  readonly inputs: readonly TimedInput[];
  /** An error at the line of one of `inputs`, or of one of its fields. */
  faultOf(input: TimedInput, field: string, reason: string): InputError;
}

const TUNED_LISTS = Object.keys(NPC_SHAPES);
const changes = z.strictObject(
  Object.fromEntries(TUNED_LISTS.map((list) => [list, listSchema(z.unknown()).optional()])),
  { error: `must be an object with some of the lists ${TUNED_LISTS.join(', ')}` },
);

function schemaOf(field: InputField): z.ZodType {
  switch (field.type) {
    case 'id':
      return idSchema;
    case 'point':
      return pointSchema;
    case 'number':
      return numberSchema(field.min, field.max, field.unit);
    case 'pair':
      return listSchema(numberSchema(field.min, field.max)).length(2, { error: 'must be two numbers' });
    case 'choice':
      return choiceSchema(field.options);
    case 'choices':
      return listSchema(choiceSchema(field.options));
  }
}

function schemasOf(fields: Readonly<Record<string, InputField>>): Record<string, z.ZodType> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [
      key,
      field.optional ? schemaOf(field).optional() : schemaOf(field),
    ]),
  );
}

const FIELDS: Record<string, Record<string, z.ZodType>> = {
  ...Object.fromEntries(Object.entries(INPUT_FIELDS).map(([name, fields]) => [name, schemasOf(fields)])),
  evaluate: { code: textSchema, quiet: z.boolean({ error: 'must be true or false' }).optional() },
  tune: { changes },
};

const INPUTS_SCHEMA = listSchema(
  variantSchema(
    'do',
    Object.entries(FIELDS).map(([name, fields]) =>
      recordSchema({ do: z.literal(name), time: numberSchema(0, LONGEST_RUN, 's'), ...fields }),
    ),
  ),
);

export function readInputsFile(bytes: Uint8Array, file: string): InputsFile {
  const json = new JsonFile(bytes, file);
  if (!Array.isArray(json.value)) {
    throw json.faultAt([], 'inputs are a list, as in [{ "time": 1, "do": "ignite", "target": "crate" }].');
  }
  json.expectSchema(INPUTS_SCHEMA);
  const inputs = json.value as TimedInput[];
  for (const [index, input] of inputs.entries()) {
    refuseMisspeltField(json, input, index);
    if (input.do === 'tune') expectCompiledEntries(json, input.changes, index);
  }
  return { inputs, faultOf: (input, field, reason) => json.faultAt([inputs.indexOf(input), field], reason) };
}

/** Other fields are the writer's notes. But "ammount" would turn a scratch into a kill. */
function refuseMisspeltField(json: JsonFile, input: TimedInput, index: number): void {
  const known = ['time', 'do', ...Object.keys(FIELDS[input.do])];
  const absent = known.filter((key) => !Object.hasOwn(input, key));
  for (const key of Object.keys(input).filter((each) => !known.includes(each))) {
    const meant = closestWord(key, absent, key.length < 5 ? 1 : 2);
    if (meant) throw json.faultAt([index, key], `"${input.do}" takes no "${key}". Did you mean "${meant}"?`);
  }
}

/** They are as a pack holds them. */
function expectCompiledEntries(json: JsonFile, lists: Partial<NpcScenario>, index: number): void {
  for (const [list, shapes] of Object.entries<ShapesOf<object>>(NPC_SHAPES)) {
    lists[list as keyof NpcScenario]?.forEach((entry, place) => {
      try {
        recordOf(shapes)(entry, `${list}[${place}]`);
      } catch (error) {
        if (!(error instanceof ShapeError)) throw error;
        throw json.faultAt([index, 'changes', list, place], `${error.message}.`);
      }
    });
  }
}

/** One input a line. */
export function writeInputsFile(inputs: readonly TimedInput[]): string {
  const lines = inputs.map(({ time, ...input }) => `  ${JSON.stringify({ time, ...input })}`);
  return lines.length > 0 ? `[\n${lines.join(',\n')}\n]\n` : '[]\n';
}
