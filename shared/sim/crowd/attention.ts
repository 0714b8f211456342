// Looking round is most of a walker's work. With room about it, it looks every few ticks and holds its course between.
import { TICK } from '../clock.ts';
import type { NeighbourGrid } from './neighbour-grid.ts';
import type { Scene } from './scene.ts';
import { isUnderWay, NOBODY } from './walker.ts';

const MOST_TICKS = 4;
/** Metres a second by which two may come to close faster than they do now. */
const SURPRISE = 0.8;

/** How far it looks in a tick: not at all, only at those beside it, or ahead, to choose its course. */
export type Attention = 'none' | 'beside' | 'ahead';

/** Gathers the neighbours that a walker heeds in this tick. */
export function attend(scene: Scene, grid: NeighbourGrid, index: number): Attention {
  const { neighbours, world } = scene;
  const walker = scene.walkers[index];
  if (world.tick < walker.glanceTick) {
    neighbours.count = 0;
    return 'none';
  }
  const looksAhead = walker.glanceTick === 0 || (world.tick + index) % MOST_TICKS === 0;
  if (!looksAhead) neighbours.gatherBeside(grid, index);
  else if (walksFreely(scene, index)) neighbours.gatherAhead(grid, index, walker.speed);
  else neighbours.gatherAround(grid, index, walker.speed);
  return looksAhead ? 'ahead' : 'beside';
}

/** It is in no queue, jam or flock, where all who are round it matter. */
function walksFreely({ walkers, manners }: Scene, index: number): boolean {
  const walker = walkers[index];
  const isInFlock = manners[index].cohesion > 0 && walker.spec.flock !== undefined;
  return isUnderWay(walker) && walker.heldTicks === 0 && walker.leader === NOBODY && !isInFlock;
}

/** The tick at which a walker that has just looked round must do so again: before anyone can touch it. */
export function nextGlance({ neighbours, bodies, walkers, world }: Scene, index: number): number {
  const { positions, velocities, radii } = bodies;
  const { heldTicks, leader, post } = walkers[index];
  const isOffPost =
    post !== undefined && (post[0] !== positions[3 * index] || post[2] !== positions[3 * index + 2]);
  // Spread evenly over the ticks.
  let ticks =
    isOffPost || heldTicks > 0 || leader !== NOBODY ? 1 : MOST_TICKS - ((world.tick + index) % MOST_TICKS);
  for (let slot = 0; slot < neighbours.count && ticks > 1; slot++) {
    const other = neighbours.indices[slot];
    const distance = neighbours.distances[slot];
    const approach =
      (velocities[2 * index] - velocities[2 * other]) * neighbours.xs[slot] +
      (velocities[2 * index + 1] - velocities[2 * other + 1]) * neighbours.zs[slot];
    const closing = (approach > 0 ? approach / distance : 0) + SURPRISE;
    const gap = distance - radii[index] - radii[other];
    if (gap < closing * TICK * ticks) ticks = Math.max(1, Math.floor(gap / (closing * TICK)));
  }
  return world.tick + ticks;
}

/** Notes how the wish has been bent away from its intent, which was at `speed`. */
export function noteSwerve(
  { bodies: { intents, swerves }, wish }: Scene,
  index: number,
  speed: number,
): void {
  const share = speed > 0 ? wish.speed / speed : 1;
  const isBent = speed > 0 && (wish.x !== intents[2 * index] || wish.z !== intents[2 * index + 1]);
  swerves[3 * index] = isBent ? wish.x * intents[2 * index] + wish.z * intents[2 * index + 1] : 1;
  swerves[3 * index + 1] = isBent ? wish.x * intents[2 * index + 1] - wish.z * intents[2 * index] : 0;
  swerves[3 * index + 2] = share;
}

/** Bends the wish as it was when the walker last looked round. */
export function holdSwerve({ bodies: { swerves }, wish }: Scene, index: number): void {
  const { x, z } = wish;
  wish.x = x * swerves[3 * index] + z * swerves[3 * index + 1];
  wish.z = z * swerves[3 * index] - x * swerves[3 * index + 1];
  wish.speed *= swerves[3 * index + 2];
}
