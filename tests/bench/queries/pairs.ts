import { seededRandom, type Random } from '#shared/geometry/random.ts';
import type { MeshPoint, Pathfinder } from '#shared/search/pathfinder.ts';
import { groundHeight } from '../town.ts';
import type { Pair } from './contender.ts';

export const PAIRS = 1000;
export const TOWN_SIDE = 500;

export function townPairs(pathfinder: Pathfinder): Pair[] {
  return reachablePairs(pathfinder, (random) => {
    const [x, z] = [TOWN_SIDE * random(), TOWN_SIDE * random()];
    return pathfinder.nearestPoint([x, groundHeight(x, z), z]);
  });
}

export function reachablePairs(
  pathfinder: Pathfinder,
  pick: (random: Random) => MeshPoint | undefined,
): Pair[] {
  const random = seededRandom(1);
  const pairs: Pair[] = [];
  while (pairs.length < PAIRS) {
    const [from, to] = [pick(random), pick(random)];
    if (from && to && pathfinder.canReach(from.polygon, to.polygon)) pairs.push([from.position, to.position]);
  }
  return pairs;
}
