import { expect, it } from 'vitest';
import { pathfinderOfMap } from '#shared/formats/moving-ai/map-grid.ts';
import { mapNameIn } from '#shared/formats/moving-ai/read-scenarios.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import { makeGridGraph } from '#shared/search/grid/grid-graph.ts';
import { cellsAlong, cellsUnder } from '../../../renderer/graphs/brush-cells.ts';
import { drawGrid } from '../../../renderer/graphs/worker/draw-grid.ts';

const SIDE = 70;
const gridOf = (isOpen: () => boolean) =>
  pathfinderOfMap({
    width: SIDE,
    height: SIDE,
    isOpen: Uint8Array.from({ length: SIDE * SIDE }, () => Number(isOpen())),
  }).graph.grid;

it.each([0, 0.02, 0.4])('draws each cell once with its own look, with %f of the squares walls', (share) => {
  const random = seededRandom(7);
  const grid = gridOf(() => random() >= share);
  const mud = {
    id: 'mud',
    blocked: false,
    cost: 4,
    width: 5,
    agents: [],
    strips: [
      [
        [3, 0, 9],
        [60, 0, 41],
      ],
    ],
  } as const;
  const graph = makeGridGraph(grid, undefined, [mud]);
  const { tiles, looks } = drawGrid(graph, new Set());

  const drawn: string[] = [];
  for (let vertex = 0; vertex < looks.length; vertex += 6) {
    const [far, near] = [pointAt(tiles, vertex), pointAt(tiles, vertex + 2)];
    for (let x = near[0] + 0.5; x < far[0]; x++) {
      for (let z = near[2] + 0.5; z < far[2]; z++) drawn.push(`${x},0,${z} ${looks[vertex] || 1}`);
    }
  }
  const cells = Array.from(
    graph.nodeCosts,
    (cost, cell) => `${pointAt(grid.positions, cell).join()} ${cost}`,
  );
  expect(drawn.sort()).toEqual(cells.sort());
  expect(looks.length / 6).toBeLessThan(cells.length * (0.05 + share * 2));
});

it('has a round brush of each size, which leaves no gap in a fast stroke', () => {
  const drawing = drawGrid(makeGridGraph(gridOf(() => true)), new Set());
  expect([1, 2, 3, 4, 5].map((size) => cellsUnder(drawing, [20.2, 0, 19.7], size).length)).toEqual([
    1, 4, 9, 12, 21,
  ]);
  expect(cellsUnder(drawing, [20, 4, 20], 5)).toEqual([]);
  expect(new Set(cellsAlong(drawing, [0, 0, 5], [69, 0, 5], 1).map(([x]) => x)).size).toBeGreaterThanOrEqual(
    69,
  );
});

it.each([
  ['version 1\n0\tmaps/dao/arena 2.map\t49\t49\t1\t1\t2\t2\t1.4', 'arena 2.map'],
  ['version 1\r\n12;"c:\\maps\\1.MAP";49;49;1;1;2;2;1,4', '1.MAP'],
  ['version 1\n0 8room_000.map 49 49 1 1 2 2 1.4', '8room_000.map'],
  ['version 1\n0 arena 49 49 1 1 2 2 1.4', undefined],
])('finds the map that %j is for', (text, name) => {
  expect(mapNameIn(new TextEncoder().encode(text))).toBe(name);
});
