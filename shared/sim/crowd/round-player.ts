// The player's body is no walker, but walkers go round it and never through it.
import { lengthOf } from '../../geometry/plan.ts';
import { TICK } from '../clock.ts';
import type { Scene } from './scene.ts';

/** Metres that a walker likes to leave as it passes, and within which it starts to turn aside. */
const MARGIN = 0.15;
const NOTICE = 2.5;
/** The share of an overlap that is undone in a tick. */
const STIFFNESS = 0.5;

interface Bearing {
  /** The unit direction to the player, seen from above. */
  readonly x: number;
  readonly z: number;
  /** Metres between the two centres, now and when they touch. */
  readonly away: number;
  readonly touching: number;
}

function bearingOf({ world: { player }, bodies }: Scene, index: number): Bearing | undefined {
  if (!player?.size) return undefined;
  const { positions, radii, heights } = bodies;
  const rise = player.position[1] - positions[3 * index + 1];
  const x = player.position[0] - positions[3 * index];
  const z = player.position[2] - positions[3 * index + 2];
  const away = lengthOf(x, z);
  const touching = radii[index] + player.size.radius;
  if (away > touching + NOTICE || rise >= heights[index] || -rise >= player.size.height) return undefined;
  return away > 0 ? { x: x / away, z: z / away, away, touching } : { x: 1, z: 0, away, touching };
}

/** Bends the wish to the tangent on the nearer side, or else on the side that has room. With neither, it waits. */
export function steerRoundPlayer(scene: Scene, index: number): void {
  const { wish } = scene;
  const bearing = bearingOf(scene, index);
  if (!bearing || wish.speed === 0) return;
  const { x, z, away, touching } = bearing;
  const sine = Math.min(1, (touching + MARGIN) / away);
  const cosine = Math.sqrt(1 - sine * sine);
  if (wish.x * x + wish.z * z <= cosine || wish.reach < away - touching) return;
  const nearer = wish.x * z - wish.z * x > 0 ? 1 : -1;
  const ahead = Math.max(away * cosine, touching);
  for (const side of [nearer, -nearer]) {
    const legX = x * cosine + side * z * sine;
    const legZ = z * cosine - side * x * sine;
    if (scene.isClear(index, legX * ahead, legZ * ahead)) return wish.aim(legX, legZ, wish.speed);
  }
}

/** Takes from a walker's velocity and shove what would carry it into the player, and eases it out of an overlap. */
export function keepOffPlayer(scene: Scene, index: number, pushes: Float64Array): void {
  const bearing = bearingOf(scene, index);
  if (!bearing) return;
  const { x, z, away, touching } = bearing;
  const { velocities, shoves } = scene.bodies;
  let room = Math.max(0, away - touching);
  for (const [motions, seconds] of [
    [velocities, TICK],
    [shoves, TICK],
    [pushes, 1],
  ] as const) {
    const closing = (motions[2 * index] * x + motions[2 * index + 1] * z) * seconds;
    const excess = Math.max(0, closing - room) / seconds;
    motions[2 * index] -= excess * x;
    motions[2 * index + 1] -= excess * z;
    room = Math.max(0, room - Math.max(0, closing));
  }
  const overlap = Math.max(0, touching - away);
  pushes[2 * index] -= STIFFNESS * overlap * x;
  pushes[2 * index + 1] -= STIFFNESS * overlap * z;
}
