import { describe, expect, it } from 'vitest';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { EXPORTERS } from '#shared/formats/exporters.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, floor, randomYard, sceneOf, terrain } from '../bake/scenes.ts';
import { samplePack } from '../pack/sample-pack.ts';
import { randomQueries } from '../search/queries.ts';
import { detourLength, detourOf, halfExtents, vector } from './peer.ts';

describe('Detour, given our export', () => {
  it.each([1, 2, 3, 4])('reaches what we reach, by paths no shorter on average (seed %d)', async (seed) => {
    const mesh = await bakeMesh(randomYard(seed));
    const [pathfinder, query] = [new Pathfinder(mesh), detourOf(mesh)];
    const totals = { ours: 0, theirs: 0 };
    for (const ends of randomQueries(mesh, seed, 300)) {
      const [from, to] = ends.map((end) => pathfinder.nearestPoint(end)?.position ?? expect.unreachable());
      const ours = pathfinder.findPath(from, to);
      const theirs = detourLength(query, from, to);
      expect(ours.status, JSON.stringify(ends)).toBe(theirs === undefined ? 'unreachable' : 'found');
      totals.ours += ours.length;
      totals.theirs += theirs ?? 0;
    }
    expect(totals.ours / totals.theirs).toBeLessThanOrEqual(1);
    expect(totals.ours / totals.theirs).toBeGreaterThan(0.93);
  });

  it('finds our heights on hills', async () => {
    const mesh = await bakeMesh(
      sceneOf([terrain(30, 60, (x, z) => 1.5 * Math.sin(x / 3) * Math.cos(z / 4))]),
    );
    const [pathfinder, query] = [new Pathfinder(mesh), detourOf(mesh)];
    const random = seededRandom(1);
    for (let trial = 0; trial < 300; trial++) {
      const ours =
        pathfinder.nearestPoint([1 + 28 * random(), 0, 1 + 28 * random()])?.position ?? expect.unreachable();
      const { nearestRef, nearestPoint } = query.findNearestPoly(vector(ours), { halfExtents });
      expect(nearestRef).not.toBe(0);
      expect(nearestPoint.y).toBeCloseTo(ours[1], 2);
    }
  });

  it('finds both floors of a tile 20 km tall', async () => {
    const query = detourOf(await bakeMesh(sceneOf([floor(8, 8), floor(8, 8, [0, -20_000, 0])])));
    for (const height of [0, -20_000])
      expect(detourLength(query, [-2, height, 1], [2, height, 1])).toBeCloseTo(4, 2);
  });
});

describe('the Detour export', () => {
  it('holds the mesh of the agent asked for', async () => {
    const pack = await samplePack();
    const exporter = EXPORTERS.find(({ id }) => id === 'detour') ?? expect.unreachable();
    expect(exporter.write(pack, {})).toEqual(writeDetourSet(pack.meshes[0]));
    expect(exporter.write(pack, { agent: 'ogre' })).toEqual(writeDetourSet(pack.meshes[1]));
  });
});
