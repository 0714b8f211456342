import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathfinderOfMap } from '#shared/formats/moving-ai/map-grid.ts';
import { readScenarios, type Scenario } from '#shared/formats/moving-ai/read-scenarios.ts';
import { readGridMap, type GridMap } from '#shared/formats/moving-ai/read-grid-map.ts';
import { inFreshProcess, mean, median, millisecondsOf, type Figure, type Suite } from '../suite.ts';

const CORPUS = '../shared/corpus/grids';
/** Spread evenly over each map's scenarios, from the shortest to the longest. */
const QUERIES_A_MAP = 12;
const PREPARED_MAP = 'Paris_1_512.map';
/** The published lengths are rounded. */
const TOLERANCE = 0.02;
const OURS = [
  { name: 'Jump point search with landmarks, the default', algorithm: 'jps', heuristic: 'landmarks' },
  { name: 'Jump point search, octile', algorithm: 'jps', heuristic: 'octile' },
  { name: 'A* with landmarks', algorithm: 'astar', heuristic: 'landmarks' },
  { name: 'Hierarchical', algorithm: 'hierarchical', heuristic: 'landmarks' },
];

interface Timing {
  readonly ms: number;
  readonly length: number;
}

/** One query, by the peer and by each of `OURS`. */
interface Race {
  readonly optimal: number;
  readonly peer: Timing;
  readonly ours: readonly Timing[];
}

interface Preparation {
  readonly ms: number;
  readonly megabytes: number;
}

export const gridSuite: Suite = {
  name: 'grid',
  title: `Moving AI grids of 512 × 512, ${QUERIES_A_MAP} scenarios of each`,
  async run() {
    if (!existsSync(join(CORPUS, PREPARED_MAP))) {
      console.log(`  Skipped: there are no maps in ${CORPUS}.`);
      return [];
    }
    const names = readdirSync(CORPUS).filter((name) => name.endsWith('.map'));
    const byMap: Race[][] = [];
    for (const name of names) byMap.push(await raceOn(name));
    const races = byMap.flat();
    const peer = races.map((race) => race.peer.ms);
    const [best, ...others] = OURS.map((_, index) => races.map((race) => race.ours[index].ms));
    const excess = mean(races.map(({ ours, optimal }) => ours[3].length / optimal - 1));
    const isOff = ({ peer: theirs, ours, optimal }: Race): boolean =>
      [theirs, ...ours.slice(0, 3)].some(({ length }) => Math.abs(length - optimal) > TOLERANCE);
    return [
      { name: 'PathFinding.js A*: mean', value: mean(peer), unit: 'ms' },
      ...[best, ...others].map((times, index) => ({
        name: `${OURS[index].name}: mean`,
        value: mean(times),
        unit: 'ms',
      })),
      { name: 'Speed-up of the mean', value: mean(peer) / mean(best), unit: '×', atLeast: 30 },
      { name: 'Speed-up of the median', value: median(peer) / median(best), unit: '×', atLeast: 30 },
      ...byMap.map((own, index) => ({
        name: `Speed-up on ${names[index]}`,
        value: mean(own.map((race) => race.peer.ms)) / mean(own.map((race) => race.ours[0].ms)),
        unit: '×',
      })),
      {
        name: 'Optimal searches off the published length',
        value: races.filter(isOff).length,
        unit: '',
        atMost: 0,
      },
      { name: 'Hierarchical: excess length', value: 100 * excess, unit: '%', atMost: 3 },
      ...preparationFigures('PathFinding.js', 'peer'),
      ...preparationFigures('Navwright', 'ours'),
    ];
  },
  trials: {
    peer: () => prepare(peerOn),
    ours: () =>
      prepare(
        async (map) =>
          ({ from, to }) =>
            pathfinderOfMap(map).findPath(from, to),
      ),
  },
};

function open(name: string): { map: GridMap; scenarios: Scenario[] } {
  const file = join(CORPUS, name);
  const all = readScenarios(readFileSync(`${file}.scen`), `${file}.scen`);
  const indexOf = (query: number): number => Math.floor(((query + 0.5) * all.length) / QUERIES_A_MAP);
  const scenarios = Array.from({ length: QUERIES_A_MAP }, (_, query) => all[indexOf(query)]);
  return { map: readGridMap(readFileSync(file), file), scenarios };
}

async function raceOn(name: string): Promise<Race[]> {
  const { map, scenarios } = open(name);
  const peer = await peerOn(map);
  const pathfinder = pathfinderOfMap(map);
  const timeOurs = ({ from, to }: Scenario): Timing[] =>
    OURS.map((options) => {
      let length = 0;
      return { ms: millisecondsOf(() => ({ length } = pathfinder.findPath(from, to, options))), length };
    });
  for (const scenario of scenarios) timeOurs(scenario);
  return scenarios.map((scenario) => ({
    optimal: scenario.optimal,
    peer: peer(scenario),
    ours: timeOurs(scenario),
  }));
}

/** A search spoils its grid, so each needs a copy, which is not timed. */
async function peerOn({ width, height, isOpen }: GridMap): Promise<(scenario: Scenario) => Timing> {
  const { AStarFinder, DiagonalMovement, Grid, Heuristic, Util } = (await import('pathfinding')).default;
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(isOpen.subarray(row * width, (row + 1) * width), (square) => 1 - square),
  );
  const finder = new AStarFinder({
    diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: Heuristic.octile,
  });
  return ({ from, to }) => {
    const grid = new Grid(rows);
    let path: number[][] = [];
    const ms = millisecondsOf(() => (path = finder.findPath(from[0], from[2], to[0], to[2], grid)));
    const corners = Util.compressPath(path);
    const legs = corners
      .slice(1)
      .map(([x, z], index) => Math.hypot(x - corners[index][0], z - corners[index][1]));
    return { ms, length: legs.reduce((sum, leg) => sum + leg, 0) };
  };
}

/** From the squares to the first answer. */
async function prepare(
  searchOn: (map: GridMap) => Promise<(scenario: Scenario) => unknown>,
): Promise<Preparation> {
  const { map, scenarios } = open(PREPARED_MAP);
  const before = process.memoryUsage().rss;
  const search = await searchOn(map);
  const ms = millisecondsOf(() => search(scenarios[0]));
  return { ms, megabytes: (process.memoryUsage().rss - before) / 1e6 };
}

function preparationFigures(name: string, trial: string): Figure[] {
  const { ms, megabytes } = inFreshProcess<Preparation>(gridSuite, trial);
  return [
    { name: `${name}: first path on ${PREPARED_MAP}`, value: ms, unit: 'ms' },
    { name: `${name}: memory taken for it`, value: megabytes, unit: 'MB' },
  ];
}
