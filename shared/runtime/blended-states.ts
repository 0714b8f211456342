// What a game draws. A frame falls between two ticks: `share` is how far, from 0 to 1.
import { distance, lerp, pointAt, type Vec3 } from '../geometry/vec3.ts';
import type { BirdView } from '../sim/flocks/contract.ts';
import type { NpcView } from '../sim/npcs/contract.ts';
import type { PlayerView, ProjectileView } from '../sim/player/contract.ts';
import { type Poses, posesOf } from '../sim/recording/frame.ts';
import type { Simulation } from '../sim/simulation.ts';
import { LONGEST_STEP } from '../sim/traversals.ts';

interface Posed {
  /** Of its feet. */
  readonly position: Vec3;
  /** Yaw in degrees: 0 faces +Z and 90 faces +X. */
  readonly rotation: number;
}

export interface NpcState extends NpcView, Posed {
  /** Metres a second over the ground, to match an animation to. */
  readonly speed: number;
}

export interface BirdState extends Pick<BirdView, 'flock' | 'activity' | 'since'>, Posed {}

export interface PlayerState extends Omit<PlayerView, 'positionBefore' | 'eyesBefore'> {
  /** Its share of `fullHealth`, from 0 to 1, as for NPCs and destructibles. */
  readonly health: number;
}

export type ProjectileState = Omit<ProjectileView, 'positionBefore'>;

/** It is only drawn, so engines may differ in its last bits. */
function yawBetween(before: Vec3, now: Vec3, share: number): number {
  const [x, , z] = lerp(before, now, share);
  return (Math.atan2(x, z) * 180) / Math.PI;
}

function headingOf({ headings }: Poses, npc: number): Vec3 {
  return [headings[2 * npc], 0, headings[2 * npc + 1]];
}

export function npcStatesOf(run: Simulation, posesBefore: Poses, share: number): NpcState[] {
  const { npcs, crowd } = run;
  const now = posesOf(run);
  return Array.from({ length: npcs.count }, (_, npc) => {
    const isNew = 3 * npc >= posesBefore.positions.length;
    const position = pointAt(now.positions, npc);
    const hasWalked = !isNew && distance(pointAt(posesBefore.positions, npc), position) <= LONGEST_STEP;
    const before = hasWalked ? posesBefore : now;
    return {
      ...npcs.view(npc),
      position: lerp(pointAt(before.positions, npc), position, share),
      rotation: yawBetween(headingOf(before, npc), headingOf(now, npc), share),
      speed: Math.hypot(crowd.velocities[2 * npc], crowd.velocities[2 * npc + 1]),
    };
  });
}

export function birdStateOf(bird: BirdView, share: number): BirdState {
  const { flock, activity, since } = bird;
  const position = lerp(bird.positionBefore, bird.position, share);
  return { flock, activity, since, position, rotation: yawBetween(bird.headingBefore, bird.heading, share) };
}

export function playerStateOf(view: PlayerView, share: number): PlayerState {
  const { position, positionBefore, eyes, eyesBefore, health, ...rest } = view;
  return {
    ...rest,
    health: health / view.fullHealth,
    position: lerp(positionBefore, position, share),
    eyes: eyesBefore + share * (eyes - eyesBefore),
  };
}

export function projectileStateOf(projectile: ProjectileView, share: number): ProjectileState {
  return { weapon: projectile.weapon, position: lerp(projectile.positionBefore, projectile.position, share) };
}
