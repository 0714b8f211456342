// What a `tune` input may carry: entries as the level compiles them. Checked here is what a run cannot do without.
import { z } from 'zod';
import { brain } from '../kinds/brain.ts';
import {
  idSchema,
  listSchema,
  pointSchema,
  recordSchema,
  shapeOfFields,
  textSchema,
} from '../level/field-schema.ts';
import type { NpcScenario } from '../sim/npcs/specs.ts';

type Shape = Record<string, z.ZodType>;

function numbers(...keys: string[]): Shape {
  return Object.fromEntries(keys.map((key) => [key, z.number({ error: 'must be a number' })]));
}

const CHARACTER: Shape = {
  ...numbers('speed', 'health'),
  brain: idSchema,
  color: textSchema,
  senses: recordSchema(numbers('sightRange', 'sightAngle', 'hearing', 'reaction', 'memory', 'calming')),
  movement: recordSchema(
    numbers('runSpeed', 'acceleration', 'turnRate', 'separation', 'avoidance', 'cohesion'),
  ),
  hitLocations: recordSchema(numbers('head', 'body', 'side', 'arm', 'leg', 'headAbove', 'legsBelow')),
};

const { graph: GRAPH } = shapeOfFields(brain.fields, { ranges: false });

const PLACE: Shape = { position: pointSchema, ...numbers('rotation') };

const ENTRIES: Readonly<Record<keyof NpcScenario, Shape>> = {
  npcs: { ...PLACE, ...CHARACTER },
  brains: { blackboard: recordSchema({}), graph: GRAPH.nonoptional({ error: 'must be a graph in { }' }) },
  weapons: numbers('damage', 'rate', 'range', 'spread', 'magazine', 'reload', 'burst', 'pause', 'noise'),
  patrols: numbers('priority'),
  factions: { color: textSchema, allies: listSchema(textSchema), neutral: listSchema(textSchema) },
  squads: {},
  spawners: {
    ...PLACE,
    ...numbers('count', 'interval', 'mostAlive', 'radius'),
    character: recordSchema(CHARACTER),
  },
  spawnPoints: { ...PLACE, spawner: idSchema },
};

const lists = Object.entries(ENTRIES).map(([name, shape]): [string, z.ZodType] => [
  name,
  listSchema(recordSchema({ id: idSchema, ...shape })).optional(),
]);

export const TUNING_SCHEMA = z.strictObject(Object.fromEntries(lists), {
  error: `must be an object with some of the lists ${Object.keys(ENTRIES).join(', ')}`,
});
