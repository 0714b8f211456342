import type { Vec3 } from '../../geometry/vec3.ts';
import type { MarkupValue } from '../../nav/markup.ts';
import type { Move } from '../crowd/contract.ts';
import type { Order } from './order-list.ts';

/** Stand in for an NPC's index. */
export const NOBODY = -1;
export const THE_PLAYER = -2;
/** A tick long before any. It is finite so that it survives JSON. */
export const NEVER = -1e9;

export const ALERT_LEVELS = ['calm', 'suspicious', 'alerted', 'combat'] as const;
export type AlertLevel = (typeof ALERT_LEVELS)[number];

export type Status = 'running' | 'succeeded' | 'failed';

/** What a node of a tree keeps while it runs. It is wiped each time the node starts. */
export interface NodeMemory {
  /** The last thought in which it was left running. */
  runningIn: number;
  /** How it last ended, for a parallel above it. */
  status: Status;
  count: number;
  /** A tick. */
  until: number;
  point: Vec3 | undefined;
}

export type Pairs<Value> = readonly (readonly [key: string, value: Value])[];

/** All that changes about an NPC. Times are ticks. Only `nodes` and `heldSince` are changed in place. */
export interface Mind {
  readonly id: string;
  readonly name: string;
  readonly spawner: string | undefined;
  readonly origin: Vec3;
  health: number;

  /** An index into its brain's states; −1 before its first thought. */
  state: number;
  stateName: string;
  enteredAt: number;
  /** How the state's action or tree last ended. */
  outcome: Status;
  thoughts: number;

  nodes: NodeMemory[];
  /** For each transition of the state, since when its conditions have held. */
  heldSince: number[];
  cooldowns: Pairs<number>;
  blackboard: Pairs<MarkupValue | Vec3>;

  move: Move | undefined;

  /** Whether the crowd has been given a move, or a direction, that has not been taken back. */
  moving: boolean;
  facing: boolean;
  crouching: boolean;
  /** It is running for cover, and its squad should cover it. */
  dashing: boolean;

  group: string | undefined;
  /** The waypoint that it is bound for or stands at. With none, it has finished its group. */
  waypoint: string | undefined;
  /** Where that is in the group; −1 for a start waypoint that is not in it. */
  stop: number;
  direction: number;
  /** The waypoint's command that it is carrying out; −1 on the way there. */
  command: number;
  commandEndsAt: number;
  look: number | undefined;
  /** What a waypoint has changed its speed to. */
  pace: number | undefined;
  /** Where it belongs while it has no patrol. */
  post: Vec3;
  postFacing: number | undefined;
  order: Order | undefined;

  alert: number;
  alertLevel: AlertLevel;
  target: number;
  engagedAt: number;
  seesTarget: boolean;
  /** When it last saw its target, and when it or its squad did. */
  seenAt: number;
  knownAt: number;
  lastKnown: Vec3 | undefined;
  /** When it last got a clue, and what that was. */
  clueAt: number;
  clue: string;
  shotAt: number;
  hurtAt: number;
  limpsUntil: number;
  shakesUntil: number;

  /** Shots since the last reload, and in this burst. */
  spent: number;
  burst: number;
  firesAt: number;
  reloadedAt: number;

  /** An index into the level's cover, or −1. */
  cover: number;
  sheltered: boolean;
  /** It found none, and does not look again until then. */
  noCoverUntil: number;
  noCoverAheadUntil: number;
}

export function newMind(id: string, name: string, origin: Vec3, spawner: string | undefined): Mind {
  return {
    id,
    name,
    spawner,
    origin,
    health: 0,
    state: -1,
    stateName: '',
    enteredAt: 0,
    outcome: 'running',
    thoughts: 0,

    nodes: [],
    heldSince: [],
    cooldowns: [],
    blackboard: [],
    move: undefined,

    moving: false,
    facing: false,
    crouching: false,
    dashing: false,
    group: undefined,
    waypoint: undefined,
    stop: -1,
    direction: 1,
    command: -1,
    commandEndsAt: NEVER,
    look: undefined,
    pace: undefined,
    post: origin,
    postFacing: undefined,
    order: undefined,
    alert: 0,
    alertLevel: 'calm',
    target: NOBODY,
    engagedAt: NEVER,
    seesTarget: false,
    seenAt: NEVER,
    knownAt: NEVER,
    lastKnown: undefined,
    clueAt: NEVER,
    clue: '',
    shotAt: NEVER,
    hurtAt: NEVER,
    limpsUntil: NEVER,
    shakesUntil: NEVER,
    spent: 0,
    burst: 0,
    firesAt: 0,
    reloadedAt: NEVER,
    cover: -1,
    sheltered: false,
    noCoverUntil: NEVER,
    noCoverAheadUntil: NEVER,
  };
}

export function newNodeMemory(): NodeMemory {
  return { runningIn: NEVER, status: 'running', count: 0, until: 0, point: undefined };
}

/** Built on a new mind, so that engines see one shape in all of them. */
export function copyOfMind(mind: Mind): Mind {
  const copy = Object.assign(newMind(mind.id, mind.name, mind.origin, mind.spawner), mind);
  copy.nodes = mind.nodes.map((memory) => Object.assign(newNodeMemory(), memory));
  copy.heldSince = [...mind.heldSince];
  return copy;
}

export function valueIn<Value>(pairs: Pairs<Value>, key: string): Value | undefined {
  for (const pair of pairs) if (pair[0] === key) return pair[1];
  return undefined;
}

/** The same list if nothing changes. */
export function withPair<Value>(pairs: Pairs<Value>, key: string, value: Value): Pairs<Value> {
  const known = valueIn(pairs, key);
  if (known === value) return pairs;
  if (known === undefined) return [...pairs, [key, value]];
  return pairs.map((pair) => (pair[0] === key ? [key, value] : pair));
}
