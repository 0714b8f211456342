import { meanOf, type Vec3 } from '../../geometry/vec3.ts';
import { groupByVertices } from './groups.ts';
import { cornersOf, type EditMesh, isDegenerate, type Reach } from './mesh.ts';
import { findOverlaps } from './overlaps.ts';
import { type FacingEdges, findFacingEdges } from './seams.ts';
import { type MeshSelection, selectionOf } from './selection.ts';

export const FLAW_TYPES = ['seam', 'overlap', 'degenerate'] as const;
export type FlawType = (typeof FLAW_TYPES)[number];

/** One place to mend. A seam or an overlap that runs on through several triangles counts once. */
interface Flaw {
  /** A point on it, to look at. */
  readonly at: Vec3;
  readonly selection: MeshSelection;
  /** What to draw: the edges of a seam, the ground that is covered twice, or the triangle. */
  readonly shapes: readonly (readonly Vec3[])[];
  /** For a seam: metres, at its widest. */
  readonly gap?: number;
}

export type Flaws = Readonly<Record<FlawType, readonly Flaw[]>>;

/** Open edges further apart than this are taken to be meant, as on the two sides of a wall. */
const SEAM_REACH: Reach = { across: 0.25, up: 0.45 };

function seamsOf(mesh: EditMesh): Flaw[] {
  const verticesOf = (pair: FacingEdges): number[] => pair.edges.flatMap(({ from, to }) => [from, to]);
  return groupByVertices(mesh, findFacingEdges(mesh, SEAM_REACH), verticesOf).map((pairs) => {
    const edges = [...new Set(pairs.flatMap((pair) => pair.edges))];
    const widest = pairs.reduce((wider, pair) => (pair.gap > wider.gap ? pair : wider));
    return {
      at: widest.middle,
      gap: widest.gap,
      selection: selectionOf(
        'edge',
        edges.map(({ key }) => key),
      ),
      shapes: edges.map(({ from, to }) => [mesh.vertices[from], mesh.vertices[to]]),
    };
  });
}

function overlapsOf(mesh: EditMesh): Flaw[] {
  const groups = groupByVertices(mesh, findOverlaps(mesh), ({ triangles }) =>
    triangles.flatMap((triangle) => mesh.triangles[triangle]),
  );
  return groups.map((overlaps) => ({
    at: meanOf(overlaps[0].outline),
    selection: selectionOf(
      'triangle',
      overlaps.flatMap(({ triangles }) => triangles),
    ),
    shapes: overlaps.map(({ outline }) => outline),
  }));
}

function degeneratesOf(mesh: EditMesh): Flaw[] {
  return mesh.triangles.flatMap((triangle, index) => {
    if (!isDegenerate(mesh, triangle)) return [];
    const corners = cornersOf(mesh, triangle);
    return { at: meanOf(corners), selection: selectionOf('triangle', [index]), shapes: [corners] };
  });
}

export function findFlaws(mesh: EditMesh): Flaws {
  return { seam: seamsOf(mesh), overlap: overlapsOf(mesh), degenerate: degeneratesOf(mesh) };
}
