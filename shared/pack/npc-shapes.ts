import { GRAPH_IDS } from '../search/path-graph.ts';
import type {
  BrainGraph,
  BrainState,
  Call,
  GraphPoint,
  Test,
  Transition,
  TreeNode,
} from '../sim/npcs/brains/graph.ts';
import type { Character, HitLocations, Movement, NpcScenario, Senses } from '../sim/npcs/specs.ts';
import { type ProjectileSpec, TRIGGERS, type WeaponBlast } from '../sim/weapons/specs.ts';
import {
  between,
  flag,
  listOf,
  measure,
  named,
  oneOf,
  optional,
  pairs,
  placed,
  point,
  positive,
  recordOf,
  type ShapesOf,
  signed,
  text,
  tupleOf,
} from './shapes.ts';

/** More would exhaust the memory of the game that loads it. */
const headcount = between(0, 100_000);
const id = optional(text);
const texts = listOf(text);

const character: ShapesOf<Character> = {
  prefab: id,
  agent: text,
  faction: id,
  speed: measure,
  patrol: id,
  start: id,
  color: text,
  health: measure,
  brain: text,
  weapon: id,
  squad: id,
  graph: optional(oneOf(GRAPH_IDS)),
  breaking: optional(measure),
  senses: recordOf<Senses>({
    sightRange: measure,
    sightAngle: measure,
    hearing: measure,
    reaction: measure,
    memory: measure,
    calming: measure,
  }),
  movement: recordOf<Movement>({
    runSpeed: measure,
    acceleration: positive,
    turnRate: positive,
    separation: measure,
    avoidance: measure,
    cohesion: measure,
  }),
  hitLocations: recordOf<HitLocations>({
    head: measure,
    body: measure,
    side: measure,
    arm: measure,
    leg: measure,
    headKills: flag,
    headAbove: measure,
    legsBelow: measure,
    stagger: measure,
    limp: measure,
    shake: measure,
    recovery: measure,
  }),
};

const graphPoint = optional(tupleOf<GraphPoint>(2, signed));
const call: ShapesOf<Call> = { type: text, args: optional(pairs) };
const drawn = { id: text, name: id, at: graphPoint };

const transition = recordOf<Transition>({
  id: text,
  from: id,
  except: optional(texts),
  to: text,
  when: optional(listOf(recordOf<Test>({ ...call, not: optional(flag) }))),
  after: optional(measure),
  delay: optional(measure),
  reason: id,
});

const graph = recordOf<BrainGraph>({
  start: id,
  anyAt: graphPoint,
  states: optional(
    listOf(recordOf<BrainState>({ ...drawn, action: optional(recordOf<Call>(call)), tree: id })),
  ),
  transitions: optional(listOf(transition)),
  nodes: optional(listOf(recordOf<TreeNode>({ ...drawn, ...call, children: optional(texts) }))),
});

export const NPC_SHAPES: { readonly [List in keyof NpcScenario]: ShapesOf<NpcScenario[List][number]> } = {
  npcs: { ...placed, ...character },
  brains: { ...named, blackboard: pairs, graph },
  scripts: { ...named, source: text },
  weapons: {
    ...named,
    damage: measure,
    rate: measure,
    range: measure,
    spread: measure,
    magazine: measure,
    reload: measure,
    burst: measure,
    pause: measure,
    noise: measure,
    trigger: optional(oneOf(TRIGGERS)),
    charge: optional(measure),
    pellets: optional(between(1, 100)),
    force: optional(measure),
    playerSpread: optional(measure),
    spare: optional(measure),
    projectile: optional(recordOf<ProjectileSpec>({ speed: positive, gravity: measure })),
    blast: optional(
      recordOf<WeaponBlast>({ radius: measure, damage: measure, force: measure, ignites: flag }),
    ),
  },
  patrols: { id: text, priority: signed, manning: optional(headcount) },
  factions: { ...named, color: text, allies: texts, neutral: texts },
  squads: { ...named, order: id, goal: id, patrol: id },
  spawners: {
    ...placed,
    count: headcount,
    interval: measure,
    mostAlive: headcount,
    atStart: flag,
    radius: measure,
    character: recordOf(character),
  },
  spawnPoints: { id: text, position: point, rotation: signed, spawner: text },
};
