// The reference part of docs/level-format.md, made from the declarations.
import { z } from 'zod';
import { formatCount } from '#shared/base/text.ts';
import { BUILT_IN_PREFABS } from '#shared/kinds/built-in-prefabs.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { WAYPOINT_COMMANDS } from '#shared/kinds/waypoint-commands.ts';
import { defaultOf, type Field, type Fields } from '#shared/level/fields.ts';
import { fieldsOf, type Kind } from '#shared/level/kind.ts';
import { commonShape, levelSchema } from '#shared/level/level-schema.ts';
import { shapeOfFields } from '#shared/level/field-schema.ts';
import { itemSchemaOf, type Shape, shapeFor } from '#shared/level/schema-walk.ts';
import { ABILITY_FIELDS } from '#shared/level/abilities.ts';
import { AGENT_FIELDS, BAKE_FIELDS, GEOMETRY_FIELDS, SEED_FIELD } from '#shared/level/setting-fields.ts';
import { kindsNamedBy } from '#shared/level/references.ts';

/** A type that is not here goes by its own name. */
const WORDS_FOR_TYPE: Readonly<Record<string, string>> = {
  string: 'text',
  boolean: '`true` or `false`',
  array: 'list',
  tuple: 'point',
  points: 'three or more points',
  segments: 'list of pairs of points',
  vertices: 'list of points',
  triangles: 'list of index triples',
  size: 'three lengths in m',
  color: '`"#rrggbb"`',
  agent: 'agent id',
  agents: 'list of agent ids',
  tags: 'list of text',
  info: 'object of text, numbers and booleans',
  commands: 'list of [commands](#waypoint-commands)',
  brain: 'a [graph](brains.md)',
  code: 'text, or a list of its lines',
  record: 'object or `null`',
};

function code(value: unknown): string {
  return `\`${JSON.stringify(value).replaceAll(/(?<=[,:])/g, ' ')}\``;
}

function table(headings: string[], rows: string[][]): string {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ').replaceAll('*', '\\*')} |`).join('\n');
}

function describeField(field: Field): string {
  if (field.type === 'number') {
    const [min, max] = [field.min, field.max].map((limit) =>
      Number.isInteger(limit) ? formatCount(limit) : limit,
    );
    return `${min} to ${max} ${field.unit}`.trim().replace(' °', '°') + (field.integer ? ', whole' : '');
  }
  if (field.type === 'choice') return field.options.map(code).join(', ');
  if (field.type === 'reference')
    return [`${kindsNamedBy(field).join(' or ')} id`, ...(field.builtIn ?? []).map(code)].join(', ');
  if (field.type === 'references') return `list of ${field.kind} ids`;
  if (field.type === 'text' && field.suggestions)
    return `text, such as ${field.suggestions.map(code).join(', ')}`;
  return WORDS_FOR_TYPE[field.type] ?? field.type;
}

function describeSchema(schema: z.ZodType): string {
  if (schema instanceof z.ZodEnum) return schema.options.map(code).join(', ');
  return schema instanceof z.ZodLiteral ? code(schema.value) : (WORDS_FOR_TYPE[schema.type] ?? schema.type);
}

/** The shape has every key. Those that are declared as `fields` also have units and defaults. */
function rowsOf(shape: Shape, fields: Fields, prefix = ''): string[][] {
  return Object.entries(shape).flatMap(([key, schema]) => {
    const isOptional = schema instanceof z.ZodOptional;
    const inner = isOptional ? (schema.unwrap() as z.ZodType) : schema;
    const field = key in fields ? fields[key] : undefined;
    const fallback = field && defaultOf(field);
    const whenLeftOut = fallback === undefined ? '' : code(fallback);
    const row = [
      `\`${prefix}${key}\``,
      field ? describeField(field) : describeSchema(inner),
      isOptional ? whenLeftOut : 'required',
      inner.description ?? '',
    ];
    const nested = field?.type === 'record' ? rowsOfFields(field.fields, `${key}.`) : [];
    return [row, ...nested];
  });
}

function rowsOfFields(fields: Fields, prefix = ''): string[][] {
  return rowsOf(shapeOfFields(fields, { ranges: false }), fields, prefix);
}

function section(heading: string, rows: string[][], introduction = ''): string {
  return [`### ${heading}`, introduction, table(['Field', 'Value', 'Default', 'Meaning'], rows)].join('\n\n');
}

function settingSections(): string[] {
  const top = shapeFor(levelSchema(KINDS), {}) ?? {};
  const shapeUnder = (shape: Shape, key: string): Shape =>
    shapeFor(itemSchemaOf(shape[key], 0) ?? shape[key], {}) ?? {};
  const rowsUnder = (key: string, fields: Fields = {}): string[][] => rowsOf(shapeUnder(top, key), fields);
  const geometry = shapeUnder(top, 'geometry');
  return [
    section('Top level', rowsOf(top, { seed: SEED_FIELD })),
    section('`geometry`', [
      ...rowsOf(geometry, GEOMETRY_FIELDS),
      ...rowsOf(shapeUnder(geometry, 'surfaces'), {}, 'surfaces[].'),
      ...rowsOf(shapeUnder(geometry, 'crop'), {}, 'crop.'),
    ]),
    section('`agents`', [
      ...rowsUnder('agents', AGENT_FIELDS),
      ...rowsOfFields(ABILITY_FIELDS, 'abilities.'),
    ]),
    section('`bake`', rowsUnder('bake', BAKE_FIELDS)),
    section('`layers`', rowsUnder('layers')),
    section('`bookmarks`', rowsUnder('bookmarks')),
    section('`exports`', rowsUnder('exports')),
  ];
}

function kindSection(kind: Kind): string {
  const prefabNote = kind.defaultPrefab
    ? ` One that names no prefab is made from \`${kind.defaultPrefab}\`.`
    : '';
  return section(`\`${kind.name}\``, rowsOfFields(fieldsOf(kind)), kind.help + prefabNote);
}

function commandTable(): string {
  const rows = Object.entries(WAYPOINT_COMMANDS).flatMap(([name, { help, fields }]) =>
    rowsOfFields(fields).map(([key, value, fallback]) => [code(name), help, key, value, fallback]),
  );
  return table(['`do`', 'Meaning', 'Argument', 'Value', 'Default'], rows);
}

function prefabTable(): string {
  const rows = BUILT_IN_PREFABS.map(({ id, kind, values }) => {
    const pairs = Object.entries(values).map(([key, value]) => `${key} ${code(value)}`);
    return [`\`${id}\``, `\`${kind}\``, pairs.join(', ')];
  });
  return table(['Prefab', 'Kind', 'Values'], rows);
}

export function referenceTables(): string {
  return [
    '## Settings',
    ...settingSections(),
    '## Kinds',
    section('Keys of every object', rowsOf(commonShape, {})),
    ...[...KINDS.values()].map(kindSection),
    '## Waypoint commands',
    commandTable(),
    '## Built-in prefabs',
    prefabTable(),
  ].join('\n\n');
}
