import { z } from 'zod';
import {
  choiceSchema,
  flagSchema,
  idSchema,
  listSchema,
  numberSchema,
  pointSchema,
  recordSchema,
  shapeOfFields,
  textSchema,
} from './field-schema.ts';
import { MAX_COORDINATE } from './fields.ts';
import { SURFACE_ROLES } from './geometry-source.ts';
import { fieldsOf, type Kind, type Kinds } from './kind.ts';
import { LEVEL_FORMAT, LEVEL_VERSION } from './level.ts';
import { AGENT_FIELDS, BAKE_FIELDS, GEOMETRY_FIELDS, SEED_FIELD } from './setting-fields.ts';

const EXACT = { ranges: false };
const anyNumber = z.number({ error: 'must be a number' });
const anyPoint = z.tuple([anyNumber, anyNumber, anyNumber], { error: 'must be three numbers' });

const geometrySchema = recordSchema({
  file: idSchema.describe('The geometry file, relative to the level.'),
  ...shapeOfFields(GEOMETRY_FIELDS, EXACT),
  surfaces: listSchema(
    recordSchema({
      node: textSchema.optional(),
      material: textSchema.optional(),
      role: choiceSchema(SURFACE_ROLES),
    }),
  )
    .describe('Roles for parts, by node or material name. * and ? are wildcards; the last match decides.')
    .optional(),
  crop: recordSchema({ min: anyPoint, max: anyPoint })
    .describe("Only triangles inside this box are used. It is in the file's own coordinates.")
    .optional(),
});

const layerSchema = recordSchema({
  id: idSchema,
  name: textSchema.optional(),
  hidden: flagSchema.optional(),
  locked: flagSchema.optional(),
  off: flagSchema.describe('Leaves its objects out of the bake and the exports.').optional(),
});

const bookmarkSchema = recordSchema({
  name: textSchema,
  target: pointSchema,
  yaw: anyNumber,
  pitch: numberSchema(-90, 90, '°'),
  distance: numberSchema(0.01, MAX_COORDINATE, 'm'),
  orthographic: flagSchema.optional(),
  section: anyNumber.optional(),
});

/** The keys that an object of any kind may have, in the order that they are written. */
const commonShape = {
  id: idSchema.describe('Unique in the level. References and the game use it.'),
  kind: textSchema,
  name: textSchema.optional(),
  prefab: idSchema.describe('The prefab that supplies the fields that are left out.').optional(),
  layer: idSchema.describe('The id of its layer.').optional(),
  hidden: flagSchema.describe('Not shown in the editor, but still baked and exported.').optional(),
  locked: flagSchema.describe('Cannot be picked, moved or deleted in the editor.').optional(),
};
export const COMMON_KEYS = Object.keys(commonShape);

function objectSchema(kind: Kind): z.ZodObject {
  const fields = shapeOfFields(fieldsOf(kind), { ranges: true });
  return recordSchema({ ...commonShape, kind: z.literal(kind.name), ...fields }).describe(kind.help);
}

export function levelSchema(kinds: Kinds): z.ZodType {
  const [first, ...others] = [...kinds.values()].map(objectSchema);
  const error = `must be one of ${[...kinds.keys()].join(', ')}`;
  return recordSchema({
    format: z.literal(LEVEL_FORMAT),
    version: z.literal(LEVEL_VERSION),
    ...shapeOfFields({ seed: SEED_FIELD }, EXACT),
    geometry: listSchema(geometrySchema).optional(),
    agents: listSchema(recordSchema({ id: idSchema, ...shapeOfFields(AGENT_FIELDS, EXACT) })).optional(),
    bake: recordSchema(shapeOfFields(BAKE_FIELDS, EXACT)).optional(),
    layers: listSchema(layerSchema).optional(),
    bookmarks: listSchema(bookmarkSchema).optional(),
    objects: listSchema(z.discriminatedUnion('kind', [first, ...others], { error })).optional(),
  });
}
