// What an NPC is. A spawner has the same fields, for those that it makes.
import type { Field, NumberField, RecordField } from '../level/fields.ts';
import { GRAPH_IDS } from '../search/path-graph.ts';
import { SHOULDERS } from '../sim/npcs/stature.ts';
import { BUILT_IN_BRAINS, BUILT_IN_WEAPONS } from './built-in-minds.ts';
import * as common from './common-fields.ts';
import { quantity } from './quantity.ts';

/** Stands in the Weapon field for none at all, since an empty field means the usual one. */
export const UNARMED = 'unarmed';

const weight = (label: string, help: string, fallback: number): NumberField =>
  quantity(label, `${help} 0 switches it off.`, '×', [0, 10, 0.1], fallback);
const damageShare = (label: string, place: string, fallback: number): NumberField =>
  quantity(label, `Multiplies the damage of a hit to ${place}.`, '×', [0, 1000, 0.1], fallback);

const senses: RecordField = {
  type: 'record',
  label: 'Own senses',
  help: 'How it sees, hears and remembers. Left out, each has its default.',
  fields: {
    sightRange: quantity('Sight range', 'How far it sees.', 'm', [0, 1000, 1], 25),
    sightAngle: quantity('Sight angle', 'Its view cone, from edge to edge.', '°', [0, 360, 5], 120),
    hearing: quantity('Hearing', 'Multiplies how far a noise carries to it.', '×', [0, 10, 0.1], 1),
    reaction: quantity('Reaction', 'Time to be sure of an enemy at half its range.', 's', [0, 60, 0.1], 1),
    memory: quantity('Memory', 'How long it keeps a target that it cannot see.', 's', [0, 3600, 1], 10),
    calming: quantity('Calming', 'Time for its alert to fall from full to none.', 's', [0, 3600, 1], 30),
  },
};

const movement: RecordField = {
  type: 'record',
  label: 'Own movement',
  help: 'How it runs, turns and steers. Left out, each has its default.',
  fields: {
    runSpeed: quantity('Run speed', 'Its speed in a hurry, if above its walk.', 'm/s', [0, 1000, 0.1], 4),
    acceleration: quantity('Acceleration', 'How fast it speeds up and brakes.', 'm/s²', [0.1, 1000, 0.5], 8),
    turnRate: quantity('Turn rate', 'How fast it turns.', '°/s', [1, 3600, 15], 360),
    separation: weight('Separation', 'How strongly it keeps its distance from others.', 1),
    avoidance: weight('Avoidance', 'How strongly it steers round those in its way.', 1),
    cohesion: weight('Cohesion', 'How strongly it keeps with its squad.', 0),
  },
};

const hitLocations: RecordField = {
  type: 'record',
  label: 'Own hit locations',
  help: 'What a hit does, by where it lands. Left out, each has its default.',
  fields: {
    headKills: { type: 'boolean', label: 'Head kills', help: 'Any hit to the head kills.', default: true },
    head: damageShare('Head', 'the head, where that does not kill', 3),
    body: damageShare('Body', 'the chest or back', 1),
    side: damageShare('Side', 'a side', 1),
    arm: damageShare('Arm', 'an arm', 0.5),
    leg: damageShare('Leg', 'a leg', 0.5),
    headAbove: quantity(
      'Head above',
      'The share of its height where its head starts.',
      '×',
      [0, 1, 0.01],
      SHOULDERS,
    ),
    legsBelow: quantity('Legs below', 'The share of its height where its legs end.', '×', [0, 1, 0.01], 0.45),
    stagger: quantity('Stagger', 'The push of a hit to the body or a side.', 'm/s', [0, 20, 0.1], 2.5),
    limp: quantity('Limp', 'Multiplies its speed after a hit to a leg.', '×', [0, 1, 0.05], 0.5),
    shake: quantity('Shake', 'Multiplies its spread after a hit to an arm.', '×', [1, 20, 0.25], 2),
    recovery: quantity('Recovery', 'How long a limp or a shake lasts.', 's', [0, 86_400, 1], 15),
  },
};

export const CHARACTER_FIELDS = {
  patrol: { type: 'reference', kind: 'group', label: 'Group', help: 'The group that it patrols.' },
  start: {
    type: 'reference',
    kind: 'waypoint',
    onRouteOf: 'patrol',
    label: 'Start waypoint',
    help: "The waypoint that it walks to first. Left out, it is the group's first.",
  },
  speed: common.speed,
  faction: {
    type: 'text',
    names: 'faction',
    label: 'Faction',
    help: 'Its side. With none, it is neutral to all.',
  },
  squad: {
    type: 'reference',
    kind: 'squad',
    inPrefabs: true,
    label: 'Squad',
    help: 'Those that it shares orders and sightings with.',
  },
  brain: {
    type: 'reference',
    kind: 'brain',
    inPrefabs: true,
    builtIn: [...BUILT_IN_BRAINS.keys()],
    label: 'Brain',
    help: 'What decides for it. Left out, it is a guard if it has a faction, and else a patroller.',
  },
  weapon: {
    type: 'reference',
    kind: 'weapon',
    inPrefabs: true,
    builtIn: [...BUILT_IN_WEAPONS.keys(), UNARMED],
    label: 'Weapon',
    help: 'What it fights with. Left out, a rifle if it has a faction, and else nothing.',
  },
  health: quantity('Health', 'The damage that kills it.', 'hp', [1, 1_000_000_000, 5], 100),
  breaking: quantity(
    'Breaks through',
    'The damage that it does to a destructible in its way. At 0 it goes round.',
    'hp/s',
    [0, 1_000_000_000, 5],
    0,
  ),
  agent: { type: 'agent', label: 'Agent', help: 'The agent whose mesh it walks on. Left out, the first.' },
  graph: {
    type: 'choice',
    label: 'Graph',
    help: 'What its paths are found on: the navmesh, the grid with its paint, or the waypoint graph.',
    options: GRAPH_IDS,
    default: 'mesh',
  },
  color: common.color('#c792ff'),
  model: {
    type: 'file',
    rigged: true,
    label: 'Model',
    help: 'A rigged .glb or .gltf with its clips. Left out, it is the mannequin.',
  },
  rig: {
    type: 'rig',
    label: 'Rig',
    help: "Corrections to the model's clips, bones and meshes, as the Characters page makes them.",
  },
  senses,
  movement,
  hitLocations,
} as const satisfies Record<string, Field>;
