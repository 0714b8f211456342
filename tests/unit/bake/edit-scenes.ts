// Hand edits in a line each, and ways to look at what they made of a mesh.
import { expect } from 'vitest';
import type { BakeArea, BakeCut, BakePatch, BakeSurface, Prism } from '#shared/bake/nav-edits.ts';
import { type Outline, planArea, planDistance, turnOf } from '#shared/geometry/convex.ts';
import type { Random } from '#shared/geometry/random.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { surfaceHeight } from '#shared/nav/surface-height.ts';

export type Footprint = Prism['footprint'];

export function rectangle(minX: number, minZ: number, maxX: number, maxZ: number): Footprint {
  return [
    [minX, minZ],
    [minX, maxZ],
    [maxX, maxZ],
    [maxX, minZ],
  ];
}

/** A simple polygon that is nearly always concave, of either winding. */
export function randomStar(random: Random, spread: number, size: number): Footprint {
  const [x, z] = [spread * (2 * random() - 1), spread * (2 * random() - 1)];
  const count = 4 + Math.floor(6 * random());
  const turn = (random() < 0.5 ? 2 : -2) * Math.PI;
  return Array.from({ length: count }, (_, corner) => {
    const angle = (turn * (corner + 0.8 * random())) / count;
    const radius = size * (0.2 + 0.8 * random());
    return [x + radius * Math.cos(angle), z + radius * Math.sin(angle)] as const;
  });
}

export function atHeight(footprint: Footprint, y = 0): Vec3[] {
  return footprint.map(([x, z]) => [x, y, z]);
}

export function cutOf(footprint: Footprint, rest: Partial<BakeCut> = {}): BakeCut {
  return { id: 'cut', agents: [], footprint, bottom: -0.5, top: 1.5, ...rest };
}

export function areaOf(id: string, footprint: Footprint, rest: Partial<BakeArea> = {}): BakeArea {
  return { ...cutOf(footprint), id, name: '', color: '#5aa9ff', cost: 2, ...rest };
}

export function patchOf(points: readonly Vec3[], agents: readonly string[] = []): BakePatch {
  return { id: 'patch', agents, points };
}

export function surfaceOf({ positions, indices }: TriangleSoup, agents: readonly string[] = []): BakeSurface {
  return { id: 'surface', agents, positions, indices };
}

export function holds(footprint: Footprint, x: number, z: number): boolean {
  const crossings = footprint.filter(([ax, az], corner) => {
    const [bx, bz] = footprint[(corner + 1) % footprint.length];
    return az > z !== bz > z && x < ax + ((bx - ax) * (z - az)) / (bz - az);
  });
  return crossings.length % 2 === 1;
}

export function outlineOf(mesh: NavMesh, polygon: number): Outline {
  const corners = mesh.corners.subarray(mesh.cornerStarts[polygon], mesh.cornerStarts[polygon + 1]);
  return Array.from(corners, (vertex) => pointAt(mesh.vertices, vertex));
}

/** Finds the polygons that hold a point, within `reach` of its height. */
export function groundFinder(mesh: NavMesh, reach = 0.3): (point: Vec3) => number[] {
  const outlines = Array.from({ length: mesh.polygonCount }, (_, polygon) => outlineOf(mesh, polygon));
  return (point) =>
    [...outlines.keys()].filter((polygon) => {
      const outline = outlines[polygon];
      if (outline.some((from, at) => turnOf(from, outline[(at + 1) % outline.length], point) < 0))
        return false;
      return Math.abs(surfaceHeight(mesh, polygon, point[0], point[2]) - point[1]) <= reach;
    });
}

/** Square metres seen from above, of the polygons that `counts`. */
export function areaWhere(mesh: NavMesh, counts: (polygon: number) => boolean = () => true): number {
  let area = 0;
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    if (counts(polygon)) area += planArea(outlineOf(mesh, polygon));
  }
  return area;
}

/** Metres of edge that lead nowhere. A crack between polygons shows as more of it. */
export function wallLength(mesh: NavMesh): number {
  let length = 0;
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++)
    length += perimeterOf(outlineOf(mesh, polygon));
  for (let end = 0; end < mesh.portalEnds.length; end += 2) {
    const [right, left] = [end, end + 1].map((at) => pointAt(mesh.vertices, mesh.portalEnds[at]));
    length -= planDistance(right, left);
  }
  return length;
}

export function perimeterOf(outline: Outline): number {
  return outline.reduce((sum, from, at) => sum + planDistance(from, outline[(at + 1) % outline.length]), 0);
}

/** What searches and Detour rely on: small convex polygons that their detail covers. */
export function expectSoundPolygons(mesh: NavMesh): void {
  const faults: string[] = [];
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    const outline = outlineOf(mesh, polygon);
    if (outline.length < 3 || outline.length > 6) faults.push(`${polygon} has ${outline.length} corners`);
    for (const [at, corner] of outline.entries()) {
      const next = outline[(at + 1) % outline.length];
      const isBeyond = (point: Vec3): boolean =>
        turnOf(corner, next, point) < -0.003 * planDistance(corner, next);
      if (outline.some(isBeyond)) faults.push(`${polygon} is concave`);
    }
    let detail = 0;
    for (let triangle = mesh.detailStarts[polygon]; triangle < mesh.detailStarts[polygon + 1]; triangle++) {
      const vertices = mesh.detailTriangles.subarray(3 * triangle, 3 * triangle + 3);
      detail += planArea(Array.from(vertices, (vertex) => pointAt(mesh.vertices, vertex)));
    }
    if (Math.abs(detail - planArea(outline)) > 0.002 * perimeterOf(outline))
      faults.push(`${polygon} is not covered`);
  }
  expect(faults).toEqual([]);
}
