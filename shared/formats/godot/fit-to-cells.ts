// Godot tells vertices apart by the cell that they lie in, and joins no edge that more than two polygons claim.
// So an edge inside one cell is collapsed here, where we can choose how.
import { DisjointSets } from '../../geometry/disjoint-sets.ts';
import { leftOf } from '../../geometry/plan.ts';
import { pointAt } from '../../geometry/vec3.ts';
import { type Face, hasThreeCorners, type Triangle, type WeldedSurface } from '../writing/welded-surface.ts';

/** Metres. It is the default of a navigation map, which a mesh has to match. */
export const CELL_SIZE = 0.25;

export function fitToCells(surface: WeldedSurface): WeldedSurface {
  const collapser = new Collapser(surface);
  // One collapse can make room for another.
  while (collapser.collapseShortEdges() > 0);
  return { vertices: surface.vertices, faces: collapser.faces() };
}

/** How many edges Godot will see twice in one direction, and so may leave unjoined. */
export function countCrowdedEdges({ vertices, faces }: WeldedSurface): number {
  const seen = new Set<string>();
  let crowded = 0;
  for (const { corners } of faces) {
    const cells = corners.map((vertex) => cellOf(vertices, vertex));
    for (let side = 0; side < 3; side++) {
      const edge = `${cells[side]} ${cells[(side + 1) % 3]}`;
      if (seen.has(edge)) crowded++;
      seen.add(edge);
    }
  }
  return crowded;
}

function cellOf(vertices: Float32Array, vertex: number): string {
  return pointAt(vertices, vertex)
    .map((coordinate) => Math.floor(coordinate / CELL_SIZE))
    .join();
}

class Collapser {
  private readonly surface: WeldedSurface;
  private readonly merged: DisjointSets;
  /** For each vertex that is left, the faces that had it or one merged into it. */
  private readonly facesAt: Face[][];
  private readonly cells: readonly string[];

  constructor(surface: WeldedSurface) {
    const count = surface.vertices.length / 3;
    this.surface = surface;
    this.merged = new DisjointSets(count);
    this.cells = Array.from({ length: count }, (_, vertex) => cellOf(surface.vertices, vertex));
    this.facesAt = Array.from({ length: count }, (): Face[] => []);
    for (const face of surface.faces) {
      for (const vertex of face.corners) this.facesAt[vertex].push(face);
    }
  }

  faces(): Face[] {
    return this.surface.faces
      .map((face) => ({ ...face, corners: this.cornersOf(face) }))
      .filter(({ corners }) => hasThreeCorners(corners));
  }

  collapseShortEdges(): number {
    let collapsed = 0;
    for (const face of this.surface.faces) {
      for (let side = 0; side < 3; side++) {
        const a = this.merged.rootOf(face.corners[side]);
        const b = this.merged.rootOf(face.corners[(side + 1) % 3]);
        if (a === b || this.cells[a] !== this.cells[b]) continue;
        if (this.tryToMove(a, b) || this.tryToMove(b, a)) collapsed++;
      }
    }
    return collapsed;
  }

  /** It is refused if it would turn a face over. */
  private tryToMove(moved: number, kept: number): boolean {
    const staysUpright = this.facesAt[moved].every((face) => {
      const [a, b, c] = this.cornersOf(face).map((vertex) => (vertex === moved ? kept : vertex));
      return !hasThreeCorners([a, b, c]) || this.isUpright([a, b, c]);
    });
    if (!staysUpright) return false;
    this.merged.join(kept, moved);
    this.facesAt[kept].push(...this.facesAt[moved]);
    return true;
  }

  private isUpright(triangle: Triangle): boolean {
    const [a, b, c] = triangle.map((vertex) => pointAt(this.surface.vertices, vertex));
    return leftOf(a[0], a[2], b[0], b[2], c[0], c[2]) > 0;
  }

  private cornersOf({ corners: [a, b, c] }: Face): Triangle {
    return [this.merged.rootOf(a), this.merged.rootOf(b), this.merged.rootOf(c)];
  }
}
