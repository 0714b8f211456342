import { describe, expect, it } from 'vitest';
import { type TileStages, VOXEL_KINDS } from '#shared/bake/tile-stages.ts';
import { boundsOfPoints } from '#shared/geometry/soup.ts';
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { blocker, box, faces, floor, inlineBaker, sceneOf } from './scenes.ts';

const cliff = faces([
  [1, 20, 1],
  [1, 20, 3],
  [2, 23, 3],
  [2, 23, 1],
]);
const scene = sceneOf(
  [
    floor(12, 12, [6.4, 0, 6.4]),
    box([9, 0, 9], [3, 4, 3]),
    box([9, 1, 3], [2, 0.2, 2]),
    box([4, 0, 6], [1.5, 1, 1.5]),
    cliff,
  ],
  { blockers: [blocker('crate', [3, 0, 10], [1, 1, 1])] },
);

function kindAt({ voxels }: TileStages, point: Vec3): string {
  const distances = Array.from(voxels.kinds, (_, voxel) => distance(pointAt(voxels.tops, voxel), point));
  const least = Math.min(...distances);
  return least < 0.3 ? VOXEL_KINDS[voxels.kinds[distances.indexOf(least)]].id : 'nothing';
}

describe("a tile's stages", () => {
  it('say what became of each voxel', async () => {
    const stages = (await inlineBaker().stagesAt(scene, 'human', [5, 0, 5])) ?? expect.unreachable();
    const points: Record<string, Vec3> = {
      walkable: [6, 0, 3],
      steep: [1.5, 21.7, 2],
      low: [9, 0, 3],
      ledge: [0.45, 0, 6],
      'near-wall': [7.25, 0, 9],
      inside: [9, 0, 9],
      island: [4, 1, 6],
      blocker: [3, 0, 10],
    };
    expect(Object.values(points).map((point) => kindAt(stages, point))).toEqual(
      VOXEL_KINDS.map(({ id }) => id),
    );
  });

  it('have outlines whose corners are those of the mesh', async () => {
    const baker = inlineBaker();
    const input = sceneOf([floor(8, 6, [-20, 2, 32])]);
    const { bounds, regions, contours } =
      (await baker.stagesAt(input, 'human', [-20, 0, 32])) ?? expect.unreachable();
    const { meshes } = await baker.bake(input);
    const near = (point: Vec3 | undefined): unknown => point?.map((value) => expect.closeTo(value, 3));
    const meshBox = boundsOfPoints(meshes[0].vertices);
    for (const segments of [contours.raw, contours.simplified]) {
      expect(boundsOfPoints(segments)).toEqual({ min: near(meshBox?.min), max: near(meshBox?.max) });
    }
    expect(contours.raw.length).toBeGreaterThan(10 * contours.simplified.length);
    expect(bounds).toEqual({ min: near([-25.6, 1.6, 25.6]), max: near([-12.8, 2, 38.4]) });
    expect([new Set(regions.ids).size, regions.tops.length]).toEqual([1, 3 * regions.ids.length]);
  });

  it('leave the kept tiles alone, and do not exist off the level', async () => {
    const baker = inlineBaker();
    await baker.bake(scene);
    expect(await baker.stagesAt(sceneOf([floor(4, 4)]), 'human', [1, 0, 1])).toBeDefined();
    expect(await baker.stagesAt(scene, 'human', [100, 0, 0])).toBeUndefined();
    expect(await baker.stagesAt(scene, 'nobody', [5, 0, 5])).toBeUndefined();
    expect((await baker.bake(scene)).tilesBaked).toBe(0);
  });
});
