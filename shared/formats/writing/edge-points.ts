import { nearestAlong, segmentDistanceSquared } from '../../geometry/plan.ts';
import type { DisjointSets } from '../../geometry/disjoint-sets.ts';
import { edgeEnd, edgeStart, type NavMesh } from '../../nav/nav-mesh.ts';

/** Metres, seen from above. Points nearer than this are one, and a point this near an edge lies on it. */
const TOUCHING = 0.002;

/**
 * For each polygon edge, by the index of its first corner, the vertices along it in order: its ends, those of its own
 * detail triangles and those of its neighbours'. Vertices that coincide on an edge are joined in `welds`.
 */
export function pointsAlongEdges(mesh: NavMesh, welds: DisjointSets): number[][] {
  const own = ownEdgePoints(mesh);
  const { cornerStarts, portalStarts, portalEdges, portalTargets, portalTwins, portalEnds } = mesh;
  const shared = own.map((points) => [...points]);
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
      const [right, left] = portalEnds.subarray(2 * portal, 2 * portal + 2);
      const facing = own[cornerStarts[portalTargets[portal]] + portalEdges[portalTwins[portal]]];
      const inPortal = facing.filter((vertex) => liesOn(mesh, vertex, right, left));
      shared[cornerStarts[polygon] + portalEdges[portal]].push(right, left, ...inPortal);
    }
  }
  return shared.map((points) => inOrder(mesh, points, welds));
}

/** Joins the edges of a polygon that lie in one line, since its detail triangles may skip the corner between them. */
export function straightSides(mesh: NavMesh, edges: readonly (readonly number[])[]): number[][] {
  const turnsAtStart = edges.map((edge, index) => {
    const before = edges[(index + edges.length - 1) % edges.length];
    return !liesOn(mesh, edge[0], before[0], edge[edge.length - 1]);
  });
  const first = Math.max(0, turnsAtStart.indexOf(true));
  const sides: number[][] = [];
  for (let step = 0; step < edges.length; step++) {
    const index = (first + step) % edges.length;
    if (step === 0 || turnsAtStart[index]) sides.push([]);
    sides[sides.length - 1].push(...edges[index]);
  }
  return sides;
}

/** Each list starts with the edge's two ends. */
function ownEdgePoints(mesh: NavMesh): number[][] {
  const { cornerStarts, detailStarts, detailTriangles } = mesh;
  const edges: number[][] = [];
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    const details = new Set(
      detailTriangles.subarray(3 * detailStarts[polygon], 3 * detailStarts[polygon + 1]),
    );
    for (let edge = 0; edge < cornerStarts[polygon + 1] - cornerStarts[polygon]; edge++) {
      const start = edgeStart(mesh, polygon, edge);
      const end = edgeEnd(mesh, polygon, edge);
      edges.push([start, end, ...[...details].filter((vertex) => liesOn(mesh, vertex, start, end))]);
    }
  }
  return edges;
}

function inOrder(mesh: NavMesh, points: readonly number[], welds: DisjointSets): number[] {
  const { vertices } = mesh;
  const [start, end] = points;
  const shareOf = (vertex: number): number =>
    nearestAlong(...planOf(vertices, start), ...planOf(vertices, end), ...planOf(vertices, vertex));
  const sorted = [...new Set(points)].sort((a, b) => shareOf(a) - shareOf(b));
  for (let index = 1; index < sorted.length; index++) {
    const previous = sorted[index - 1];
    if (liesOn(mesh, sorted[index], previous, previous)) welds.join(previous, sorted[index]);
  }
  return sorted;
}

function liesOn({ vertices }: NavMesh, vertex: number, start: number, end: number): boolean {
  const segment = [...planOf(vertices, start), ...planOf(vertices, end)] as const;
  return segmentDistanceSquared(...segment, ...planOf(vertices, vertex)) <= TOUCHING * TOUCHING;
}

function planOf(vertices: Float32Array, vertex: number): [x: number, z: number] {
  return [vertices[3 * vertex], vertices[3 * vertex + 2]];
}
