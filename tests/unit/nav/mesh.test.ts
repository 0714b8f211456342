import { describe, expect, it } from 'vitest';
import { leftOf, segmentDistanceSquared } from '#shared/geometry/plan.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { cross, distance, pointAt, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { polygonArea, walkableArea } from '#shared/nav/mesh-area.ts';
import { drawMesh } from '#shared/nav/mesh-drawing.ts';
import { closedPolygons, edgeEnd, edgeStart, NO_ZONE, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { PolygonLocator } from '#shared/nav/polygon-locator.ts';
import { surfaceHeight } from '#shared/nav/surface-height.ts';
import { bakeMesh, blocker, floor, randomYard, sceneOf, terrain } from '../bake/scenes.ts';

function planDistanceToEdge(mesh: NavMesh, polygon: number, edge: number, [x, , z]: Vec3): number {
  const a = pointAt(mesh.vertices, edgeStart(mesh, polygon, edge));
  const b = pointAt(mesh.vertices, edgeEnd(mesh, polygon, edge));
  return Math.sqrt(segmentDistanceSquared(a[0], a[2], b[0], b[2], x, z));
}

function totalLength(segments: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < segments.length / 3; index += 2)
    sum += distance(pointAt(segments, index), pointAt(segments, index + 1));
  return sum;
}

describe('a baked mesh', () => {
  it.each([1, 2, 3])(
    'has paired portals that lie on their edges and face outward (seed %d)',
    async (seed) => {
      const mesh = await bakeMesh(randomYard(seed));
      expect(structuredClone(mesh)).toEqual(mesh);
      for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
        expect(polygonArea(mesh, polygon)).toBeGreaterThan(0);
        for (let portal = mesh.portalStarts[polygon]; portal < mesh.portalStarts[polygon + 1]; portal++) {
          expect(mesh.portalTargets[mesh.portalTwins[portal]]).toBe(polygon);
          const edge = mesh.portalEdges[portal];
          const [right, left] = [0, 1].map((side) =>
            pointAt(mesh.vertices, mesh.portalEnds[2 * portal + side]),
          );
          for (const end of [right, left])
            expect(planDistanceToEdge(mesh, polygon, edge, end)).toBeLessThan(1e-5);
          const start = pointAt(mesh.vertices, edgeStart(mesh, polygon, edge));
          expect(distance(start, right)).toBeLessThan(distance(start, left));
        }
      }
    },
  );

  it('counts its area from above, without the ground under blockers', async () => {
    const open = await bakeMesh(sceneOf([floor(20, 20)]));
    const crated = await bakeMesh(
      sceneOf([floor(20, 20)], { blockers: [blocker('crate', [0, 0, 0], [4, 1, 4])] }),
    );
    expect(Math.sqrt(walkableArea(open))).toBeCloseTo(19.1, 0);
    expect(Math.sqrt(walkableArea(open) - walkableArea(crated))).toBeCloseTo(5, 0);
  });
});

describe('drawing', () => {
  it('outlines the floor once, whatever the seams inside it', async () => {
    const mesh = await bakeMesh(sceneOf([floor(20, 20)], { settings: { tileSize: 32 } }));
    const { borderEdges, innerEdges } = drawMesh(mesh);
    const side = Math.sqrt(walkableArea(mesh));
    expect(totalLength(borderEdges)).toBeCloseTo(4 * side, 2);
    expect(totalLength(innerEdges)).toBeCloseTo(10 * side, 2);
  });

  it('has upward triangles, and edges that lie on them', async () => {
    const hills = terrain(24, 48, (x, z) => Math.sin(x / 2) * Math.cos(z / 3));
    const mesh = await bakeMesh(sceneOf([hills]));
    const { positions, trianglePolygons, borderEdges } = drawMesh(mesh);
    let area = 0;
    for (const triangle of trianglePolygons.keys()) {
      const [a, b, c] = [0, 1, 2].map((corner) => pointAt(positions, 3 * triangle + corner));
      area += cross(subtract(b, a), subtract(c, a))[1] / 2;
    }
    expect(area).toBeCloseTo(walkableArea(mesh), 1);

    const locator = new PolygonLocator(mesh, closedPolygons(mesh));
    for (let index = 0; index < borderEdges.length; index += 6) {
      const [x, y, z] = [0, 1, 2].map(
        (axis) => (borderEdges[index + axis] + borderEdges[index + 3 + axis]) / 2,
      );
      expect(locator.nearest([x, y, z])?.position[1]).toBeCloseTo(y, 2);
    }
  });
});

describe('the nearest point', () => {
  function isOver(mesh: NavMesh, polygon: number, edges: number[], [x, , z]: Vec3): boolean {
    return edges.every((edge) => {
      const a = pointAt(mesh.vertices, edgeStart(mesh, polygon, edge));
      const b = pointAt(mesh.vertices, edgeEnd(mesh, polygon, edge));
      return leftOf(a[0], a[2], b[0], b[2], x, z) >= 0;
    });
  }

  /** By trying every open polygon of level ground. */
  function leastDistance(mesh: NavMesh, point: Vec3): number {
    const distances = [...mesh.zones.keys()]
      .filter((polygon) => mesh.zones[polygon] !== NO_ZONE)
      .map((polygon) => {
        const edges = [...Array(mesh.cornerStarts[polygon + 1] - mesh.cornerStarts[polygon]).keys()];
        const aside = Math.min(...edges.map((edge) => planDistanceToEdge(mesh, polygon, edge, point)));
        const above = surfaceHeight(mesh, polygon, point[0], point[2]) - point[1];
        return Math.hypot(isOver(mesh, polygon, edges, point) ? 0 : aside, above);
      });
    return Math.min(...distances);
  }

  it('is the one that a look at every polygon finds, within one agent height', async () => {
    const yard = randomYard(7);
    const mesh = await bakeMesh({ ...yard, solids: yard.solids.toSpliced(2, 1) });
    const locator = new PolygonLocator(mesh, closedPolygons(mesh));
    const random = seededRandom(7);
    for (let trial = 0; trial < 400; trial++) {
      const point: Vec3 = [46 * random() - 23, 5 * random() - 1, 46 * random() - 23];
      const expected = leastDistance(mesh, point);
      const found = locator.nearest(point);
      if (expected > mesh.agent.height) expect(found).toBeUndefined();
      else expect(found && distance(found.position, point)).toBeCloseTo(expected, 4);
    }
  });

  it.each([NaN, Infinity, 1e300])('to %d is nowhere', async (x) => {
    const mesh = await bakeMesh(sceneOf([floor(6, 6)]));
    expect(new PolygonLocator(mesh, closedPolygons(mesh)).nearest([x, 0, 0])).toBeUndefined();
  });
});
