import { z } from 'zod';
import { ABILITY_FIELDS } from './abilities.ts';
import { memoize } from '../base/memoize.ts';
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
  variantSchema,
  withIndicesChecked,
} from './field-schema.ts';
import { MAX_COORDINATE } from './fields.ts';
import { SURFACE_ROLES } from './geometry-source.ts';
import { fieldsOf, type Kind, type Kinds } from './kind.ts';
import { LEVEL_FORMAT, LEVEL_VERSION } from './level.ts';
import { LEVEL_LIMITS } from './limits.ts';
import { AGENT_FIELDS, BAKE_FIELDS, GEOMETRY_FIELDS, SEED_FIELD } from './setting-fields.ts';

const EXACT = { ranges: false };
const anyNumber = z.number({ error: 'must be a number' });
const anyPoint = z.tuple([anyNumber, anyNumber, anyNumber], { error: 'must be three numbers' });

const geometrySchema = recordSchema({
  file: idSchema.describe('The geometry file, relative to the level.'),
  ...shapeOfFields(GEOMETRY_FIELDS, EXACT),
  surfaces: listSchema(
    recordSchema({
      node: textSchema.describe('The name of a node in the file.').optional(),
      material: textSchema.describe('The name of a material in the file.').optional(),
      role: choiceSchema(SURFACE_ROLES).describe('What the bake makes of the parts that match.'),
    }),
  )
    .describe('Roles for parts, by node or material name. * and ? are wildcards; the last match decides.')
    .optional(),
  crop: recordSchema({
    min: anyPoint.describe('Its lowest corner.'),
    max: anyPoint.describe('Its highest corner.'),
  })
    .describe("Only triangles inside this box are used. It is in the file's own coordinates.")
    .optional(),
});

const agentSchema = recordSchema({
  id: idSchema.describe('Unique among the agents. Objects and the game name it by this.'),
  ...shapeOfFields(AGENT_FIELDS, EXACT),
  abilities: recordSchema(shapeOfFields(ABILITY_FIELDS, EXACT))
    .describe('The jumps and drops that links are generated from.')
    .optional(),
});

const layerSchema = recordSchema({
  id: idSchema.describe('Unique among the layers. Objects name it by this.'),
  name: textSchema.describe('What the editor calls it. Left out, its id.').optional(),
  hidden: flagSchema.describe('Its objects are not shown, but still baked and exported.').optional(),
  locked: flagSchema.describe('Its objects cannot be picked, moved or deleted in the editor.').optional(),
  off: flagSchema.describe('Leaves its objects out of the bake and the exports.').optional(),
});

const bookmarkSchema = recordSchema({
  name: textSchema.describe('What the editor calls it.'),
  target: pointSchema.describe('The point that the camera looks at.'),
  yaw: anyNumber.describe('Degrees. At 0 the camera is on the +Z side of its target.'),
  pitch: numberSchema(-90, 90, '°').describe('Degrees above the horizon.'),
  distance: numberSchema(0.01, MAX_COORDINATE, 'm').describe('Metres from the target.'),
  orthographic: flagSchema.describe('Seen without perspective.').optional(),
  section: anyNumber.describe('Everything above this height is cut away.').optional(),
});

const exportSchema = recordSchema({
  file: idSchema.describe('The file to write, relative to the level.'),
  format: idSchema.describe('As `--format` takes it. Left out, the extension decides.').optional(),
  agent: idSchema.describe('For a format that holds one mesh: whose. Left out, the first.').optional(),
  axes: idSchema.describe("As `--axes` takes them. Left out, the level's own.").optional(),
});

/** The keys that an object of any kind may have, in the order that they are written. */
export const commonShape = {
  id: idSchema.describe('Unique in the level. References and the game use it.'),
  kind: textSchema.describe('What it is, which decides its other fields.'),
  name: textSchema.describe('What the editor calls it. Left out, its id.').optional(),
  prefab: idSchema.describe('The prefab that supplies the fields that are left out.').optional(),
  layer: idSchema.describe('The id of its layer.').optional(),
  hidden: flagSchema.describe('Not shown in the editor, but still baked and exported.').optional(),
  locked: flagSchema.describe('Cannot be picked, moved or deleted in the editor.').optional(),
};

function objectSchema(kind: Kind): z.ZodObject {
  const fields = shapeOfFields(fieldsOf(kind), { ranges: true });
  const schema = recordSchema({ ...commonShape, kind: z.literal(kind.name), ...fields });
  return withIndicesChecked(schema, fieldsOf(kind)).describe(kind.help);
}

export const levelSchema = memoize((kinds: Kinds): z.ZodType =>
  recordSchema({
    $schema: textSchema.describe('Where a text editor finds the JSON Schema.').optional(),
    format: z.literal(LEVEL_FORMAT).describe('Says that this is a level.'),
    version: z.literal(LEVEL_VERSION).describe('The version of the format.'),
    ...shapeOfFields({ seed: SEED_FIELD }, EXACT),
    geometry: listSchema(geometrySchema).describe('The files of level geometry.').optional(),
    agents: listSchema(agentSchema, LEVEL_LIMITS.agents)
      .describe('Who walks the level. Each gets a navmesh, and the first is the default.')
      .optional(),
    bake: recordSchema(shapeOfFields(BAKE_FIELDS, EXACT)).describe('How finely it is baked.').optional(),
    layers: listSchema(layerSchema).describe('Sets of objects that are switched together.').optional(),
    bookmarks: listSchema(bookmarkSchema).describe('Saved views.').optional(),
    exports: listSchema(exportSchema).describe('The files that the game loads.').optional(),
    exportOnSave: flagSchema.describe('The editor writes every export after each save.').optional(),
    objects: listSchema(variantSchema('kind', [...kinds.values()].map(objectSchema)), LEVEL_LIMITS.objects)
      .describe('Everything that is placed in the level.')
      .optional(),
  }),
);
