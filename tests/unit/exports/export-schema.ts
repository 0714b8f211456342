// The published schema of the JSON export. A test holds the exporter to it, with no field left over.
import { z } from 'zod';
import { JSON_FORMAT, JSON_VERSION } from '#shared/formats/json/exporter.ts';
import { AXES } from '#shared/formats/writing/axes.ts';
import { COVER_HEIGHTS, GROUP_MODES, ITEM_TYPES, PEEK_SIDES } from '#shared/nav/markup.ts';
import { published } from '../level/json-schemas.ts';

const point = z.tuple([z.number(), z.number(), z.number()]);
const index = z.int().min(0);
const value = z.union([z.string(), z.number(), z.boolean()]);
const triangles = z.array(index).describe("Indices into the mesh's triangles.");
const size = point.describe('Along its own x, y and z.');

const named = { id: z.string(), name: z.string().describe('Empty when the designer gave none.') };
const placed = {
  ...named,
  position: point.describe('The centre of its base.'),
  rotation: z
    .number()
    .describe('Degrees. With Y up, 0 faces +Z and 90 faces +X. With Z up, 0 faces +X and 90 faces +Y.'),
};

const listOf = (shape: z.ZodRawShape) => z.array(z.object(shape));

const meshes = listOf({
  agent: z.object({
    id: z.string(),
    radius: z.number(),
    height: z.number(),
    climb: z.number(),
    slope: z.number(),
  }),
  areas: listOf({
    ...named,
    color: z.string(),
    cost: z.number().describe('Multiplies the distance walked.'),
    triangles,
  }),
  blockers: listOf({
    id: z.string().describe('Of a destructible or a gate.'),
    open: z.boolean().describe('How it starts. A triangle is closed while any blocker over it is.'),
    triangles,
  }),
  links: listOf({
    id: z.string(),
    from: point,
    to: point,
    traversal: z.string(),
    twoWay: z.boolean(),
    cost: z.number().describe('Multiplies the straight distance between its ends.'),
    animation: z.string(),
  }),
  vertices: z.array(point),
  triangles: z
    .array(z.tuple([index, index, index]))
    .describe('Neighbours share two vertices. (b − a) × (c − a) points up, in the axes of the file.'),
});

export const exportSchema = z.object({
  format: z.literal(JSON_FORMAT),
  version: z.literal(JSON_VERSION),
  axes: z.object({
    preset: z.enum(AXES.map(({ id }) => id)),
    up: z.enum(['y', 'z']),
    handedness: z.enum(['left', 'right']),
    unitsPerMetre: z.number(),
  }),
  waypoints: listOf({
    ...placed,
    tags: z.array(z.string()),
    info: z.record(z.string(), value),
    commands: z
      .array(z.object({ do: z.string() }).catchall(value))
      .describe('As in the level: its axes, and metres.'),
  }),
  groups: listOf({ ...named, mode: z.enum(GROUP_MODES), waypoints: z.array(z.string()) }),
  npcs: listOf({
    ...placed,
    prefab: z.string().optional(),
    agent: z.string(),
    faction: z.string().optional(),
    speed: z.number().describe('Units a second.'),
    patrol: z.string().describe('The id of a group.').optional(),
    start: z.string().describe('The id of a waypoint.').optional(),
  }),
  destructibles: listOf({
    ...placed,
    prefab: z.string(),
    size,
    health: z.number(),
    flammable: z.boolean(),
    blast: z.object({ radius: z.number(), damage: z.number() }).optional(),
  }),
  cover: listOf({
    ...placed,
    height: z.enum(COVER_HEIGHTS),
    peek: z.array(z.enum(PEEK_SIDES)),
    object: z.string().describe('The destructible or gate that gives the cover.').optional(),
  }),
  gates: listOf({
    ...placed,
    size,
    open: z.boolean(),
    key: z.string().describe('The id of the pickup that unlocks it.').optional(),
  }),
  pickups: listOf({
    ...placed,
    item: z.enum(ITEM_TYPES),
    weapon: z.string().describe('The id of the weapon that it is, or that its ammunition fits.').optional(),
    amount: z.number().describe('Shots, or points of health. Left out, two magazines or 25.').optional(),
    text: z.string(),
    respawn: z.number().describe('Seconds until it is back.').optional(),
    holder: z.string().describe('The destructible or NPC that leaves it behind.').optional(),
  }),
  scenario: z
    .record(z.string(), z.array(z.record(z.string(), z.unknown())))
    .describe(
      "Brains, weapons, spawners, wiring and the rest, as the simulation takes them: the level's axes, and metres.",
    ),
  meshes: meshes.describe('One for each agent. The first is the default.'),
});

export const EXPORT_JSON_SCHEMA = published('Navwright JSON export', exportSchema);
