import { importNavMesh, NavMeshQuery } from 'recast-navigation';
import { expect, test } from 'vitest';
import { detourExporter } from '#shared/formats/detour.ts';
import type { BlockerList } from '#shared/formats/detour/blocker-list.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { blockersOver } from '#shared/nav/nav-mesh.ts';
import { PolygonLocator } from '#shared/nav/polygon-locator.ts';
import { readPack } from '#shared/pack/read-pack.ts';
import { writePack } from '#shared/pack/write-pack.ts';
import { Navigator } from '#shared/search/navigator.ts';
import { Body } from '#shared/sim/props/body.ts';
import { detourLength } from '../../detour/peer.ts';
import { slab, stageOf, wallWithDoorway } from '../stages.ts';
import { crate, gate, yard } from './scenes.ts';

const [WEST, EAST]: Vec3[] = [
  [-6, 0, 0],
  [6, 0, 0],
];

test('a gate that starts open is open in the zones, the pack and searches, until it is closed', async () => {
  const stage = await yard([wallWithDoorway(12, 3), gate('door', 0, { open: true })]);
  for (const data of [stage, readPack(writePack(stage))]) {
    const navigator = new Navigator(data);
    expect(data.meshes[0].openBlockers).toEqual(['door']);
    expect(data.meshes[0].zones).not.toContain(-1);
    expect(navigator.pathfinder().findPath(WEST, EAST).status).toBe('found');
    navigator.conditions.setBlockerOpen('door', false);
    expect(navigator.pathfinder().findPath(WEST, EAST).status).toBe('unreachable');
  }
});

test('Detour agrees for every set of overlapping blockers, with flags set from the list beside the export', async () => {
  const stage = await stageOf(
    [
      slab(30, 12),
      wallWithDoorway(12, 5),
      gate('door', 0, { size: [0.6, 3, 5], open: true }),
      crate('left', [0.3, -1.2], { size: [1, 1, 3] }),
      crate('right', [-0.3, 1.2], { size: [1, 1, 3] }),
    ],
    { bake: { tileSize: 32 } },
  );
  const [companion] = detourExporter.companions!(stage, {});
  const { blockers, openFlags }: BlockerList = JSON.parse(new TextDecoder().decode(companion.bytes));
  const { navMesh } = importNavMesh(detourExporter.write(stage, {}));
  const query = new NavMeshQuery(navMesh, { maxNodes: 65_535 });
  expect(companion.suffix).toBe('.blockers.json');
  const flagsWith = (isOpen: (index: number) => boolean, polygon: number) =>
    blockers.some(({ polygons }, index) => !isOpen(index) && polygons.includes(polygon)) ? 0 : openFlags;
  const listed = blockers.flatMap(({ polygons }) => polygons);
  expect(new Set(listed).size).toBeLessThan(listed.length);
  for (const polygon of listed) {
    expect(navMesh.getPolyFlags(polygon).flags).toBe(flagsWith((index) => blockers[index].open, polygon));
  }

  const found = Array.from({ length: 8 }, (_, set) => {
    const isOpen = (index: number) => (set & (1 << index)) !== 0;
    const navigator = new Navigator(stage);
    blockers.forEach(({ id }, index) => navigator.conditions.setBlockerOpen(id, isOpen(index)));
    for (const polygon of listed) navMesh.setPolyFlags(polygon, flagsWith(isOpen, polygon));
    const isFound = navigator.pathfinder().findPath(WEST, EAST).status === 'found';
    expect(detourLength(query, WEST, EAST) !== undefined).toBe(isFound);
    return isFound;
  });
  expect(found).toEqual([false, false, false, true, false, true, false, true]);
});

test.each([
  [6, 0, 0],
  [40, 0, 0.02],
  // A heap too dense to tell apart. It may stay closed too long, but never opens too soon.
  [200, 0.003, 0.35],
])(
  'each agent sees the footprints of %i overlapping blockers in one tile',
  async (count, holes, overshoot) => {
    const random = seededRandom(count);
    const place = () => [2 + 12 * random(), 2 + 12 * random()];
    const props = Array.from({ length: count }, (_, n) =>
      crate(`c${n}`, place(), {
        size: [0.5 + random(), 1, 0.5],
        rotation: 180 * random(),
        shape: n % 2 ? 'box' : 'cylinder',
      }),
    );
    const agents = [0.3, 0.9].map((radius) => ({
      id: `r${radius}`,
      radius,
      height: 1.8,
      climb: 0.4,
      slope: 45,
    }));
    const stage = await stageOf([slab(22, 22, [8, 0, 8]), props], {
      agents,
      bake: { cellSize: 0.1, tileSize: 160 },
    });
    const bodies = stage.scenario.destructibles.map((spec) => new Body(spec));
    for (const mesh of stage.meshes) {
      const locator = new PolygonLocator(mesh, new Uint8Array(mesh.polygonCount));
      const tally = { samples: 1500, holes: 0, missed: 0, overshot: 0 };
      for (let sample = 0; sample < tally.samples; sample++) {
        const point: Vec3 = [16 * random(), 0, 16 * random()];
        const { polygon, position } = locator.nearest(point)!;
        const over = blockersOver(mesh, polygon);
        const gaps = bodies.map((body) => ({
          isOver: over.includes(body.spec.id),
          gap: body.distanceTo(point) - mesh.agent.radius,
        }));
        if (Math.hypot(position[0] - point[0], position[2] - point[2]) > 0.01) tally.holes++;
        if (gaps.some(({ isOver, gap }) => !isOver && gap < -0.02)) tally.missed++;
        if (gaps.some(({ isOver, gap }) => isOver && gap > 0.5)) tally.overshot++;
      }
      expect(tally.missed).toBe(0);
      expect(tally.holes / tally.samples).toBeLessThanOrEqual(holes);
      expect(tally.overshot / tally.samples).toBeLessThanOrEqual(overshoot);
    }
  },
);
