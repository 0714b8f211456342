import { describe, expect, it } from 'vitest';
import { compileNavData } from '#shared/compile/compile-stage.ts';
import { isScenarioList, readScenarios } from '#shared/formats/moving-ai/read-scenarios.ts';
import { loadLevel } from '#shared/compile/load-level.ts';
import { isGridMap } from '#shared/formats/moving-ai/importer.ts';
import { pathfinderOfMap } from '#shared/formats/moving-ai/map-grid.ts';
import { readGridMap, type GridMap } from '#shared/formats/moving-ai/read-grid-map.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { levelOfGeometry } from '#shared/level/level.ts';
import { clustersOf } from '#shared/search/grid/clusters.ts';
import { Navigator } from '#shared/search/navigator.ts';
import type { NodeGraph } from '#shared/search/nodes/node-graph.ts';
import { inlineBaker } from '../bake/scenes.ts';
import { cheapestCosts, openSteps, type Step } from './oracle.ts';

const encode = (text: string) => new TextEncoder().encode(text);
const SMALL = 'type octile\nheight 2\nwidth 3\nmap\n.@G\nSTW\n';
const SCENARIO = 'version 1\n0\tmy map.map\t3\t2\t0\t0\t2\t1\t2.5\n';

function randomMap(seed: number, width: number, height: number) {
  const random = seededRandom(seed);
  const density = [0.03, 0.15, 0.33][seed % 3];
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (random() < density ? '@' : '.')).join(''),
  );
  return encode(['type octile', `height ${height}`, `width ${width}`, 'map', ...rows].join('\n'));
}

/** Straight from the squares: eight ways, and no corner cut. */
function stepsOn({ width, height, isOpen }: GridMap, square: number) {
  const [x, z] = [square % width, Math.floor(square / width)];
  const open = (column: number, row: number) =>
    column >= 0 && column < width && row >= 0 && row < height && isOpen[row * width + column];
  const steps: Step[] = [];
  for (const dx of [-1, 0, 1])
    for (const dz of [-1, 0, 1])
      if (open(x + dx, z + dz) && open(x + dx, z) && open(x, z + dz))
        steps.push([square + dz * width + dx, Math.hypot(dx, dz)]);
  return steps;
}

describe('a Moving AI map', () => {
  it.each([1, 2, 3, 4, 5, 6])('gives the lengths of a plain Dijkstra over its squares (%i)', (seed) => {
    const map = readGridMap(randomMap(seed, 70, 50), 'a.map');
    const pathfinder = pathfinderOfMap(map);
    const squares = [...map.isOpen.keys()].filter((square) => map.isOpen[square]);
    const placeOf = (square: number): Vec3 => [square % 70, 0, Math.floor(square / 70)];
    const ratios: number[] = [];
    for (const start of [500, 1200, 2000].map((index) => squares[index])) {
      const lengths = cheapestCosts(3500, [[start, 0]], (square) => stepsOn(map, square));
      for (const goal of squares.filter((square, index) => index % 67 === 0 && square !== start)) {
        const find = (algorithm: string, heuristic: string) =>
          pathfinder.findPath(placeOf(start), placeOf(goal), { algorithm, heuristic });
        if (lengths[goal] === Infinity) {
          expect(find('jps', 'octile')).toMatchObject({ status: 'unreachable', expanded: 0 });
          continue;
        }
        const results = [
          find('jps', 'octile'),
          find('jps', 'landmarks'),
          find('astar', 'landmarks'),
          find('bidirectional', 'octile'),
        ];
        for (const { length } of results) expect(length).toBeCloseTo(lengths[goal], 6);
        expect(find('jps', 'manhattan').length).toBeGreaterThan(lengths[goal] - 1e-6);
        expect(find('weighted', 'octile').length).toBeLessThan(1.5001 * lengths[goal]);
        ratios.push(find('hierarchical', 'landmarks').length / lengths[goal]);
      }
    }
    expect(Math.min(...ratios)).toBeGreaterThan(0.999999);
    expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.03);
  });

  it('is leapt over where it is open, and has a cluster for each square of 16 cells', () => {
    const pathfinder = pathfinderOfMap({ width: 48, height: 16, isOpen: new Uint8Array(48 * 16).fill(1) });
    expect(pathfinder.findPath([0, 0, 0], [47, 0, 9]).expanded).toBe(3);
    const { count, portals } = clustersOf(pathfinder.graph);
    const ends = Array.from(portals, (node) => pointAt(pathfinder.graph.positions, node).join());
    expect([count, ends]).toEqual([3, ['15,0,8', '16,0,8', '31,0,8', '32,0,8']]);
  });

  it.each([1, 2, 3])('gives the very same grid as the navmesh of a level (%i)', async (seed) => {
    const bytes = randomMap(seed, 40, 30);
    const files = { readFile: async () => bytes, listFiles: async () => [] };
    const loaded = await loadLevel('/a.map', files, () =>
      levelOfGeometry({ file: '/a.map', asNavmesh: true }),
    );
    const { meshes } = await inlineBaker().bake(loaded.bakeInput);
    const edgesOf = (graph: NodeGraph) =>
      [...graph.polygons.keys()]
        .flatMap((node) =>
          [node, ...openSteps(graph, node).map(([next]) => next)].map((other) =>
            [node, other].map((end) => pointAt(graph.positions, end)).join(' '),
          ),
        )
        .sort();
    expect(edgesOf(new Navigator(compileNavData({ ...loaded, meshes })).grid().graph)).toEqual(
      edgesOf(pathfinderOfMap(readGridMap(bytes, 'a.map')).graph),
    );
  });

  it.each([
    SMALL,
    `\uFEFF${SMALL.replaceAll('\n', ' \r\n')}\r\n`,
    `# drawn by Ann\n${SMALL.toUpperCase()}`,
    SMALL.replace('height 2\nwidth 3', 'width\t3\nheight 2'),
  ])('is read however it was saved (%#)', (text) => {
    expect(isGridMap(encode(text))).toBe(true);
    expect(readGridMap(encode(text), 'a.map')).toEqual({
      width: 3,
      height: 2,
      isOpen: Uint8Array.of(1, 0, 1, 1, 0, 0),
    });
  });

  it.each([
    ['STW\n', '', 'a.map: it has 1 row, and its header says 2.'],
    ['STW', 'ST', 'a.map, line 6: the row has 2 squares, and the header says 3.'],
    ['STW', 'S?W', 'a.map, line 6, column 2: "?" is no terrain.'],
    ['width 3', 'width x', 'a.map, line 3: the width must be a whole number'],
    ['map\n', '', 'a line that says "map"'],
  ])('with %j as %j is refused', (good, bad, message) => {
    expect(() => readGridMap(encode(SMALL.replace(good, bad)), 'a.map')).toThrow(message);
  });

  it('is not a Quake map', () => {
    expect(isGridMap(encode('// Game: Quake\n{\n"classname" "worldspawn"\n}'))).toBe(false);
  });
});

describe('a scenario file', () => {
  const spellings = [
    SCENARIO,
    SCENARIO.replaceAll('\t', ' '),
    SCENARIO.replaceAll('\t', ','),
    SCENARIO.replaceAll('\t', ';').replace('2.5', '2,5'),
    SCENARIO.slice(10),
  ];
  it.each(spellings)('gives x as the column and z as the row (%#)', (text) => {
    expect(isScenarioList(encode(text))).toBe(true);
    expect(readScenarios(encode(text), 'a.scen')).toEqual([{ from: [0, 0, 0], to: [2, 0, 1], optimal: 2.5 }]);
  });

  it('is refused where it does not fit', () => {
    const other = { width: 4, height: 2, isOpen: new Uint8Array(8) };
    expect(() => readScenarios(encode(SCENARIO), 'a.scen', other)).toThrow(
      'a.scen, line 2: it is for a map of 3 × 2',
    );
    expect(() => readScenarios(encode(SCENARIO.replace('\t1\t', '\t7\t')), 'a.scen')).toThrow(
      'outside its map',
    );
    expect(() => readScenarios(encode('version 1\n0 a.map 3 2 0 0'), 'a.scen')).toThrow('it has 6 values');
    expect(isScenarioList(encode('0 0 0 1 0 1'))).toBe(false);
  });
});
