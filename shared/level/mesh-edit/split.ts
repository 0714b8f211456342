import { lerp } from '../../geometry/vec3.ts';
import { edgeKey, endsOf } from './edges.ts';
import { type EditMesh, toMillimetres, type Triangle } from './mesh.ts';
import { type MeshChange, selectionOf } from './selection.ts';

/** For each edge key, vertices to put into that edge, in order from its lower-numbered end. */
export type Insertions = ReadonlyMap<number, readonly number[]>;

type Sides = readonly [ab: readonly number[], bc: readonly number[], ca: readonly number[]];

function subdivide([a, b, c]: Triangle, [ab, bc, ca]: Sides): Triangle[] {
  if (ab.length + bc.length + ca.length === 0) return [[a, b, c]];
  if (ab.length === 0) return subdivide([b, c, a], [bc, ca, ab]);
  const half = Math.floor(ab.length / 2);
  return [
    ...subdivide([a, ab[half], c], [ab.slice(0, half), [], ca]),
    ...subdivide([ab[half], b, c], [ab.slice(half + 1), bc, []]),
  ];
}

/** Every triangle on such an edge is divided, so that no T-junction is left. */
export function insertIntoEdges(mesh: EditMesh, insertions: Insertions): EditMesh {
  const along = (from: number, to: number): readonly number[] => {
    const vertices = insertions.get(edgeKey(from, to)) ?? [];
    return from < to ? vertices : vertices.toReversed();
  };
  const triangles = mesh.triangles.slice();
  for (const [index, triangle] of mesh.triangles.entries()) {
    const [a, b, c] = triangle;
    const [first, ...others] = subdivide(triangle, [along(a, b), along(b, c), along(c, a)]);
    if (others.length === 0) continue;
    triangles[index] = first;
    triangles.push(...others);
  }
  return { vertices: mesh.vertices, triangles };
}

/** Puts a new vertex into each edge, `share` of the way from its lower-numbered end, and selects them. */
export function splitEdges(mesh: EditMesh, keys: Iterable<number>, share = 0.5): MeshChange {
  const vertices = mesh.vertices.slice();
  const insertions = new Map<number, number[]>();
  for (const key of keys) {
    const [from, to] = endsOf(key);
    insertions.set(key, [vertices.length]);
    vertices.push(toMillimetres(lerp(vertices[from], vertices[to], share)));
  }
  return {
    mesh: insertIntoEdges({ vertices, triangles: mesh.triangles }, insertions),
    selection: selectionOf('vertex', [...insertions.values()].flat()),
  };
}
