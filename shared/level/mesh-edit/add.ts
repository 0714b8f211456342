// Operations that add to a mesh. Each leaves the numbers of the vertices that were there as they were.
import type { Vec3 } from '../../geometry/vec3.ts';
import { type Edge, edgeKey } from './edges.ts';
import { type EditMesh, facingUp, nameOfTriangle, renumbered, toMillimetres, type Triangle } from './mesh.ts';
import { type MeshChange, selectionOf } from './selection.ts';

/** The added triangles are selected. Nothing is welded. */
export function appendMesh(mesh: EditMesh, added: EditMesh): MeshChange {
  const raised = added.triangles.map((triangle) =>
    renumbered(triangle, (vertex) => vertex + mesh.vertices.length),
  );
  return {
    mesh: { vertices: mesh.vertices.concat(added.vertices), triangles: mesh.triangles.concat(raised) },
    selection: selectionOf(
      'triangle',
      raised.map((_, index) => mesh.triangles.length + index),
    ),
  };
}

function withVertex(mesh: EditMesh, point: Vec3, triangles: readonly Triangle[]): MeshChange {
  return {
    mesh: { vertices: [...mesh.vertices, toMillimetres(point)], triangles },
    selection: selectionOf('vertex', [mesh.vertices.length]),
  };
}

export function addLooseVertex(mesh: EditMesh, point: Vec3): MeshChange {
  return withVertex(mesh, point, mesh.triangles);
}

/** Makes three triangles of one. */
export function addVertexInTriangle(mesh: EditMesh, triangle: number, point: Vec3): MeshChange {
  const [a, b, c] = mesh.triangles[triangle];
  const added = mesh.vertices.length;
  return withVertex(mesh, point, [
    ...mesh.triangles.with(triangle, [a, b, added]),
    [b, c, added],
    [c, a, added],
  ]);
}

/** A triangle from an open edge to a new vertex. */
export function pullTriangle(mesh: EditMesh, { from, to }: Edge, point: Vec3): MeshChange {
  return withVertex(mesh, point, [...mesh.triangles, [to, from, mesh.vertices.length]]);
}

/** Undefined if those vertices already make a triangle. */
export function addTriangle(mesh: EditMesh, corners: Triangle): EditMesh | undefined {
  const name = nameOfTriangle(corners);
  const exists = mesh.triangles.some(
    (triangle) => triangle.includes(corners[0]) && nameOfTriangle(triangle) === name,
  );
  return exists
    ? undefined
    : { vertices: mesh.vertices, triangles: [...mesh.triangles, facingUp(mesh, corners)] };
}

/** Two triangles from each open edge to a copy of it. The copies are selected, and are yet to be moved. */
export function extrudeEdges(mesh: EditMesh, edges: readonly Edge[]): MeshChange {
  const vertices = mesh.vertices.slice();
  const copies = new Map<number, number>();
  const copyOf = (vertex: number): number => {
    const copy = copies.get(vertex) ?? vertices.push(vertices[vertex]) - 1;
    copies.set(vertex, copy);
    return copy;
  };
  const strip = edges.flatMap(({ from, to }): Triangle[] => [
    [to, from, copyOf(from)],
    [to, copyOf(from), copyOf(to)],
  ]);
  return {
    mesh: { vertices, triangles: mesh.triangles.concat(strip) },
    selection: selectionOf(
      'edge',
      edges.map(({ from, to }) => edgeKey(copyOf(from), copyOf(to))),
    ),
  };
}
