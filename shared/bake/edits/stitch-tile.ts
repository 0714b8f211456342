import { type Outline, planDistance, turnOf } from '../../geometry/convex.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { BakedTile } from '../tile.ts';
import { blockersWithCrumbs } from './crumbs.ts';
import { detailWithin, type Face } from './face.ts';
import { type HalfEdge, linkFaces, type Piece, seamOf } from './half-edges.ts';
import { mergePieces } from './merge-pieces.ts';
import { splitToFit } from './split-pieces.ts';
import type { TileFrame } from './tile-frame.ts';

/** Makes a tile of loose faces. Those whose edges meet within `step` metres of height are joined. */
export function stitchTile(faces: readonly Face[], frame: TileFrame, step: number): BakedTile {
  const pieces = mergePieces(linkFaces(faces, frame, step), frame).flatMap((piece) =>
    splitToFit(piece, frame.weld),
  );
  const rings = pieces.map((piece) => piece.edges());
  const surface = new SurfaceWriter(frame.weld);
  for (const piece of pieces) surface.addPolygon(piece);

  const polygonOf = new Map(pieces.map((piece, polygon) => [piece, polygon]));
  const joins: number[] = [];
  const seams: number[] = [];
  for (const [polygon, ring] of rings.entries()) {
    for (const [index, edge] of ring.entries()) {
      if (edge.twin) {
        const other = polygonOf.get(edge.twin.piece) ?? polygon;
        if (other > polygon) joins.push(polygon, index, other, rings[other].indexOf(edge.twin));
        continue;
      }
      const side = seamOf(edge, frame);
      if (side !== undefined) seams.push(side, polygon, index);
    }
  }

  const blockers = blockersWithCrumbs(pieces, frame);
  return {
    column: frame.column,
    row: frame.row,
    polygonCount: pieces.length,
    vertices: new Float32Array(surface.vertices.flat()),
    cornerStarts: new Uint32Array(surface.cornerStarts),
    corners: new Uint32Array(surface.corners),
    detailStarts: new Uint32Array(surface.detailStarts),
    detailTriangles: new Uint32Array(surface.detailTriangles),
    joins: new Uint32Array(joins),
    seams: new Uint32Array(seams),
    blocked: blockers.flatMap((ids, polygon) => (ids.length > 0 ? { polygon, ids } : [])),
    areaIds: pieces.map(({ face }) => face.area),
    isAuthored: pieces.map(({ face }) => !face.ground),
  };
}

class SurfaceWriter {
  readonly vertices: Vec3[] = [];
  readonly cornerStarts = [0];
  readonly corners: number[] = [];
  readonly detailStarts = [0];
  readonly detailTriangles: number[] = [];
  private readonly weld: number;
  private readonly verticesOfPoint = new Map<number, number[]>();

  constructor(weld: number) {
    this.weld = weld;
  }

  addPolygon(piece: Piece): void {
    const corners = piece.edges().map((edge) => this.cornerVertex(edge));
    this.corners.push(...corners);
    this.cornerStarts.push(this.corners.length);

    const start = this.detailTriangles.length;
    const { ground } = piece.face;
    if (ground) this.addDetail(detailWithin(ground, piece.storedOutline()), corners);
    if (this.detailTriangles.length === start) this.addEars(corners);
    this.detailStarts.push(this.detailTriangles.length / 3);
  }

  private cornerVertex({ pointId, start }: HalfEdge): number {
    const stacked = this.verticesOfPoint.get(pointId) ?? [];
    this.verticesOfPoint.set(pointId, stacked);
    const known = stacked.find((vertex) => Math.abs(this.vertices[vertex][1] - start[1]) <= this.weld);
    return known ?? this.addVertex(start, stacked);
  }

  private addVertex(point: Vec3, list: number[]): number {
    list.push(this.vertices.length);
    return this.vertices.push(point) - 1;
  }

  private addDetail(sheets: readonly Outline[], corners: readonly number[]): void {
    const own = [...corners];
    const vertexAt = (point: Vec3): number => {
      const known = own.find((vertex) => planDistance(this.vertices[vertex], point) <= 2 * this.weld);
      return known ?? this.addVertex(point, own);
    };
    for (const sheet of sheets) {
      const vertices = [...new Set(sheet.map(vertexAt))];
      if (vertices.length >= 3) this.addEars(vertices);
    }
  }

  /** Triangulates a convex ring. A fan would make triangles without area where corners are straight. */
  private addEars(ring: readonly number[]): void {
    const rest = [...ring];
    while (rest.length > 3) {
      const scores = rest.map((_, corner) => this.earScore(rest, corner));
      const ear = scores.indexOf(Math.max(...scores));
      this.detailTriangles.push(
        rest[(ear + rest.length - 1) % rest.length],
        rest[ear],
        rest[(ear + 1) % rest.length],
      );
      rest.splice(ear, 1);
    }
    this.detailTriangles.push(...rest);
  }

  /** The smaller of the ear and of what it leaves. */
  private earScore(ring: readonly number[], corner: number): number {
    const at = (offset: number): Vec3 => this.vertices[ring[(corner + offset) % ring.length]];
    const before = at(ring.length - 1);
    let remainder = 0;
    for (let offset = 1; offset < ring.length - 2; offset++)
      remainder += turnOf(before, at(offset), at(offset + 1));
    return Math.min(turnOf(before, at(0), at(1)), remainder);
  }
}
