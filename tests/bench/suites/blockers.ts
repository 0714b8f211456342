import type { BakeBlocker } from '#shared/bake/bake-input.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { threadBaker } from '../../../electron/cli/thread-baker.ts';
import { TOWN_SIDE, townPairs } from '../queries/pairs.ts';
import { median, millisecondsOf, type Suite } from '../suite.ts';
import { groundHeight, town, townInput } from '../town.ts';

const BLOCKERS = 1000;
const HALF_SIDE = 0.75;
const ROUNDS = 31;
const AT_ONCE = 300;
/** A rebuilt mesh is searched once, for which landmarks would not pay. */
const UNPREPARED = { heuristic: 'euclidean' };

export const blockersSuite: Suite = {
  name: 'blockers',
  title: `Taking one of ${BLOCKERS} blockers out of the town, and finding a path`,
  async run() {
    const input = { ...townInput(town()), blockers: crates() };
    const baker = threadBaker();
    const pathfinder = new Pathfinder((await baker.bake(input)).meshes[0]);
    const { conditions } = pathfinder;
    const pairs = townPairs(pathfinder);
    const toggleMs = (first: number, count: number, [from, to]: (typeof pairs)[number]): number =>
      millisecondsOf(() => {
        for (const { id } of input.blockers.slice(first, first + count))
          conditions.setBlockerOpen(id, !conditions.blockers.get(id));
        pathfinder.findPath(from, to);
      });
    // Each is opened and closed again: the code is then warm, and the conditions as full as they can get.
    for (let toggle = 0; toggle < 2 * BLOCKERS; toggle++)
      toggleMs(toggle >> 1, 1, pairs[toggle % pairs.length]);

    const toggles: number[] = [];
    const rebuilds: number[] = [];
    for (const [round, pair] of pairs.slice(0, ROUNDS).entries()) {
      toggles.push(toggleMs(round, 1, pair));
      const { meshes, ms } = await baker.bake({ ...input, blockers: input.blockers.slice(round + 1) });
      rebuilds.push(ms + millisecondsOf(() => new Pathfinder(meshes[0]).findPath(...pair, UNPREPARED)));
    }
    baker.dispose();
    const many = pairs.slice(0, ROUNDS).map((pair, round) => toggleMs(10 * round, AT_ONCE, pair));
    return [
      { name: 'Rebuilding its tiles, and a query', value: median(rebuilds), unit: 'ms' },
      { name: 'Toggling it, and a query', value: median(toggles), unit: 'ms' },
      { name: 'Speed-up', value: median(rebuilds) / median(toggles), unit: '×', atLeast: 10 },
      { name: `Toggling ${AT_ONCE} at once, and a query`, value: median(many), unit: 'ms' },
    ];
  },
};

function crates(): BakeBlocker[] {
  const random = seededRandom(2);
  return Array.from({ length: BLOCKERS }, (_, index) => {
    const [x, z] = [TOWN_SIDE * random(), TOWN_SIDE * random()];
    const [west, east, north, south] = [x - HALF_SIDE, x + HALF_SIDE, z - HALF_SIDE, z + HALF_SIDE];
    const bottom = groundHeight(x, z);
    return {
      id: `crate-${index}`,
      footprint: [
        [west, north],
        [west, south],
        [east, south],
        [east, north],
      ],
      bottom,
      top: bottom + 2 * HALF_SIDE,
    };
  });
}
