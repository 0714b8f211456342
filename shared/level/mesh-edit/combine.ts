// Closing seams: close vertices become one, and a vertex that lies beside an open edge is stitched into it.
import { appendTo } from '../../base/append-to.ts';
import { turnOf } from '../../geometry/convex.ts';
import { distance, lerp } from '../../geometry/vec3.ts';
import { type Edge, edgeKey, edgesOf, endsOf } from './edges.ts';
import { type EditMesh, isWithin, nameOfTriangle, type Reach, renumbered } from './mesh.ts';
import { forEachNearPair } from './near-pairs.ts';
import { removeTriangles, type Renumbering } from './remove.ts';
import { findFacingEdges, shareAlong } from './seams.ts';
import { removeFolds, removeSlivers } from './slivers.ts';
import { insertIntoEdges, type Insertions } from './split.ts';

export interface Combination extends Renumbering {
  /** How many vertices went into another. */
  readonly combined: number;
  /** How many were made part of an edge that they lay beside. */
  readonly stitched: number;
}

/** Stitching one vertex can bring the next within reach. */
const MOST_STITCHING_PASSES = 4;

/** Two vertices can become one without tearing the mesh if an edge joins them or neither is surrounded. */
export function canJoin(mesh: EditMesh, a: number, b: number): boolean {
  const { byKey, open } = edgesOf(mesh);
  const isSurrounded = (vertex: number): boolean =>
    !open.some(({ from, to }) => from === vertex || to === vertex) &&
    mesh.triangles.some((triangle) => triangle.includes(vertex));
  return byKey.has(edgeKey(a, b)) || !(isSurrounded(a) || isSurrounded(b));
}

/** Makes each key of `into` its value, which stays where it is. Triangles that collapse or coincide go. */
export function mergeVertices(mesh: EditMesh, into: ReadonlyMap<number, number>): Renumbering {
  const targetOf = (vertex: number): number => into.get(vertex) ?? vertex;
  const targets = new Set(into.values());
  const triangles = mesh.triangles.map((triangle) =>
    triangle.some((vertex) => into.has(vertex)) ? renumbered(triangle, targetOf) : triangle,
  );
  const seen = new Set<string>();
  const gone = new Set<number>();
  for (const [index, triangle] of triangles.entries()) {
    if (!triangle.some((vertex) => targets.has(vertex))) continue;
    const name = nameOfTriangle(triangle);
    if (new Set(triangle).size < 3 || seen.has(name)) gone.add(index);
    seen.add(name);
  }
  const removal = removeTriangles({ vertices: mesh.vertices, triangles }, gone, into.keys());
  return { mesh: removal.mesh, numberOf: (vertex) => removal.numberOf(targetOf(vertex)) };
}

/** Each vertex goes to the nearest earlier one that stays, so none moves further than the reach. */
function mergesWithin({ vertices }: EditMesh, among: readonly number[], reach: Reach): Map<number, number> {
  const earlier = among.map((): number[] => []);
  const points = among.map((vertex) => [vertices[vertex]]);
  forEachNearPair(points, reach, (first, second) => {
    if (isWithin(reach, points[first][0], points[second][0])) earlier[second].push(among[first]);
  });
  const into = new Map<number, number>();
  for (const [place, vertex] of among.entries()) {
    const gapTo = (other: number): number => distance(vertices[vertex], vertices[other]);
    const staying = earlier[place].filter((other) => !into.has(other));
    if (staying.length > 0) into.set(vertex, staying.sort((a, b) => gapTo(a) - gapTo(b))[0]);
  }
  return into;
}

/** Metres from a vertex to an edge that can take it without folding its triangle over; else undefined. */
function gapToEdge({ vertices }: EditMesh, vertex: number, edge: Edge, reach: Reach): number | undefined {
  const [point, from, to, apex] = [vertex, edge.from, edge.to, edge.opposite].map((each) => vertices[each]);
  const share = shareAlong(from, to, point);
  const foot = lerp(from, to, share);
  const turn = turnOf(from, to, apex);
  const keepsSide = turn * turnOf(from, point, apex) > 0 && turn * turnOf(point, to, apex) > 0;
  return share > 0 && share < 1 && keepsSide && isWithin(reach, point, foot)
    ? distance(point, foot)
    : undefined;
}

function stitchesWithin(mesh: EditMesh, mayTake: (vertex: number) => boolean, reach: Reach): Insertions {
  const nearest = new Map<number, { key: number; gap: number }>();
  for (const { edges } of findFacingEdges(mesh, reach)) {
    for (const [edge, other] of [edges, edges.toReversed()]) {
      for (const vertex of [other.from, other.to].filter(mayTake)) {
        const gap = gapToEdge(mesh, vertex, edge, reach) ?? Infinity;
        if (gap < (nearest.get(vertex)?.gap ?? Infinity)) nearest.set(vertex, { key: edge.key, gap });
      }
    }
  }
  const insertions = new Map<number, number[]>();
  for (const [vertex, { key }] of nearest) appendTo(insertions, key, vertex);
  for (const [key, inserted] of insertions) {
    const [start, end] = endsOf(key).map((vertex) => mesh.vertices[vertex]);
    const shareOf = (vertex: number): number => shareAlong(start, end, mesh.vertices[vertex]);
    inserted.sort((a, b) => shareOf(a) - shareOf(b));
  }
  return insertions;
}

/** Works on the vertices in `among`, or on all. */
export function combineVertices(mesh: EditMesh, reach: Reach, among?: ReadonlySet<number>): Combination {
  const chosen = [...(among ?? mesh.vertices.keys())].sort((a, b) => a - b);
  const into = mergesWithin(mesh, chosen, reach);
  const merged = removeFolds(mesh, mergeVertices(mesh, into));
  const survivors = new Set(chosen.map(merged.numberOf));

  let result = merged.mesh;
  let stitched = 0;
  for (let pass = 0; pass < MOST_STITCHING_PASSES; pass++) {
    const insertions = stitchesWithin(result, (vertex) => survivors.has(vertex), reach);
    if (insertions.size === 0) break;
    stitched += [...insertions.values()].flat().length;
    result = insertIntoEdges(result, insertions);
  }
  // A vertex that moves or is stitched in can come into line with two others.
  const mended = removeSlivers(result, survivors);
  const numberOf = (vertex: number): number => mended.numberOf(merged.numberOf(vertex));
  return { mesh: mended.mesh, numberOf, combined: into.size, stitched };
}
