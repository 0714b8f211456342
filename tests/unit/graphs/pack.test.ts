import { describe, expect, it } from 'vitest';
import { seededRandom } from '#shared/geometry/random.ts';
import { crc32 } from '#shared/pack/crc32.ts';
import { HEADER } from '#shared/pack/layout.ts';
import { PackError } from '#shared/pack/pack-error.ts';
import { readPack } from '#shared/pack/read-pack.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { slab, stageOf, wallWithDoorway } from '../sim/stages.ts';

const OBJECTS = [
  slab(20, 20),
  wallWithDoorway(20, 1.2),
  { kind: 'link', from: [-3, 0, 7], to: [3, 0, 7], traversal: 'vault' },
  {
    kind: 'nav-volume',
    position: [0, 0, 0],
    size: [18, 3, 18],
    rotation: 10,
    cellSize: 1.5,
    agents: ['small'],
  },
  {
    kind: 'grid-paint',
    cost: 4,
    strips: [
      [
        [-8, 0, 2],
        [-2, 0, 2],
      ],
    ],
  },
  { kind: 'waypoint', id: 'a', position: [-4, 0, -5], connections: ['b'] },
  { kind: 'waypoint', id: 'b', position: [4, 0, -5], autoConnect: false },
  { kind: 'waypoint', id: 'lost', position: [90, 0, 0] },
];
const { meshes, markup, graphPlan } = await stageOf(OBJECTS, {
  agents: [
    { id: 'small', radius: 0.3 },
    { id: 'large', radius: 0.9 },
  ],
});
const data = { meshes, markup, graphPlan };
const bytes = writePack(data);

describe('the graphs in a pack', () => {
  it('come back as they were, with a stored grid only where there is a volume', () => {
    const pack = readPack(bytes, 'a.navpack');
    expect(pack.graphPlan).toEqual(graphPlan);
    expect(pack.storedGraphs!.map(({ grid, waypoints }) => [Boolean(grid), Boolean(waypoints)])).toEqual([
      [true, true],
      [false, true],
    ]);
    expect(writePack(pack)).toEqual(bytes);
    const [read, made] = [new Navigator(pack), new Navigator(data)];
    for (const agent of ['small', 'large']) {
      expect(read.grid(agent).graph.grid).toEqual(made.grid(agent).graph.grid);
      expect(read.grid(agent).graph.edges).toEqual(made.grid(agent).graph.edges);
      expect(read.waypoints(agent).graph.edges).toEqual(made.waypoints(agent).graph.edges);
    }
  });

  it('are refused or searched to an end, whatever word is changed', () => {
    const first = Buffer.from(bytes).indexOf('GAGT');
    const random = seededRandom(1);
    const outcomes = new Set<string>();
    for (let trial = 0; trial < 400; trial++) {
      const damaged = bytes.slice();
      const view = new DataView(damaged.buffer);
      const value = [0, 1, 40, 0x7fffffff, 0xffffffff, 0x40900000][trial % 6];
      view.setUint32(first + 4 * Math.floor((random() * (bytes.length - first)) / 4), value, true);
      view.setUint32(HEADER.checksum, crc32(damaged.subarray(HEADER.length)), true);
      try {
        const navigator = new Navigator(readPack(damaged, 'a.navpack'));
        for (const algorithm of ['jps', 'hierarchical'])
          outcomes.add(navigator.grid().findPath([-6, 0, -4], [6, 0, 3], { algorithm }).status);
        outcomes.add(navigator.waypoints().findPath([-6, 0, -4], [6, 0, 3]).status);
      } catch (error) {
        if (!(error instanceof PackError)) throw error;
        outcomes.add('refused');
      }
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['found', 'refused']));
  });
});
