// Watches a simulation, and keeps what animation needs of its past: strides, eased postures, the last hit.
import { cosDegrees, rotateByYaw, sinDegrees } from '../../geometry/angles.ts';
import { add, distance, pointAt, raised, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { meshOfAgent } from '../../nav/nav-data.ts';
import type { LinkView } from '../crowd/contract.ts';
import type { SimEvent } from '../events.ts';
import { PLAYER } from '../inputs.ts';
import { NEVER } from '../npcs/mind.ts';
import { CROUCH, EYES } from '../npcs/stature.ts';
import type { PlayerView } from '../player/contract.ts';
import { bodySettingsOf } from '../player/specs.ts';
import { isAirborne } from '../traversals.ts';
import type { World } from '../world.ts';
import { type Bearing, followMotion, startMotion } from './follow.ts';
import { HIT_LOCATIONS, MOTION, MOTION_SIZE, type MotionFrame } from './layout.ts';

const NO_ROWS = new Float32Array(0);
/** Metres over the ground at which a fall must be clear, and that it needs. */
const FALL_HEIGHT = 0.4;
const FALL_LENGTH = 1.4;

/** Rows are never changed once their tick is over, so a snapshot shares them. */
export type MotionState = Pick<MotionFrame, 'npcs' | 'player'>;

export class Motions {
  frame: MotionFrame = { npcs: NO_ROWS, npcsBefore: NO_ROWS, player: NO_ROWS, playerBefore: NO_ROWS };
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.step();
  }

  /** Call it after each step of the simulation. */
  step(): void {
    const { world } = this;
    const { npcs: npcsBefore, player: playerBefore } = this.frame;
    const npcs = new Float32Array(MOTION_SIZE * world.npcs.count);
    npcs.set(npcsBefore);
    for (let npc = 0, at = 0; at < npcs.length; npc++, at += MOTION_SIZE) {
      if (at >= npcsBefore.length) startMotion(npcs, at, bearingOf(world, npc));
      else if (npcs[at + MOTION.diedAt] === NEVER) followMotion(npcs, at, bearingOf(world, npc));
    }
    const player = this.followPlayer(playerBefore);
    for (const event of world.events) {
      const npc = world.npcs.indexOf(event.object);
      if (npc >= 0) this.note(npcs, MOTION_SIZE * npc, event);
      else if (event.object === PLAYER && player.length > 0) this.note(player, 0, event);
    }
    this.frame = { npcs, npcsBefore, player, playerBefore };
  }

  snapshot(): MotionState {
    return { npcs: this.frame.npcs, player: this.frame.player };
  }

  restore({ npcs, player }: MotionState): void {
    this.frame = { npcs, npcsBefore: npcs, player, playerBefore: player };
  }

  private followPlayer(before: Float32Array): Float32Array {
    const body = this.world.body.view();
    if (!body) return NO_ROWS;
    const wasAlive = before[MOTION.diedAt] === NEVER;
    if (!wasAlive && before.length > 0 && body.health <= 0) return before.slice();
    const row = wasAlive ? before.slice() : new Float32Array(MOTION_SIZE);
    (wasAlive ? followMotion : startMotion)(row, 0, bearingOfPlayer(this.world, body));
    return row;
  }

  private note(rows: Float32Array, at: number, { type, location = 'body', direction }: SimEvent): void {
    const { tick } = this.world;
    if (type === 'fired') rows[at + MOTION.firedAt] = tick;
    if (type !== 'hit' && type !== 'died') return;
    const push = direction ?? [-rows[at + MOTION.headingX], 0, -rows[at + MOTION.headingZ]];
    const [x, , z] = type === 'died' ? this.clearFall(pointAt(rows.subarray(at), 0), push) : push;
    rows[at + (type === 'hit' ? MOTION.hitAt : MOTION.diedAt)] = tick;
    rows[at + MOTION.hitLocation] = HIT_LOCATIONS.indexOf(location);
    rows[at + MOTION.pushX] = x;
    rows[at + MOTION.pushZ] = z;
  }

  /** The way that it was pushed, or another if it would fall through a wall. */
  private clearFall(feet: Vec3, push: Vec3): Vec3 {
    const [x, , z] = push;
    const knees = raised(feet, FALL_HEIGHT);
    const ways: Vec3[] = [push, [z, 0, -x], [-z, 0, x], [-x, 0, -z]];
    return ways.find((way) => this.world.sight.isClear(knees, add(knees, scale(way, FALL_LENGTH)))) ?? push;
  }
}

function climbOf({ phase, from, to }: LinkView): Bearing['climb'] {
  if (phase !== 'up' && phase !== 'down') return undefined;
  return { top: Math.max(from[1], to[1]), isDown: phase === 'down' };
}

function bearingOfPlayer({ stage }: World, body: PlayerView): Bearing {
  const { position, yaw, pitch, crouching, grounded, climb, weapon } = body;
  return {
    position,
    headingX: sinDegrees(yaw),
    headingZ: cosDegrees(yaw),
    height: bodySettingsOf(stage).height,
    crouching,
    aiming: weapon !== undefined && !climb,
    gaze: rotateByYaw([0, sinDegrees(pitch), cosDegrees(pitch)], yaw),
    airborne: !grounded && !climb,
    climb,
  };
}

function bearingOf({ npcs, crowd, stage }: World, npc: number): Bearing {
  const { agent, crouching, aiming, lookAt, link } = npcs.view(npc);
  const { height } = meshOfAgent(stage, agent).agent;
  const position = pointAt(crowd.positions, npc);
  return {
    position,
    headingX: crowd.headings[2 * npc],
    headingZ: crowd.headings[2 * npc + 1],
    height,
    crouching,
    aiming,
    gaze: lookAt && directionTo(raised(position, height * EYES * (crouching ? CROUCH : 1)), lookAt),
    airborne: link !== undefined && isAirborne(link.traversal),
    climb: link && climbOf(link),
  };
}

function directionTo(from: Vec3, to: Vec3): Vec3 | undefined {
  const away = distance(from, to);
  return away > 0 ? scale(subtract(to, from), 1 / away) : undefined;
}
