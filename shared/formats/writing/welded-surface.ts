// A navmesh says by its portals which polygons meet. Other tools tell that from shared vertices alone.
import { DisjointSets } from '../../geometry/disjoint-sets.ts';
import type { TriangleSoup } from '../../geometry/soup.ts';
import { pointAt } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { pointsAlongEdges, straightSides } from './edge-points.ts';

export type Triangle = readonly [number, number, number];

export interface Face {
  /** Indices into the surface's `vertices`, counter-clockwise seen from above. */
  readonly corners: Triangle;
  /** The navmesh polygon that it is part of. */
  readonly polygon: number;
}

/** Triangles that follow the ground. Wherever one can walk from one to another, the two share a whole edge. */
export interface WeldedSurface {
  /** Some may be unused. */
  readonly vertices: Float32Array;
  readonly faces: readonly Face[];
}

export function weldSurface(mesh: NavMesh): WeldedSurface {
  const { vertices, cornerStarts, detailStarts, detailTriangles } = mesh;
  const welds = new DisjointSets(vertices.length / 3);
  const rootOf = (vertex: number): number => welds.rootOf(vertex);
  const allEdges = pointsAlongEdges(mesh, welds);
  const faces: Face[] = [];
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    const edges = straightSides(mesh, allEdges.slice(cornerStarts[polygon], cornerStarts[polygon + 1])).map(
      (points) => [...new Set(points.map(rootOf))],
    );
    for (let triangle = detailStarts[polygon]; triangle < detailStarts[polygon + 1]; triangle++) {
      const [a, b, c] = pointAt(detailTriangles, triangle).map(rootOf);
      const isSliver = edges.some((edge) => edge.includes(a) && edge.includes(b) && edge.includes(c));
      if (isSliver || !hasThreeCorners([a, b, c])) continue;
      for (const corners of splitAtEdgePoints([a, b, c], edges)) faces.push({ corners, polygon });
    }
  }
  return { vertices, faces };
}

export function hasThreeCorners([a, b, c]: Triangle): boolean {
  return a !== b && b !== c && c !== a;
}

/** Cuts a triangle from each point that lies within one of its sides to the opposite corner. */
function splitAtEdgePoints(triangle: Triangle, edges: readonly (readonly number[])[]): Triangle[] {
  for (let side = 0; side < 3; side++) {
    const [from, to, opposite] = [triangle[side], triangle[(side + 1) % 3], triangle[(side + 2) % 3]];
    const edge = edges.find(
      (points) => points.includes(from) && points.indexOf(to) > points.indexOf(from) + 1,
    );
    if (!edge || edge.includes(opposite)) continue;
    const middle = edge[edge.indexOf(from) + 1];
    return [
      ...splitAtEdgePoints([from, middle, opposite], edges),
      ...splitAtEdgePoints([middle, to, opposite], edges),
    ];
  }
  return [triangle];
}

/** Some of a surface's faces, with only the vertices that they use. */
export function soupOfFaces(vertices: Float32Array, faces: readonly Face[]): TriangleSoup {
  const numbers = new Map<number, number>();
  const indices = new Uint32Array(3 * faces.length);
  for (const [index, { corners }] of faces.entries()) {
    for (const [corner, vertex] of corners.entries()) {
      const number = numbers.get(vertex) ?? numbers.size;
      numbers.set(vertex, number);
      indices[3 * index + corner] = number;
    }
  }
  const positions = new Float32Array(3 * numbers.size);
  for (const [vertex, number] of numbers) positions.set(pointAt(vertices, vertex), 3 * number);
  return { positions, indices };
}
