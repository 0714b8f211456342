import { describe, expect, it } from 'vitest';
import { Triangulation } from '#shared/bake/detail/triangulation.ts';
import { turnOf } from '#shared/geometry/convex.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { lerp, pointAt } from '#shared/geometry/vec3.ts';
import { edgeEnd, edgeStart } from '#shared/nav/nav-mesh.ts';
import { PolygonLocator } from '#shared/nav/polygon-locator.ts';
import { surfaceHeight } from '#shared/nav/surface-height.ts';
import { bakeMesh, box, floor, sceneOf, terrain } from './scenes.ts';

const hills = (x: number, z: number) => 0.9 * Math.sin(x / 2) * Math.cos(z / 2.5);

describe('a triangulation', () => {
  it('covers its outline once, with no flat triangle, though its points lie on lines and circles', () => {
    const random = seededRandom(3);
    const detail = new Triangulation([
      [0, 0, 0],
      [0, 0, 6],
      [0, 0, 12],
      [12, 0, 12],
      [12, 0, 0],
    ]);
    let last = 2;
    for (const x of [3, 6, 9]) last = detail.addOnOutline(last, 3, [x, 1, 12]);
    const grid = [2, 4, 6, 8, 10].flatMap((x) => [2, 4, 6, 8, 10].map((z) => [x, random(), z] as const));
    for (const point of grid.toSorted((a, b) => a[1] - b[1])) detail.addInside(point);

    const { points, triangles } = detail;
    const areas = Array.from({ length: triangles.length / 3 }, (_, triangle) => {
      const [a, b, c] = pointAt(triangles, triangle).map((point) => points[point]);
      return turnOf(a, b, c) / 2;
    });
    expect(Math.min(...areas)).toBeGreaterThan(0.5);
    expect(areas.reduce((sum, area) => sum + area)).toBe(144);
    for (const [x, y, z] of points) expect(detail.heightAt(x, z)).toBeCloseTo(y, 9);
  });
});

describe('detail triangles', () => {
  it.each([0.4, 0])('follow hills, and not the deck over them, for a radius of %d m', async (radius) => {
    const agents = [{ id: 'a', radius, height: 1.8, climb: 0.4, slope: 45 }];
    const mesh = await bakeMesh(sceneOf([terrain(30, 90, hills), floor(30, 30, [15, 3.6, 15])], { agents }));
    const locator = new PolygonLocator(mesh, new Uint8Array(mesh.polygonCount));
    const random = seededRandom(1);
    for (let trial = 0; trial < 500; trial++) {
      const [x, z] = [1 + 28 * random(), 1 + 28 * random()];
      const found = locator.nearestOnFloor([x, hills(x, z), z]);
      expect(Math.abs((found?.position[1] ?? Infinity) - hills(x, z))).toBeLessThan(0.25);
    }
  });

  it('meet without a crack along the edges inside a tile', async () => {
    const mesh = await bakeMesh(
      sceneOf([terrain(30, 90, hills), box([12, -2, 14], [3, 6, 3], 20)], { settings: { tileSize: 256 } }),
    );
    expect(mesh.portalTargets.length).toBeGreaterThan(0);
    for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
      for (let portal = mesh.portalStarts[polygon]; portal < mesh.portalStarts[polygon + 1]; portal++) {
        const start = pointAt(mesh.vertices, edgeStart(mesh, polygon, mesh.portalEdges[portal]));
        const end = pointAt(mesh.vertices, edgeEnd(mesh, polygon, mesh.portalEdges[portal]));
        for (let share = 0.05; share < 1; share += 0.1) {
          const [x, , z] = lerp(start, end, share);
          const beyond = surfaceHeight(mesh, mesh.portalTargets[portal], x, z);
          expect(surfaceHeight(mesh, polygon, x, z)).toBeCloseTo(beyond, 3);
        }
      }
    }
  });

  it('stay within the 255 a polygon that Detour can hold', async () => {
    const { detailStarts } = await bakeMesh(
      sceneOf([terrain(60, 180, hills)], { settings: { tileSize: 512 } }),
    );
    const most = Math.max(...detailStarts.subarray(1).map((end, polygon) => end - detailStarts[polygon]));
    expect(most).toBeGreaterThan(250);
    expect(most).toBeLessThanOrEqual(255);
  });
});
