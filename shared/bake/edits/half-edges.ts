// Faces that know their neighbours.
import type { Outline } from '../../geometry/convex.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { surfaceHeight } from '../../nav/surface-height.ts';
import { SIDE } from '../tile.ts';
import type { Face } from './face.ts';
import { type SnappedCorner, SnapPoints } from './snap-points.ts';
import type { TileFrame } from './tile-frame.ts';

export class HalfEdge {
  readonly start: Vec3;
  /** The same for all corners above one another. */
  readonly pointId: number;
  piece: Piece;
  next: HalfEdge = this;
  previous: HalfEdge = this;
  /** The neighbour's side of this edge. */
  twin: HalfEdge | undefined;
  isRemoved = false;

  constructor(start: Vec3, pointId: number, piece: Piece) {
    this.start = start;
    this.pointId = pointId;
    this.piece = piece;
  }

  get end(): Vec3 {
    return this.next.start;
  }

  leadTo(next: HalfEdge): void {
    this.next = next;
    next.previous = this;
  }

  pairWith(twin: HalfEdge): void {
    this.twin = twin;
    twin.twin = this;
  }
}

/** A polygon in the making. */
export class Piece {
  /** What it is made of. Its outline is that of its edges, not this face's. */
  readonly face: Face;
  /** Undefined once it has been merged into another. */
  first: HalfEdge | undefined;

  constructor(face: Face) {
    this.face = face;
  }

  edges(): HalfEdge[] {
    const edges: HalfEdge[] = [];
    for (let edge = this.first; edge && edge !== edges[0]; edge = edge.next) edges.push(edge);
    return edges;
  }

  outline(): Outline {
    return this.edges().map((edge) => edge.start);
  }

  /** Rounded to 32 bits, which can turn a short edge by a great deal. */
  storedOutline(): Outline {
    return this.outline().map(([x, y, z]) => [Math.fround(x), y, Math.fround(z)]);
  }

  /** Takes the whole ring that an edge is in. */
  adopt(first: HalfEdge): void {
    this.first = first;
    for (const edge of this.edges()) edge.piece = this;
  }
}

/** Joins faces wherever their edges coincide from above and are at most `step` metres apart in height. */
export function linkFaces(faces: readonly Face[], frame: TileFrame, step: number): Piece[] {
  const points = new SnapPoints(
    faces.map((face) => face.outline),
    frame,
  );
  const edgesFrom = Array.from({ length: points.count }, (): HalfEdge[] => []);
  const pieces: Piece[] = [];
  for (const face of faces) {
    const ring = points.snap(face.outline);
    if (ring.length < 3) continue;
    const edges = edgesOf(face, ring);
    for (const edge of edges) edgesFrom[edge.pointId].push(edge);
    pieces.push(edges[0].piece);
  }

  // Edges that truly meet choose first, so that a step never takes the place of level ground.
  for (const tolerance of [frame.weld, step + frame.weld]) {
    for (const edge of edgesFrom.flat()) {
      if (edge.twin) continue;
      const twin = edgesFrom[edge.next.pointId].find((other) => canPair(edge, other, tolerance));
      if (twin) edge.pairWith(twin);
    }
  }
  return pieces;
}

/** The side of the tile that an edge runs along, if any. */
export function seamOf({ start, end }: HalfEdge, frame: TileFrame): number | undefined {
  if (start[0] === frame.minX && end[0] === frame.minX) return SIDE.lowX;
  if (start[0] === frame.maxX && end[0] === frame.maxX) return SIDE.highX;
  if (start[2] === frame.minZ && end[2] === frame.minZ) return SIDE.lowZ;
  if (start[2] === frame.maxZ && end[2] === frame.maxZ) return SIDE.highZ;
  return undefined;
}

function edgesOf(face: Face, ring: readonly SnappedCorner[]): HalfEdge[] {
  const { ground } = face;
  const piece = new Piece(face);
  const edges = ring.map(({ point: { id, x, z }, y }) => {
    const height = ground ? surfaceHeight(ground.tile, ground.polygon, x, z) : y;
    return new HalfEdge([x, height, z], id, piece);
  });
  for (const [index, edge] of edges.entries()) edge.leadTo(edges[(index + 1) % edges.length]);
  piece.first = edges[0];
  return edges;
}

function canPair(edge: HalfEdge, other: HalfEdge, tolerance: number): boolean {
  if (other.twin || other.next.pointId !== edge.pointId || other.piece === edge.piece) return false;
  const ours = edge.piece.face.ground;
  const theirs = other.piece.face.ground;
  if (ours && theirs && (ours === theirs || ours.neighbours.includes(theirs.polygon))) return true;
  const riseAtStart = Math.abs(edge.start[1] - other.end[1]);
  const riseAtEnd = Math.abs(edge.end[1] - other.start[1]);
  return riseAtStart <= tolerance && riseAtEnd <= tolerance;
}
