import { expect, test } from 'vitest';
import type { BakeLink } from '#shared/bake/nav-edits.ts';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { bakeMesh, floor, sceneOf } from '../bake/scenes.ts';
import { detourLength, detourOf } from './peer.ts';

test('the tile size that a refusal names does hold the mesh', async () => {
  // Each link is a polygon to Detour, so these make one tile very full.
  const links = Array.from({ length: 1100 }, (_, index): BakeLink => {
    const ends = { from: [1, 0, 1], to: [3, 0, 3] } as const;
    return {
      id: `link-${index}`,
      agents: [],
      ...ends,
      traversal: 'jump',
      twoWay: true,
      cost: 9,
      animation: '',
    };
  });
  const bakeWith = (tileSize: number) =>
    bakeMesh(sceneOf([floor(188, 188)], { links, settings: { cellSize: 0.5, tileSize } }));

  const crowded = await bakeWith(8);
  expect(() => writeDetourSet(crowded)).toThrow(/need 23\. Set the tile size to 16 cells, or export/);
  expect(detourLength(detourOf(await bakeWith(16)), [-20, 0, -9], [20, 0, -9])).toBeCloseTo(40, 0);
});

test('a mesh that no tile size would hold is told so', async () => {
  const tiles = Array.from({ length: 200 * 200 }, (_, tile) => [tile % 200, Math.floor(tile / 200)]);
  const huge = {
    ...(await bakeMesh(sceneOf([]))),
    tileStarts: Uint32Array.from({ length: tiles.length + 1 }, (_, tile) => 110 * tile),
    tileCoordinates: Int32Array.from(tiles.flat()),
  };
  expect(() => writeDetourSet(huge)).toThrow(
    /40,000 tiles of up to 110 polygons need 23\. No larger tile size would hold it: raise the cell size/,
  );
});
