import type { Vec3 } from '../geometry/vec3.ts';
import { ITEM_TYPES } from '../nav/markup.ts';
import type { ItemScenario } from '../sim/items/specs.ts';
import { type BlastSpec, type PropScenario, WIRE_ACTIONS, WIRE_SIGNALS } from '../sim/props/specs.ts';
import {
  flag,
  listOf,
  measure,
  named,
  oneOf,
  optional,
  placed,
  point,
  recordOf,
  type ShapesOf,
  signed,
  text,
  tupleOf,
} from './shapes.ts';

const box = { ...placed, size: tupleOf<Vec3>(3, measure) };
const blast = recordOf<BlastSpec>({
  radius: measure,
  damage: measure,
  force: measure,
  fuse: measure,
  ignites: flag,
});

type Lists = PropScenario & ItemScenario;

export const PROP_SHAPES: { readonly [List in keyof Lists]: ShapesOf<Lists[List][number]> } = {
  destructibles: {
    ...box,
    prefab: text,
    health: measure,
    flammable: flag,
    blast: optional(blast),
    shape: oneOf(['box', 'cylinder']),
    color: text,
    model: optional(text),
    brokenModel: optional(text),
    pieces: measure,
    fractureSeed: signed,
    opaque: flag,
    impact: optional(measure),
    ignitionTime: measure,
    burnTime: measure,
    fireSpeed: measure,
    fireReach: measure,
    fireDamage: measure,
    drops: listOf(text),
  },
  gates: { ...box, open: flag, key: optional(text), byHand: optional(flag), opaque: flag, color: text },
  fires: {
    ...box,
    lit: flag,
    reach: measure,
    damage: measure,
    burnTime: optional(measure),
    color: text,
    flames: measure,
    smoke: measure,
    smokeColor: text,
    light: measure,
    lightRange: measure,
    flicker: measure,
  },
  switches: { ...placed, reach: measure, usedByNpcs: flag },
  triggers: box,
  timers: { ...named, position: point, seconds: measure, repeat: flag, running: flag },
  pickups: {
    ...placed,
    item: oneOf(ITEM_TYPES),
    weapon: optional(text),
    amount: optional(measure),
    text,
    respawn: optional(measure),
    holder: optional(text),
    color: text,
  },
  wires: {
    ...named,
    source: text,
    on: oneOf(WIRE_SIGNALS),
    target: text,
    do: oneOf(WIRE_ACTIONS),
    delay: measure,
    once: flag,
    by: oneOf(['anyone', 'player', 'npcs']),
    faction: optional(text),
    amount: optional(measure),
    order: text,
    place: optional(text),
    group: optional(text),
    function: optional(text),
  },
};
