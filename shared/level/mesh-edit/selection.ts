import { boundsOfPoints, type Bounds } from '../../geometry/soup.ts';
import { edgeKeysOf, edgesOf, endsOf } from './edges.ts';
import { groupByVertices } from './groups.ts';
import type { EditMesh } from './mesh.ts';

export const ELEMENTS = ['vertex', 'edge', 'triangle'] as const;
export type Element = (typeof ELEMENTS)[number];

export interface MeshSelection {
  readonly element: Element;
  /** Vertex indices, edge keys or triangle indices. */
  readonly items: ReadonlySet<number>;
}

/** What an operation leaves: the mesh, and the part of it to carry on with. */
export interface MeshChange {
  readonly mesh: EditMesh;
  readonly selection: MeshSelection;
}

export function selectionOf(element: Element, items: Iterable<number> = []): MeshSelection {
  return { element, items: new Set(items) };
}

function verticesOfItem(mesh: EditMesh, element: Element, item: number): readonly number[] {
  if (element === 'vertex') return [item];
  return element === 'edge' ? endsOf(item) : mesh.triangles[item];
}

export function selectedVertices(mesh: EditMesh, { element, items }: MeshSelection): ReadonlySet<number> {
  if (element === 'vertex') return items;
  return new Set([...items].flatMap((item) => verticesOfItem(mesh, element, item)));
}

/** The elements all of whose vertices pass. */
export function selectWhere(
  mesh: EditMesh,
  element: Element,
  passes: (vertex: number) => boolean,
): MeshSelection {
  const lists = { vertex: mesh.vertices, edge: edgesOf(mesh).byKey, triangle: mesh.triangles };
  const all = [...lists[element].keys()];
  return selectionOf(
    element,
    all.filter((item) => verticesOfItem(mesh, element, item).every(passes)),
  );
}

/** The same part of the mesh as another sort of element. */
export function selectionAs(mesh: EditMesh, selection: MeshSelection, element: Element): MeshSelection {
  if (selection.element === element) return selection;
  if (selection.items.size === 0) return selectionOf(element);
  if (selection.element === 'triangle' && element === 'edge') {
    const sides = [...selection.items].flatMap((triangle) => edgeKeysOf(mesh.triangles[triangle]));
    return selectionOf(
      element,
      sides.filter((key) => edgesOf(mesh).byKey.has(key)),
    );
  }
  if (selection.element === 'edge' && element === 'triangle') {
    const isEnclosed = (triangle: number): boolean =>
      edgeKeysOf(mesh.triangles[triangle]).every((key) => selection.items.has(key));
    return selectionOf(element, [...mesh.triangles.keys()].filter(isEnclosed));
  }
  const vertices = selectedVertices(mesh, selection);
  return selectWhere(mesh, element, (vertex) => vertices.has(vertex));
}

/** Everything that triangles join to the selection. */
export function selectLinked(mesh: EditMesh, selection: MeshSelection): MeshSelection {
  const chosen = selectedVertices(mesh, selection);
  const islands = groupByVertices(mesh, mesh.triangles, (triangle) => triangle).map((island) =>
    island.flat(),
  );
  const touched = islands.filter((island) => island.some((vertex) => chosen.has(vertex)));
  const linked = new Set([...chosen, ...touched.flat()]);
  return selectWhere(mesh, selection.element, (vertex) => linked.has(vertex));
}

export function boundsOfVertices(mesh: EditMesh, vertices: Iterable<number>): Bounds | undefined {
  const coordinates: number[] = [];
  for (const vertex of vertices) coordinates.push(...mesh.vertices[vertex]);
  return boundsOfPoints(coordinates);
}
