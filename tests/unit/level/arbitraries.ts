// Random objects and settings, made from the field declarations, so that a new kind is tested unasked.
import fc from 'fast-check';
import { KINDS } from '#shared/kinds/index.ts';
import { defaultOf, type Field, type Fields, MAX_COORDINATE, MIN_SIZE } from '#shared/level/fields.ts';
import { fieldsOf, type Kind } from '#shared/level/kind.ts';
import { DEFAULT_SETTINGS, type Level, type LevelObject, type LevelSettings } from '#shared/level/level.ts';
import { AGENT_FIELDS, BAKE_FIELDS, GEOMETRY_FIELDS } from '#shared/level/setting-fields.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';

type Values = Record<string, unknown>;

export const SEEDED = { seed: 20_260_101, numRuns: 100 };

export const AWKWARD_TEXTS = [
  'say "halt", then \'go\'',
  'one\ntwo\r\nthree\ttabbed\u2028',
  '<b>bold</b> & `code` ${x} // no comment /* nor this */',
  'Сторож 門番 حارس 🛡️',
  String.raw`C:\new\u1234\table` + '\\',
  String.raw`"file": "maps\new.obj"`,
  '<<<<<<< HEAD\n=======',
  ' padded \u0000\ud800',
];

const text = fc.oneof(fc.constantFrom(...AWKWARD_TEXTS), fc.string({ unit: 'binary', maxLength: 6 }));
const userKey = fc.constantFrom('file', '__proto__', 'constructor', 'toJSON', 'min', '7', 'a "b"', 'ключ');
const layerId = fc.constantFrom('walls', 'props');
const agentId = fc.constantFrom('default', 'large');
const coordinate = numberIn(-MAX_COORDINATE, MAX_COORDINATE);
const point = fc.tuple(coordinate, coordinate, coordinate);
const MESH_VERTICES = 4;

/** Few enough that references often find their target, and edits their object. */
function idOf(kind: string): fc.Arbitrary<string> {
  return fc.integer({ min: 1, max: 3 }).map((serial) => `${kind}-${serial}`);
}

/** Adding zero leaves out −0, which JSON writes as 0. */
function numberIn(min: number, max: number): fc.Arbitrary<number> {
  return fc.double({ min, max, noNaN: true }).map((value) => value + 0);
}

function orRange(number: fc.Arbitrary<number>): fc.Arbitrary<unknown> {
  const range = fc.tuple(number, number).map((ends) => ({ min: Math.min(...ends), max: Math.max(...ends) }));
  return fc.oneof(number, range);
}

function pairsOf(value: fc.Arbitrary<unknown>): fc.Arbitrary<Values> {
  return fc.array(fc.tuple(userKey, value), { maxLength: 2 }).map((pairs) => Object.fromEntries(pairs));
}

const plainValue = fc.oneof(text, coordinate, fc.boolean());
const unknownFields = pairsOf(
  fc.oneof(plainValue, fc.constant(null), pairsOf(text), fc.array(pairsOf(text), { maxLength: 2 })),
);

function few(item: fc.Arbitrary<unknown>): fc.Arbitrary<unknown[]> {
  return fc.array(item, { maxLength: 4 });
}

/** For the types whose declarations have no limits or options. */
const VALUES_OF_TYPE: Readonly<Record<string, fc.Arbitrary<unknown>>> = {
  point,
  points: fc.array(point, { minLength: 3, maxLength: 5 }),
  vertices: fc.array(point, { minLength: MESH_VERTICES, maxLength: 8 }),
  segments: few(fc.tuple(point, point)),
  triangles: few(fc.shuffledSubarray([...Array(MESH_VERTICES).keys()], { minLength: 3, maxLength: 3 })),
  size: fc.array(orRange(numberIn(MIN_SIZE, MAX_COORDINATE)), { minLength: 3, maxLength: 3 }),
  boolean: fc.boolean(),
  color: fc.constantFrom('#000000', '#C08a4e'),
  text,
  // A path is stored otherwise than it is held, which model-paths.test.ts covers.
  rig: fc.record(
    {
      turn: fc.constantFrom(0, 90, 180),
      hidden: fc.array(fc.string()),
      actions: fc.dictionary(fc.string(), fc.dictionary(fc.string(), fc.nat(9), { noNullPrototype: true }), {
        noNullPrototype: true,
      }),
    },
    { requiredKeys: [], noNullPrototype: true },
  ),
  file: fc.constant(''),
  tags: few(text),
  info: pairsOf(plainValue),
  brain: fc
    .record({ states: few(fc.record({ id: idOf('state'), name: text })) })
    .map((graph) => JSON.parse(JSON.stringify(graph))),
  code: few(text.filter((line) => line !== '' && !/[\r\n]/.test(line))),
  agent: agentId,
  agents: few(agentId),
};

function valueOf(field: Field, ranges: boolean): fc.Arbitrary<unknown> {
  if (field.type === 'number') {
    const number = field.integer
      ? fc.integer({ min: field.min, max: field.max })
      : numberIn(field.min, field.max);
    return ranges ? orRange(number) : number;
  }
  if (field.type === 'choice') return fc.constantFrom(...field.options);
  if (field.type === 'reference') return idOf(field.kind);
  if (field.type === 'references') return few(idOf(field.kind));
  if (field.type === 'record') return fc.option(valuesOf(field.fields, ranges));
  if (field.type === 'commands') {
    const commands = Object.entries(field.variants).map(([name, { fields }]) =>
      merged(fc.constant({ do: name }), valuesOf(fields, ranges)),
    );
    return few(fc.oneof(...commands));
  }
  if (!(field.type in VALUES_OF_TYPE))
    throw new Error(`Add the field type "${field.type}" to VALUES_OF_TYPE.`);
  return VALUES_OF_TYPE[field.type];
}

export function isRequired(field: Field): boolean {
  return ['point', 'points', 'vertices', 'triangles'].includes(field.type) && defaultOf(field) === undefined;
}

export function valuesOf(fields: Fields, ranges: boolean): fc.Arbitrary<Values> {
  const model = Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, valueOf(field, ranges)]),
  );
  const requiredKeys = Object.keys(fields).filter((key) => isRequired(fields[key]));
  return merged(fc.record(model, { requiredKeys }), unknownFields);
}

function merged(...parts: fc.Arbitrary<object>[]): fc.Arbitrary<Values> {
  return fc.tuple(...parts).map((records) => Object.fromEntries(records.flatMap(Object.entries)));
}

function objectOf(kind: Kind): fc.Arbitrary<LevelObject> {
  const common = fc.record(
    {
      id: idOf(kind.name),
      kind: fc.constant(kind.name),
      name: text,
      prefab: fc.constantFrom('barrel', 'missing'),
      layer: layerId,
      hidden: fc.boolean(),
      locked: fc.boolean(),
    },
    { requiredKeys: ['id', 'kind'] },
  );
  return merged(valuesOf(fieldsOf(kind), true), common) as fc.Arbitrary<LevelObject>;
}

const KINDS_WITH_REFERENCES = ['waypoint', 'group', 'npc'];

export const anyObject = fc.oneof(
  ...[...KINDS.values()].map((kind) => ({
    arbitrary: objectOf(kind),
    weight: KINDS_WITH_REFERENCES.includes(kind.name) ? 6 : 1,
  })),
);

function withUniqueIds<Item extends Values>(item: fc.Arbitrary<Item>, minLength: number, maxLength: number) {
  return fc.uniqueArray(item, { selector: ({ id }) => id, minLength, maxLength, size: 'max' });
}

const geometryFile = fc.constantFrom(
  '/game/levels/a.obj',
  '/game/art/né "w", u1.glb',
  'D:/art/t.fbx',
  '//nas/art/b.obj',
);
const bookmark = fc.record({
  name: text,
  target: point,
  yaw: numberIn(-180, 180),
  pitch: numberIn(-90, 90),
  distance: numberIn(1, 100),
});
const agent = merged(fc.constant(DEFAULT_AGENT), valuesOf(AGENT_FIELDS, false), fc.record({ id: agentId }));

export const settingChanges = merged(
  fc.record(
    {
      seed: fc.nat(1000),
      geometry: few(merged(valuesOf(GEOMETRY_FIELDS, false), fc.record({ file: geometryFile }))),
      agents: withUniqueIds(agent, 1, 2),
      bake: valuesOf(BAKE_FIELDS, false),
      layers: withUniqueIds(merged(fc.record({ off: fc.boolean(), name: text, id: layerId })), 0, 2),
      bookmarks: few(merged(bookmark)),
    },
    { requiredKeys: [] },
  ),
  unknownFields,
) as fc.Arbitrary<Partial<LevelSettings>>;

export const anyLevel: fc.Arbitrary<Level> = fc
  .tuple(settingChanges, withUniqueIds(anyObject, 1, 14))
  .map(([changes, objects]) => ({ settings: { ...DEFAULT_SETTINGS, ...changes }, objects }));
