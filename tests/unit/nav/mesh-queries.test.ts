import { importNavMesh, init, NavMeshQuery } from 'recast-navigation';
import { describe, expect, test } from 'vitest';
import { writeDetourSet } from '#shared/formats/detour.ts';
import { planDistance } from '#shared/geometry/convex.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { MeshQueries } from '#shared/nav/mesh-queries.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh, blocker, box, floor, randomYard, sceneOf, stairs } from '../bake/scenes.ts';
import { randomQueries } from '../search/queries.ts';

const vector = ([x, y, z]: Vec3) => ({ x, y, z });

describe.each([1, 2, 3])('in random yard %i', async (seed) => {
  const mesh = await bakeMesh({ ...randomYard(seed), blockers: seed === 1 ? [] : randomYard(seed).blockers });
  const pathfinder = new Pathfinder(mesh);
  const queries = new MeshQueries(pathfinder);
  const random = seededRandom(seed);
  const around = ([x, y, z]: Vec3, reach: number): Vec3 => [
    x + reach * (2 * random() - 1),
    y,
    z + reach * (2 * random() - 1),
  ];
  const ends = randomQueries(mesh, seed, 400);

  // Detour's default filter knows nothing of blockers.
  if (seed === 1)
    test('rays, steps and heights agree with Detour', async () => {
      await init();
      const detour = new NavMeshQuery(importNavMesh(writeDetourSet(mesh)).navMesh);
      let hits = 0;
      for (let trial = 0; trial < 500; trial++) {
        const from = queries.randomPoint([15, 0, 0], random)!.position;
        const { nearestRef } = detour.findNearestPoly(vector(from));
        expect(queries.heightAt([from[0], from[1] + 0.3, from[2]])).toBeCloseTo(
          detour.getPolyHeight(nearestRef, vector(from)).height,
          2,
        );

        const to = around(from, 12);
        const ours = queries.raycast(from, to)!;
        const theirs = detour.raycast(nearestRef, vector(from), vector(to));
        // Ours lets a ray graze a corner by two millimetres.
        if (Math.abs(ours.share - Math.min(1, theirs.t)) > 0.002)
          expect(ours.share).toBeGreaterThan(theirs.t);
        else if (ours.normal)
          hits += Number(ours.normal[0] * theirs.hitNormal.x + ours.normal[2] * theirs.hitNormal.z > 0.999);
        else hits++;

        const step = around(from, 0.3);
        const { x, z } = detour.moveAlongSurface(nearestRef, vector(from), vector(step)).resultPosition;
        expect(planDistance(queries.moveAlongSurface(from, step)!.position, [x, 0, z])).toBeLessThan(0.01);
      }
      expect(hits).toBeGreaterThanOrEqual(497);
    });

  test('every leg of a path is a clear ray, also from walls and vertices', () => {
    let legs = 0;
    for (const [from, to] of ends) {
      const { points } = pathfinder.findPath(from, to);
      for (let leg = 1; leg < points.length; leg++, legs++)
        expect(queries.raycast(points[leg - 1], points[leg])?.hit, JSON.stringify([from, to, leg])).toBe(
          false,
        );
    }
    expect(legs).toBeGreaterThan(400);
  });

  test('a ray stays on its line and on open ground, and stops at the end of it', () => {
    for (const [from, to] of ends) {
      const { position, share, normal, polygon } = queries.raycast(from, to)!;
      expect(planDistance(position, lerp(from, to, share))).toBeLessThan(0.01);
      expect(pathfinder.closed[polygon]).toBe(0);
      expect(queries.heightAt(position)).toBeDefined();
      expect(pathfinder.findPath(from, position).status).toBe('found');
      if (normal)
        expect(normal[0] * (to[0] - from[0]) + normal[2] * (to[2] - from[2])).toBeLessThanOrEqual(0);
    }
  });

  test('a random walk stays in its zone, and no step is longer than was asked', () => {
    for (const [start] of ends.slice(0, 30)) {
      let at = pathfinder.nearestPoint(start)!;
      const zone = mesh.zones[at.polygon];
      for (let step = 0; step < 100; step++) {
        const to = around(at.position, 0.5);
        const next = queries.moveAlongSurface(at.position, to)!;
        expect(planDistance(at.position, next.position)).toBeLessThanOrEqual(
          planDistance(at.position, to) + 1e-6,
        );
        expect(mesh.zones[next.polygon]).toBe(zone);
        at = next;
      }
    }
  });
});

describe('in a yard that a gate divides', async () => {
  const solids = [floor(30, 10), box([-10, 0, 2], [1, 3, 1], 30)];
  const mesh = await bakeMesh(sceneOf(solids, { blockers: [blocker('gate', [5, 0, 0], [1, 3, 12])] }));

  test('closed ground is a wall until it opens', () => {
    const pathfinder = new Pathfinder(mesh);
    const queries = new MeshQueries(pathfinder);
    const ray = queries.raycast([0, 0, 0], [10, 0, 0])!;
    expect(ray.position[0]).toBeCloseTo(4.1, 0);
    expect(ray.normal![0]).toBeCloseTo(-1);
    const slid = queries.moveAlongSurface(ray.position, [5, 0, 0.5])!.position;
    expect(slid[0]).toBeCloseTo(ray.position[0]);
    expect(slid[2]).toBeCloseTo(0.5);
    expect(queries.heightAt([5, 0, 0])).toBeUndefined();

    pathfinder.conditions.setBlockerOpen('gate', true);
    expect(queries.raycast([0, 0, 0], [10, 0, 0])).toMatchObject({ hit: false, share: 1 });
    expect(queries.heightAt([5, 0, 0])).toBeCloseTo(0, 0);
  });

  test('random points are reachable and even by area', () => {
    const queries = new MeshQueries(new Pathfinder(mesh));
    const random = seededRandom(1);
    const xs = Array.from({ length: 3000 }, () => queries.randomPoint([0, 0, 0], random)!.position[0]);
    expect(Math.max(...xs)).toBeLessThan(4.3);
    const countFrom = (least: number) => xs.filter((x) => x > least && x < least + 5).length;
    expect(countFrom(-7) / countFrom(-1.5)).toBeCloseTo(1, 0.6);
  });

  test('random points within a radius fill its circle evenly', () => {
    const queries = new MeshQueries(new Pathfinder(mesh));
    const random = seededRandom(2);
    for (const radius of [0.05, 3]) {
      const distances = Array.from({ length: 1000 }, () =>
        planDistance(queries.randomPoint([0, 0, 0], random, radius)!.position, [0, 0, 0]),
      );
      expect(Math.max(...distances)).toBeLessThanOrEqual(radius);
      expect(distances.filter((distance) => distance < radius / 2).length / 1000).toBeCloseTo(0.25, 1);
    }
    expect(queries.randomPoint([0, 0, 0], random, 0)?.position[0]).toBe(0);
  });

  test('there is no answer off the mesh, or for a point that is not one', () => {
    const queries = new MeshQueries(new Pathfinder(mesh));
    expect(queries.raycast([0, 50, 0], [1, 0, 0])).toBeUndefined();
    expect(queries.raycast([0, 0, 0], [NaN, 0, 0])).toBeUndefined();
    expect(queries.moveAlongSurface([0, 0, 0], [Infinity, 0, 0])).toBeUndefined();
    expect(queries.randomPoint([99, 0, 0], seededRandom(1))).toBeUndefined();
    expect(queries.raycast([0, 0, 0], [0, 0, 0])?.hit).toBe(false);
  });
});

test('the height is that of the nearest storey', async () => {
  const mesh = await bakeMesh(sceneOf([floor(20, 20), floor(4, 4, [-5, 3, 0]), ...stairs(6, 0.25)]));
  const queries = new MeshQueries(new Pathfinder(mesh));
  expect([0.5, 2.6].map((y) => Math.round(queries.heightAt([-5, y, 0])!))).toEqual([0, 3]);
  expect(queries.heightAt([6, 1, 0])).toBeCloseTo(1.5, 0.5);
});
