// The edited mesh as arrays for the viewport.
import { planDistance } from '#shared/geometry/convex.ts';
import { MAX_COORDINATE } from '#shared/level/fields.ts';
import { edgesOf, endsOf } from '#shared/level/mesh-edit/edges.ts';
import type { Flaws } from '#shared/level/mesh-edit/flaws.ts';
import { cornersOf, type EditMesh } from '#shared/level/mesh-edit/mesh.ts';
import { type MeshSelection, selectionAs } from '#shared/level/mesh-edit/selection.ts';
import { FloatWriter } from '../viewport/scene/instancing.ts';
import { DotList, LineList } from '../viewport/scene/strokes.tsx';
import { FLAW_LOOKS } from './wording.ts';

export interface Drawing {
  readonly lines: Float32Array;
  readonly dots: Float32Array;
  /** Triangles, not indexed. */
  readonly fill: Float32Array;
}

export function wireOf(mesh: EditMesh): Float32Array {
  const wire = new FloatWriter();
  for (const { from, to } of edgesOf(mesh).byKey.values()) {
    wire.addTriple(mesh.vertices[from]).addTriple(mesh.vertices[to]);
  }
  return wire.finish();
}

/** For each vertex, the length of its longest edge. A loose vertex has all the room that it wants. */
export function spacingOf(mesh: EditMesh): Float32Array {
  const spacing = new Float32Array(mesh.vertices.length);
  for (const { from, to } of edgesOf(mesh).byKey.values()) {
    const length = planDistance(mesh.vertices[from], mesh.vertices[to]);
    spacing[from] = Math.max(spacing[from], length);
    spacing[to] = Math.max(spacing[to], length);
  }
  return spacing.map((length) => length || MAX_COORDINATE);
}

export function outlineOf(mesh: EditMesh): Float32Array {
  const lines = new LineList();
  const style = { color: '#ffffff', width: 1.75 };
  for (const { from, to } of edgesOf(mesh).open) lines.line(mesh.vertices[from], mesh.vertices[to], style);
  return lines.finish();
}

/** The elements, and the edges and triangles that they enclose. */
export function drawSelection(mesh: EditMesh, selection: MeshSelection, color: string): Drawing {
  const [lines, dots, fill] = [new LineList(), new DotList(), new FloatWriter()];
  const { element, items } = selection;
  if (element === 'vertex') {
    for (const vertex of items) dots.dot(mesh.vertices[vertex], { color, radius: 4.5 });
  }
  const enclosesMore = element !== 'vertex' || items.size > 1;
  const width = element === 'edge' ? 3.5 : 2;
  for (const key of enclosesMore ? selectionAs(mesh, selection, 'edge').items : []) {
    const [from, to] = endsOf(key);
    lines.line(mesh.vertices[from], mesh.vertices[to], { color, width });
  }
  const enclosesTriangles = element === 'triangle' || items.size > 2;
  for (const triangle of enclosesTriangles ? selectionAs(mesh, selection, 'triangle').items : []) {
    for (const corner of cornersOf(mesh, mesh.triangles[triangle])) fill.addTriple(corner);
  }
  return { lines: lines.finish(), dots: dots.finish(), fill: fill.finish() };
}

/** Each type has a form of its own: seams are dashed, overlaps hatched, and degenerate faces ringed. */
export function drawFlaws({ seam, overlap, degenerate }: Flaws): Drawing {
  const [lines, dots, fill] = [new LineList(), new DotList(), new FloatWriter()];
  for (const edge of seam.flatMap(({ shapes }) => shapes)) {
    lines.polyline(edge, { color: FLAW_LOOKS.seam.color, width: 7, dash: 16 });
  }
  for (const outline of overlap.flatMap(({ shapes }) => shapes)) {
    for (let corner = 2; corner < outline.length; corner++) {
      fill
        .addTriple(outline[0])
        .addTriple(outline[corner - 1])
        .addTriple(outline[corner]);
    }
  }
  const { color } = FLAW_LOOKS.degenerate;
  for (const { at, shapes } of degenerate) {
    lines.polyline([...shapes[0], shapes[0][0]], { color, width: 4 });
    dots.dot(at, { color, radius: 10, hole: 7 });
  }
  return { lines: lines.finish(), dots: dots.finish(), fill: fill.finish() };
}
