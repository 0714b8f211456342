import { describe, expect, it } from 'vitest';
import type { BakeSeed } from '#shared/bake/nav-edits.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { DEFAULT_AGENT } from '#shared/nav/agent.ts';
import { blockersOver, NO_ZONE, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { Reachability } from '#shared/nav/reachability.ts';
import { strongComponents } from '#shared/nav/strong-components.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { link, linkedYard } from '../search/linked-scenes.ts';
import { floodFill } from '../search/oracle.ts';
import { bakeMesh, blocker, box, floor, inlineBaker, sceneOf } from './scenes.ts';

const [WEST, MIDDLE, EAST]: Vec3[] = [
  [-8, 0, 0],
  [0, 0, 0],
  [8, 0, 0],
];
const islands = [WEST, MIDDLE, EAST].map((centre) => floor(5, 5, centre));
const seedAt = (position: Vec3, agents: string[] = []): BakeSeed => ({ id: 'seed', position, agents });
const oneWay = { twoWay: false };

/** A polygon without its indices, which pruning changes. */
function describePolygon(mesh: NavMesh, polygon: number): object {
  const pointsOf = (indices: Uint32Array, width: number, starts: Uint32Array): Vec3[] =>
    Array.from(indices.subarray(width * starts[polygon], width * starts[polygon + 1]), (vertex) =>
      pointAt(mesh.vertices, vertex),
    );
  const tile = mesh.tileStarts.findLastIndex((start) => start <= polygon);
  return {
    corners: pointsOf(mesh.corners, 1, mesh.cornerStarts),
    detail: pointsOf(mesh.detailTriangles, 3, mesh.detailStarts),
    portals: pointsOf(mesh.portalEnds, 2, mesh.portalStarts),
    blockers: blockersOver(mesh, polygon),
    tile: [...mesh.tileCoordinates.subarray(2 * tile, 2 * tile + 2)],
    links: mesh.links.filter((each) => each.fromPolygon === polygon).map((each) => each.id),
  };
}

describe('links', () => {
  it('are kept for their agents, where both ends have ground', async () => {
    const links = [
      link('all', WEST, EAST),
      link('ogres', WEST, MIDDLE, { agents: ['ogre'] }),
      link('dangling', WEST, [0, 2, 0]),
    ];
    const agents = [DEFAULT_AGENT, { ...DEFAULT_AGENT, id: 'ogre' }];
    const { meshes } = await inlineBaker().bake(sceneOf(islands, { links, agents }));
    expect(meshes.map((mesh) => mesh.links.map(({ id }) => id))).toEqual([['all'], ['all', 'ogres']]);
    expect(meshes.map((mesh) => mesh.zoneCount)).toEqual([2, 1]);
  });

  it('start on the ledge that they stand on, though the ground below is nearer', async () => {
    const agents = [{ ...DEFAULT_AGENT, radius: 0.8, climb: 0.2 }];
    const solids = [floor(20, 20), floor(6, 6, [0, 0.5, 0])];
    const links = [link('down', [3.6, 0.5, 0], [6, 0, 0])];
    const mesh = await bakeMesh(sceneOf(solids, { links, agents }));
    expect(new Pathfinder(mesh).nearestPoint(links[0].from)?.position[1]).toBeCloseTo(0, 0.7);
    expect(mesh.links[0].from[1]).toBeCloseTo(0.5, 0.7);
  });

  it('and seeds are edited without baking a tile', async () => {
    const baker = inlineBaker();
    await baker.bake(sceneOf(islands));
    const edited = await baker.bake(
      sceneOf(islands, { links: [link('a', WEST, EAST)], seeds: [seedAt(WEST)] }),
    );
    expect([edited.tilesBaked, edited.meshes[0].zoneCount]).toEqual([0, 1]);
  });

  it('that are one-way join zones only in a cycle', async () => {
    const links = [
      link('a', WEST, MIDDLE, oneWay),
      link('b', MIDDLE, EAST, oneWay),
      link('c', EAST, WEST, oneWay),
    ];
    expect((await bakeMesh(sceneOf(islands, { links: links.slice(0, 2) }))).zoneCount).toBe(3);
    expect((await bakeMesh(sceneOf(islands, { links }))).zoneCount).toBe(1);
  });

  it('can form a cycle longer than the call stack', () => {
    const count = 50_000;
    const ring = Array.from({ length: count }, (_, node) => [(node + 1) % count]);
    expect(new Set(strongComponents(ring)).size).toBe(1);
  });
});

describe('seeds', () => {
  it('keep what lies behind a blocker, and prune a roof', async () => {
    const solids = [floor(20, 4), box([8, 0, 0], [4, 3, 4])];
    const blockers = [blocker('gate', MIDDLE, [1, 2, 6])];
    const pathfinder = new Pathfinder(await bakeMesh(sceneOf(solids, { blockers, seeds: [seedAt(WEST)] })));
    expect(pathfinder.findPath(WEST, [4, 0, 0]).status).toBe('unreachable');
    expect(pathfinder.findPath(WEST, [8, 3, 0]).status).toBe('off-mesh');
  });

  it('prune nothing when off the mesh or for another agent', async () => {
    const seeds = [seedAt([0, 9, 0]), seedAt(WEST, ['ogre'])];
    expect(await bakeMesh(sceneOf(islands, { seeds }))).toEqual(await bakeMesh(sceneOf(islands)));
  });
});

describe.each([1, 2, 3])('in linked yard %d', async (seed) => {
  const [baker, yard] = [inlineBaker(), linkedYard(seed)];
  const [mesh] = (await baker.bake(yard)).meshes;

  it('zones and reachability agree with a flood fill', () => {
    const reachability = new Reachability(mesh, mesh.links);
    const polygons = [...mesh.zones.keys()];
    const firsts = Array.from({ length: mesh.zoneCount }, (_, zone) => mesh.zones.indexOf(zone));
    expect(firsts).toEqual(firsts.toSorted((a, b) => a - b));
    const floods = firsts.map((first) => floodFill(mesh, [first]));
    for (const [zone, first] of firsts.entries()) {
      const reached = polygons.filter((polygon) => floods[zone].has(polygon));
      expect(polygons.filter((polygon) => reachability.canReach(first, polygon))).toEqual(reached);
      expect(firsts.filter((other, index) => floods[zone].has(other) && floods[index].has(first))).toEqual([
        first,
      ]);
      expect(floodFill(mesh, [mesh.zones.lastIndexOf(zone)])).toEqual(floods[zone]);
    }
    expect(reachability.canReach(mesh.zones.indexOf(NO_ZONE), mesh.zones.indexOf(NO_ZONE))).toBe(false);
  });

  it('a seed leaves just the polygons that a flood fill reaches, unchanged', async () => {
    const polygonCounts = new Set<number>();
    for (const { to, toPolygon } of mesh.links.slice(0, 4)) {
      const [pruned] = (await baker.bake({ ...yard, seeds: [seedAt(to)] })).meshes;
      const reached = [...floodFill(mesh, [toPolygon], { blockersOpen: true })].sort((a, b) => a - b);
      expect(Array.from(pruned.zones, (_, polygon) => describePolygon(pruned, polygon))).toEqual(
        reached.map((polygon) => describePolygon(mesh, polygon)),
      );
      expect(floodFill(pruned, [reached.indexOf(toPolygon)], { blockersOpen: true }).size).toBe(
        reached.length,
      );
      expect(pruned.portalTwins.every((twin, portal) => pruned.portalTwins[twin] === portal)).toBe(true);
      polygonCounts.add(pruned.polygonCount);
    }
    expect(Math.min(...polygonCounts)).toBeLessThan(mesh.polygonCount);
  });
});
