import { importNavMesh, NavMeshQuery } from 'recast-navigation';
import { describe, expect, it } from 'vitest';
import { detourExporter, writeDetourSet } from '#shared/formats/detour.ts';
import type { Legend } from '#shared/formats/detour/legend.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { NO_AREA, type NavArea, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { areaOf as areaOver, rectangle } from '../bake/edit-scenes.ts';
import { bakeMesh, floor, sceneOf } from '../bake/scenes.ts';
import { SAMPLE_MARKUP } from '../pack/sample-pack.ts';
import { link, linkedYard, painted, randomAreas } from '../search/linked-scenes.ts';
import { randomQueries } from '../search/queries.ts';
import { detourLength, detourOf, halfExtents, vector } from './peer.ts';

const warningsOf = (mesh: NavMesh): string[] | undefined =>
  detourExporter.warnings?.({ meshes: [mesh], markup: SAMPLE_MARKUP }, {});
const areaOf = (name: string, cost: number, id = name): NavArea => ({ id, name, color: '#ffffff', cost });
const tileWidthIn = (bytes: Uint8Array): number => Buffer.from(bytes).readFloatLE(24);

/** As docs/detour.md tells a game to read it. */
function legendIn(bytes: Uint8Array): Legend {
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 8, true);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(-8 - length, -8)));
}

describe('links in Detour', () => {
  it.each([1, 2, 3, 4])('lead where ours do, however many tiles they cross (seed %d)', async (seed) => {
    const yard = await bakeMesh({ ...linkedYard(seed), areas: randomAreas(seed) });
    expect(warningsOf(yard)?.join()).not.toContain('left out');
    expect(tileWidthIn(writeDetourSet(yard))).toBeGreaterThan(2 * 6.4);
    const [pathfinder, query] = [new Pathfinder(yard), detourOf(yard)];
    const linkEnds = yard.links.map(({ from, to }) => [to, from]);
    for (const ends of [...randomQueries(yard, seed, 200), ...linkEnds]) {
      const [from, to] = ends.map((end) => pathfinder.nearestPoint(end)?.position ?? expect.unreachable());
      const status = detourLength(query, from, to) === undefined ? 'unreachable' : 'found';
      expect(pathfinder.findPath(from, to).status, JSON.stringify(ends)).toBe(status);
    }
  });

  const islandsAt = async (distance: number, tileSize: number): Promise<NavMesh> => {
    const [from, to]: Vec3[] = [
      [2, 0, 2],
      [2 - distance, 0, 2],
    ];
    const links = [link('chasm', from, to, { traversal: 'vault', animation: 'roll', cost: 2 })];
    return bakeMesh(
      sceneOf([floor(4, 4, from), floor(4, 4, to)], { links, settings: { cellSize: 0.25, tileSize } }),
    );
  };

  it('leave the grid alone when they are short, and can be told by their user id', async () => {
    const bytes = writeDetourSet(await islandsAt(5, 16));
    expect(tileWidthIn(bytes)).toBe(4);
    const { navMesh } = importNavMesh(bytes);
    const query = new NavMeshQuery(navMesh);
    const [from, to] = [2, -3].map((x) => query.findNearestPoly({ x, y: 0, z: 2 }));
    const ref = query
      .findPath(from.nearestRef, to.nearestRef, from.nearestPoint, to.nearestPoint)
      .polys.get(1);
    const { areas, links } = legendIn(bytes);
    expect(links).toEqual([
      {
        userId: navMesh.getOffMeshConnectionByRef(ref).userId(),
        id: 'chasm',
        traversal: 'vault',
        animation: 'roll',
      },
    ]);
    expect(areas[navMesh.getPolyArea(ref).area]).toMatchObject({ names: ['vault'], cost: 2 });
  });

  it('are left out by name when too long, with a tile size that would hold them', async () => {
    const [warning] = warningsOf(await islandsAt(100, 16)) ?? [];
    const tileSize = Number(/"chasm" is left out.*tile size of (\d+)/.exec(warning)?.[1]);
    const mended = await islandsAt(100, tileSize);
    expect(warningsOf(mended)).toEqual([]);
    expect(detourLength(detourOf(mended), [2, 0, 2], [-98, 0, 2])).toBeCloseTo(100, 0);
  });

  it('do not land on another storey beside a seam', async () => {
    // The upper floor's mesh starts on the seam at x = 4, so the tile before it has only the lower one.
    const solids = [floor(4, 4, [-10, 0, 2]), floor(8, 4, [4, 0, 2]), floor(5, 4, [6, 5, 2])];
    const links = [link('up', [-10, 0, 2], [4, 5, 2])];
    const query = detourOf(
      await bakeMesh(sceneOf(solids, { links, settings: { cellSize: 0.25, tileSize: 16 } })),
    );
    expect(detourLength(query, [-10, 0, 2], [6, 5, 2])).toBeDefined();
    expect(detourLength(query, [-10, 0, 2], [2, 0, 2])).toBeUndefined();
  });
});

describe('areas in Detour', async () => {
  const open = await bakeMesh(sceneOf([floor(40, 40)], { settings: { cellSize: 0.25, tileSize: 8 } }));
  const striped = (areas: NavArea[]): NavMesh => ({
    ...open,
    areas,
    polygonAreas: open.polygonAreas.map((_, polygon) => polygon % areas.length),
  });

  it("are walked around once the legend's costs are in the filter", () => {
    const areas = [areaOf('unused', 2), areaOf('mud', 10, 'north'), areaOf('mud', 10, 'south')];
    const mesh = painted(open, areas, ([x, , z]) =>
      Math.abs(x) < 4 && Math.abs(z) < 6 ? 1 + Number(z < 0) : NO_AREA,
    );
    const legend = legendIn(writeDetourSet(mesh));
    expect(legend.areas).toEqual([
      { id: 0, cost: 1, names: [] },
      { id: 1, cost: 10, names: ['mud'] },
    ]);
    const query = detourOf(mesh);
    expect(detourLength(query, [-8, 0, 1], [8, 0, 1])).toBeCloseTo(16, 1);
    for (const { id, cost } of legend.areas) query.defaultFilter.setAreaCost(id, cost);
    expect(detourLength(query, [-8, 0, 1], [8, 0, 1])).toBeGreaterThan(20);
  });

  it('share an id by cost when there are more than 63', () => {
    const named = (count: number): NavMesh =>
      striped(Array.from({ length: count }, (_, index) => areaOf(`plot-${index}`, 2 + (index % 63))));
    expect(warningsOf(named(63))).toEqual([]);
    expect(warningsOf(named(64))).toEqual([expect.stringMatching(/"plot-0", "plot-63".* share id 1/)]);
    const { navMesh } = importNavMesh(writeDetourSet(named(63)));
    const { nearestRef } = new NavMeshQuery(navMesh).findNearestPoly(vector([1, 0, 1]), { halfExtents });
    const polygon = new Pathfinder(open).nearestPoint([1, 0, 1])?.polygon ?? expect.unreachable();
    expect(navMesh.getPolyArea(nearestRef).area).toBe(1 + (polygon % 63));
  });

  it('are not all named in the warning', () => {
    const areas = Array.from({ length: 70 }, (_, index) => areaOf(`plot-${index}`, 2));
    expect(warningsOf(striped(areas))).toEqual([expect.stringContaining('"plot-4" and 65 more, which all')]);
  });

  it('are refused when they have more than 63 costs', () => {
    const areas = Array.from({ length: 64 }, (_, index) => areaOf('field', 2 + index));
    expect(() => writeDetourSet(striped(areas))).toThrow(/64 different costs.*63 area ids/);
  });
});

it('the export warns of a seam edge with more neighbours than Detour joins', async () => {
  const plots = Array.from({ length: 5 }, (_, index) =>
    areaOver(`plot-${index}`, rectangle(0, 1 + index, 3, 1.5 + index)),
  );
  const mesh = await bakeMesh(sceneOf([floor(16, 16)], { areas: plots }));
  expect(warningsOf(await bakeMesh(sceneOf([floor(16, 16)])))).toEqual([]);
  expect(warningsOf(mesh)).toEqual([expect.stringMatching(/4 polygons at most.*one direction only/)]);
});
