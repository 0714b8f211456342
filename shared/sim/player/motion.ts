// One tick of the body's own movement.
import { clamp } from '../../base/values.ts';
import { cosDegrees, rotateByYaw } from '../../geometry/angles.ts';
import { add, length, raised, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { TICK } from '../clock.ts';
import { EYES } from '../npcs/stature.ts';
import type { Capsule } from './capsule.ts';
import { fly, type Progress, type Terrain, walk } from './footwork.ts';
import { capsuleOf, type Self } from './state.ts';
import { boundsAround, bystandersNear, facetsWithin } from './surroundings.ts';
import { deflected, sweep } from './sweep.ts';

/** Ticks. A jump that is asked for just before landing still happens. */
const JUMP_PATIENCE = 3;
/** Metres a second. */
const FASTEST_FALL = 55;
const MOST_STRIDES = 16;
/** The share of the way to their proper height that the eyes go in a tick. */
const EYE_EASING = 0.4;
/** Of the body's height: where the eyes of the dead lie. */
const FALLEN_EYES = 0.15;

/** What came of a tick, for those who listen. */
export interface Movement {
  readonly jumped: boolean;
  /** The speed of the fall that ended. */
  readonly landedAt?: number;
}

/** With all that the capsule could touch on a way of some length, steps included. */
export function terrainAround(
  { world, settings }: Omit<Self, 'state'>,
  capsule: Capsule,
  feet: Vec3,
  way: number,
): Terrain {
  const { climb, slope, radius, height } = settings;
  const leastFlatness = cosDegrees(slope) - 1e-4;
  const reach = 2 * radius + way + 0.05;
  const { min, max } = boundsAround(feet, height, reach);
  const rise = climb + way / leastFlatness;
  const bounds = { min: raised(min, -rise), max: raised(max, rise) };
  const obstacles = [
    ...facetsWithin(world, bounds, raised(feet, radius)),
    ...bystandersNear(world, feet, reach),
  ];
  return { capsule, obstacles, climb, leastFlatness };
}

export function moveBody(self: Self): Movement {
  const { state, settings } = self;
  state.positionBefore = state.position;
  state.eyesBefore = state.eyes;
  crouchOrStand(self);
  accelerate(self);
  const jumped = jump(self);
  const wasGrounded = state.floor !== undefined;
  const [x, rising, z] = state.velocity;
  if (wasGrounded) stride(self);
  else {
    const falling = Math.max(rising - settings.gravity * TICK, -FASTEST_FALL);
    state.velocity = [x, falling, z];
    drift(self, scale([x, (rising + falling) / 2, z], TICK));
  }
  easeEyes(self, wasGrounded);
  return { jumped, landedAt: !wasGrounded && state.floor !== undefined ? Math.max(0, -rising) : undefined };
}

function crouchOrStand(self: Self): void {
  const { state, settings } = self;
  if (state.held.includes('crouch')) state.crouching = true;
  else if (state.crouching) {
    const capsule = capsuleOf(settings, true);
    const terrain = terrainAround(self, capsule, state.position, 0);
    state.crouching = !!sweep(terrain, state.position, [0, settings.height - capsule.height, 0]).stoppedBy;
  }
}

function topSpeedOf({ state, settings }: Self): number {
  if (state.crouching) return settings.crouchSpeed;
  return state.held.includes('run') ? settings.runSpeed : settings.walkSpeed;
}

function accelerate(self: Self): void {
  const { state, settings } = self;
  const [right, forward] = state.move;
  // Facing +Z, the right hand is toward −X.
  const heading = rotateByYaw([-right, 0, forward], state.yaw);
  const effort = length(heading);
  const wish = scale(heading, topSpeedOf(self) / Math.max(1, effort));
  const change = subtract(wish, [state.velocity[0], 0, state.velocity[2]]);
  let rate = effort > 0 ? settings.acceleration : settings.friction;
  if (state.floor === undefined) rate = effort > 0 ? settings.acceleration * settings.airControl : 0;
  const needed = length(change);
  if (needed > 0) state.velocity = add(state.velocity, scale(change, Math.min(1, (rate * TICK) / needed)));
}

function jump({ state, settings }: Self): boolean {
  state.jumpWaits = state.actions.includes('jump') ? JUMP_PATIENCE : Math.max(0, state.jumpWaits - 1);
  if (state.jumpWaits === 0 || state.floor === undefined || settings.jumpHeight === 0) return false;
  // Rolling over an edge, the feet are below the floor that the jump is measured from.
  const height = settings.jumpHeight + clamp(state.floor - state.position[1], 0, settings.radius);
  state.velocity = [state.velocity[0], Math.sqrt(2 * settings.gravity * height), state.velocity[2]];
  state.floor = undefined;
  state.jumpWaits = 0;
  return true;
}

/** In strides no longer than its radius, so that it follows the ground at any speed. */
function stride(self: Self): void {
  const { state, settings } = self;
  const capsule = capsuleOf(settings, state.crouching);
  const strides = clamp(Math.ceil((length(state.velocity) * TICK) / capsule.radius), 1, MOST_STRIDES);
  for (let taken = 0; taken < strides; taken++) {
    const way = scale(state.velocity, TICK / strides);
    if (state.floor === undefined) drift(self, way);
    else
      arrive(
        self,
        walk(terrainAround(self, capsule, state.position, length(way)), state.position, state.floor, way),
      );
  }
}

function drift(self: Self, way: Vec3): void {
  const { state, settings } = self;
  const terrain = terrainAround(self, capsuleOf(settings, state.crouching), state.position, length(way));
  arrive(self, fly(terrain, state.position, way));
}

function arrive({ state }: Self, { feet, floor, walls }: Progress): void {
  const [x, y, z] = state.velocity;
  const kept = deflected([x, floor === undefined ? y : 0, z], walls);
  state.position = feet;
  state.floor = floor;
  state.velocity = floor === undefined ? kept : [kept[0], 0, kept[2]];
}

function easeEyes({ state, settings }: Self, wasGrounded: boolean): void {
  const { height } = capsuleOf(settings, state.crouching);
  const proper = state.health > 0 ? EYES * height : FALLEN_EYES * settings.height;
  const climbed = wasGrounded ? state.position[1] - state.positionBefore[1] : 0;
  const lagging = state.eyes - clamp(climbed, -settings.climb, settings.climb);
  const eased = Math.abs(proper - lagging) < 1e-3 ? proper : lagging + EYE_EASING * (proper - lagging);
  // Going down stairs they must not be left above the head, where a ceiling may be.
  state.eyes = clamp(eased, Math.min(proper, settings.radius), Math.max(state.eyes, (proper + height) / 2));
}
