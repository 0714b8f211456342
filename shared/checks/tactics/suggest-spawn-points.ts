import { rotateByYaw } from '../../geometry/angles.ts';
import { headingTo, movedAlong } from '../../geometry/outline.ts';
import { distance, raised, type Vec3 } from '../../geometry/vec3.ts';
import { EYES } from '../../sim/npcs/stature.ts';
import type { Stage } from '../../sim/scenario.ts';
import { tidy } from '../figures.ts';
import { sampleGround, type Terrain, terrainOf, yawAlong } from './terrain.ts';
import { isSeen } from './visibility.ts';

export interface SpawnWish {
  /** There must be a way from each point to here, and each faces it. Usually the spawner. */
  readonly goal: Vec3;
  readonly count: number;
  /** Metres from the goal. Omitted: anywhere. */
  readonly radius?: number;
  /** The least metres between two points, and from any of `hiddenFrom`. */
  readonly spacing: number;
  /** The feet of those who must not see anyone appear. */
  readonly hiddenFrom: readonly Vec3[];
  /** Points that are there already, to keep away from. */
  readonly taken?: readonly Vec3[];
}

/** The fields of a `spawn-point`. */
export interface SuggestedSpawnPoint {
  readonly position: Vec3;
  readonly rotation: number;
}

const MOST_CELLS = 10_000;

/** Its shoulders too, so that no sliver of it shows round a corner. */
function isHidden(terrain: Terrain, feet: Vec3, watcher: Vec3): boolean {
  const { height, radius } = terrain.agent;
  const eyes = raised(watcher, height * EYES);
  const across = rotateByYaw(headingTo(watcher, feet), 90);
  return [0, -radius, radius].every(
    (aside) => !isSeen(terrain, eyes, movedAlong(feet, across, aside), height),
  );
}

/** Each is as far as can be from those before it. There are fewer than asked for if no more fit. */
export function suggestSpawnPoints(
  stage: Stage,
  agent: string | undefined,
  wish: SpawnWish,
): SuggestedSpawnPoint[] {
  const { goal, count, radius = Infinity, spacing, hiddenFrom, taken = [] } = wish;
  const terrain = terrainOf(stage, agent);
  const { locator, regions } = terrain.map;
  const end = locator.nearest(goal);
  if (!end) return [];
  const gapTo = (places: readonly Vec3[], point: Vec3): number =>
    places.reduce((least, place) => Math.min(least, distance(place, point)), Infinity);
  const candidates = sampleGround(terrain, goal, radius, MOST_CELLS)
    .points.filter(
      ({ polygon, position }) =>
        regions.leads(polygon, end.polygon) && gapTo(hiddenFrom, position) >= spacing,
    )
    .map(({ position }) => ({ position: tidy(position), gap: gapTo(taken, position) }))
    .filter(({ position }) => hiddenFrom.every((watcher) => isHidden(terrain, position, watcher)))
    .sort((a, b) => distance(a.position, goal) - distance(b.position, goal));

  const chosen: SuggestedSpawnPoint[] = [];
  while (chosen.length < count && candidates.length > 0) {
    const { position, gap } = candidates.reduce((best, next) => (next.gap > best.gap ? next : best));
    if (gap < spacing || gap === 0) break;
    chosen.push({ position, rotation: yawAlong(headingTo(position, goal)) });
    for (const other of candidates) other.gap = Math.min(other.gap, distance(other.position, position));
  }
  return chosen;
}
