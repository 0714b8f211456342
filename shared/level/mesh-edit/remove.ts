import { edgeKeysOf } from './edges.ts';
import { type EditMesh, renumbered } from './mesh.ts';
import type { MeshSelection } from './selection.ts';

export interface Renumbering {
  readonly mesh: EditMesh;
  /** Where a vertex of the mesh before is now. */
  readonly numberOf: (vertex: number) => number;
}

/** The last items fill the holes, so that the rest keep their numbers and their lines in the level file. */
function withHolesFilled<Item>(
  items: readonly Item[],
  gone: ReadonlySet<number>,
): { kept: Item[]; moved: Map<number, number> } {
  const kept = items.slice(0, items.length - gone.size);
  const moved = new Map<number, number>();
  let spare = kept.length;
  for (const hole of gone) {
    if (hole >= kept.length) continue;
    while (gone.has(spare)) spare++;
    kept[hole] = items[spare];
    moved.set(spare++, hole);
  }
  return { kept, moved };
}

/** Takes out triangles, the vertices that only they used, and `unusedVertices`. */
export function removeTriangles(
  mesh: EditMesh,
  gone: ReadonlySet<number>,
  unusedVertices: Iterable<number> = [],
): Renumbering {
  const triangles = withHolesFilled(mesh.triangles, gone).kept;
  const orphans = new Set([...unusedVertices, ...[...gone].flatMap((triangle) => mesh.triangles[triangle])]);
  for (const triangle of triangles) {
    for (const vertex of triangle) orphans.delete(vertex);
  }
  const { kept: vertices, moved } = withHolesFilled(mesh.vertices, orphans);
  const numberOf = (vertex: number): number => (orphans.has(vertex) ? -1 : (moved.get(vertex) ?? vertex));
  const mended = triangles.map((triangle) =>
    triangle.some((vertex) => moved.has(vertex)) ? renumbered(triangle, numberOf) : triangle,
  );
  return { mesh: { vertices, triangles: mended }, numberOf };
}

/** A triangle cannot outlive one of its vertices or edges. */
export function removeSelection(mesh: EditMesh, { element, items }: MeshSelection): EditMesh {
  if (element === 'triangle') return removeTriangles(mesh, items).mesh;
  const gone = [...mesh.triangles.keys()].filter((index) => {
    const triangle = mesh.triangles[index];
    const parts = element === 'edge' ? edgeKeysOf(triangle) : triangle;
    return parts.some((part) => items.has(part));
  });
  return removeTriangles(mesh, new Set(gone), element === 'vertex' ? items : []).mesh;
}
