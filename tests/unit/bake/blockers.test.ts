import { describe, expect, it } from 'vitest';
import type { BakeBlocker } from '#shared/bake/bake-input.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { walkableArea } from '#shared/nav/mesh-area.ts';
import { lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { blockersOver, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { PolygonLocator } from '#shared/nav/polygon-locator.ts';
import { labelZones } from '#shared/nav/zones.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, blocker, floor, randomYard, sceneOf } from './scenes.ts';

/** Points on the ground where the agent's body would overlap the blocker by a hair. */
function touchingPoints({ footprint, bottom }: BakeBlocker): Vec3[] {
  const reach = DEFAULT_AGENT.radius - 0.01;
  return footprint.flatMap(([x, z], index) => {
    const [nextX, nextZ] = footprint[(index + 1) % footprint.length];
    return Array.from({ length: 128 }, (_, sample): Vec3 => {
      const edgePoint = lerp([x, bottom, z], [nextX, bottom, nextZ], (sample >> 4) / 8);
      const angle = (sample * Math.PI) / 8;
      return [edgePoint[0] + reach * Math.cos(angle), bottom, edgePoint[2] + reach * Math.sin(angle)];
    });
  });
}

/** The ids over the ground straight under each point that has any. */
function blockersAt(mesh: NavMesh, points: readonly Vec3[]): string[][] {
  const locator = new PolygonLocator(mesh, new Uint8Array(mesh.polygonCount));
  return points.flatMap((point) => {
    const found = locator.nearest(point);
    const isUnder =
      found && found.position.every((at, axis) => Math.abs(at - point[axis]) < (axis === 1 ? 0.1 : 1e-9));
    return isUnder ? [blockersOver(mesh, found.polygon)] : [];
  });
}

function expectEachCovered(mesh: NavMesh, blockers: readonly BakeBlocker[]): void {
  const samples = blockers.flatMap((each) =>
    blockersAt(mesh, touchingPoints(each)).map((ids) => ({ id: each.id, ids })),
  );
  expect(samples.length).toBeGreaterThan(100 * blockers.length);
  expect(samples.filter(({ id, ids }) => !ids.includes(id)).map(({ id }) => id)).toEqual([]);
}

describe('blockers', () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('close all ground within the agent radius (seed %d)', async (seed) => {
    const yard = { ...randomYard(seed), settings: seed % 2 ? {} : { cellSize: 0.2, tileSize: 32 } };
    expectEachCovered(await bakeMesh(yard), yard.blockers);
  });

  it('close their own storey only, and leave a route when they open', async () => {
    const storeys = [0, 3, 6].map((height) => floor(20, 10, [0, height, 0]));
    const mesh = await bakeMesh(sceneOf(storeys, { blockers: [blocker('wall', [0, 3, 0], [0.6, 3, 10])] }));
    const pathfinder = new Pathfinder(mesh);
    const statuses = [0, 3, 6].map((height) => pathfinder.findPath([-6, height, 0], [6, height, 0]).status);
    expect(statuses).toEqual(['found', 'unreachable', 'found']);
    expect(labelZones(mesh, new Uint8Array(mesh.polygonCount)).zoneCount).toBe(3);
  });

  it.each([
    [1.5, 'unreachable'],
    [1.9, 'found'],
  ])('hanging %d m above the floor leave it %s', async (bottom, status) => {
    const mesh = await bakeMesh(
      sceneOf([floor(20, 10)], { blockers: [blocker('beam', [0, bottom, 0], [1, 1, 12])] }),
    );
    expect(new Pathfinder(mesh).findPath([-6, 0, 0], [6, 0, 0]).status).toBe(status);
  });

  it('leave the floor whole once they are gone, however they overlap', async () => {
    const ground = [floor(20, 20)];
    const bare = walkableArea(await bakeMesh(sceneOf(ground)));
    for (let seed = 0; seed < 24; seed++) {
      const random = seededRandom(seed);
      const blockers = Array.from({ length: 1 + 2 * seed }, (_, index) =>
        blocker(
          `crate-${index}`,
          [16 * random() - 8, 0, 16 * random() - 8],
          [0.3 + 2 * random(), 1, 1],
          90 * random(),
        ),
      );
      const mesh = await bakeMesh(sceneOf(ground, { blockers }));
      const opened = { ...mesh, ...labelZones(mesh, new Uint8Array(mesh.polygonCount)) };
      expectEachCovered(mesh, blockers);
      expect.soft(opened.zoneCount, `seed ${seed}`).toBe(1);
      expect.soft(walkableArea(opened), `seed ${seed}`).toBeCloseTo(bare, 0);
    }
  });

  it('are kept however small', async () => {
    const post = blocker('post', [5, 0, 5], [0.02, 1, 0.02]);
    expectEachCovered(await bakeMesh(sceneOf([floor(24, 24)], { blockers: [post] })), [post]);
  });

  const crateGrid = (spacing: number): BakeBlocker[] =>
    Array.from({ length: 144 }, (_, index) =>
      blocker(
        `crate-${index}`,
        [2 + spacing * (index % 12), 0, 2 + spacing * Math.floor(index / 12)],
        [1, 1, 1],
      ),
    );

  it.each([3, 1.9])('stay apart when a tile has more sets than area ids (%d m apart)', async (spacing) => {
    const blockers = crateGrid(spacing);
    const mesh = await bakeMesh(
      sceneOf([floor(38, 38, [19, 0, 19])], { blockers, settings: { tileSize: 300 } }),
    );
    expectEachCovered(mesh, blockers);
    const centres = blockers.map(({ footprint }): Vec3 => [footprint[0][0] + 0.5, 0, footprint[0][1] + 0.5]);
    expect(blockersAt(mesh, centres)).toEqual(blockers.map(({ id }) => [id]));
  });

  it('err toward closed when a heap has too many sets to tell apart', async () => {
    const blockers = crateGrid(0.17);
    expectEachCovered(await bakeMesh(sceneOf([floor(12, 12, [5, 0, 5])], { blockers })), blockers);
  });
});
