// Cutting leaves more pieces than are needed.
import { planArea, planDistance, planeOf, turnOf } from '../../geometry/convex.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { MOST_CORNERS } from '../tile.ts';
import type { Face } from './face.ts';
import { type HalfEdge, type Piece, seamOf } from './half-edges.ts';
import type { TileFrame } from './tile-frame.ts';

/** A corner this near to the line between its neighbours is no corner. */
const STRAIGHT_M = 1e-5;
/** More than fit, since merging further often straightens corners away. */
const MOST_CORNERS_WHILE_MERGING = 2 * MOST_CORNERS;

/** The same ground as few convex pieces. */
export function mergePieces(pieces: readonly Piece[], frame: TileFrame): Piece[] {
  const edges = pieces.flatMap((piece) => piece.edges());
  for (const edge of edges) dropCornerIfStraight(edge, frame);

  // Taking out long edges first leaves the roundest pieces.
  const inner = edges
    .filter((edge) => edge.twin)
    .map((edge) => ({ edge, length: planDistance(edge.start, edge.end) }));
  inner.sort((a, b) => b.length - a.length);
  let hasMerged = true;
  while (hasMerged) {
    hasMerged = false;
    for (const { edge } of inner) {
      if (mergeAcross(edge, frame)) hasMerged = true;
    }
  }
  return pieces.filter((piece) => piece.first);
}

/** Metres by which `corner` stands out from the line between its neighbours; negative where it is concave. */
function bulge(before: Vec3, corner: Vec3, after: Vec3): number {
  return turnOf(before, corner, after) / planDistance(before, after);
}

function isTriangle(edge: HalfEdge): boolean {
  return edge.next.next.next === edge;
}

/** Removes the corner that an edge starts at, if it is straight and has the same thing beyond both its edges. */
function dropCornerIfStraight(edge: HalfEdge, frame: TileFrame): void {
  const { previous, twin } = edge;
  if (edge.isRemoved || isTriangle(edge) || previous.twin !== twin?.next) return;
  if (!(Math.abs(bulge(previous.start, edge.start, edge.end)) <= STRAIGHT_M)) return;
  if (twin) {
    if (isTriangle(twin)) return;
    removeCorner(twin.next);
    previous.pairWith(twin);
  } else if (!edge.piece.face.ground && seamOf(edge, frame) !== undefined) {
    // The next tile has this corner too, and Detour links an edge on a seam to only four others.
    return;
  }
  removeCorner(edge);
}

function removeCorner(edge: HalfEdge): void {
  edge.previous.leadTo(edge.next);
  edge.piece.first = edge.previous;
  edge.isRemoved = true;
}

function mergeAcross(edge: HalfEdge, frame: TileFrame): boolean {
  const { twin, piece } = edge;
  // Each pair is tried from one side.
  if (edge.isRemoved || !twin || edge.pointId > twin.pointId) return false;
  if (!isAlike(piece.face, twin.piece.face)) return false;
  if (!staysConvex(edge, twin) || !staysConvex(twin, edge)) return false;
  const cornerCount = piece.edges().length + twin.piece.edges().length - 2;
  if (cornerCount > MOST_CORNERS_WHILE_MERGING) return false;
  if (!piece.face.ground && !isCoplanar(piece, twin.piece, frame.weld)) return false;

  edge.previous.leadTo(twin.next);
  twin.previous.leadTo(edge.next);
  edge.isRemoved = true;
  twin.isRemoved = true;
  twin.piece.first = undefined;
  piece.adopt(edge.next);
  dropCornerIfStraight(edge.next, frame);
  dropCornerIfStraight(twin.next, frame);
  return true;
}

function isAlike(a: Face, b: Face): boolean {
  return (
    a.ground === b.ground &&
    a.area === b.area &&
    a.blockers.length === b.blockers.length &&
    a.blockers.every((id, index) => id === b.blockers[index])
  );
}

/** Whether the corner at the start of `edge` would be convex without it. */
function staysConvex(edge: HalfEdge, twin: HalfEdge): boolean {
  const sharesTwoEdges = edge.previous.pointId === twin.next.next.pointId;
  return !sharesTwoEdges && bulge(edge.previous.start, edge.start, twin.next.end) >= -STRAIGHT_M;
}

function isCoplanar(a: Piece, b: Piece, tolerance: number): boolean {
  const outlines = [a.outline(), b.outline()];
  const [larger, smaller] = planArea(outlines[0]) >= planArea(outlines[1]) ? outlines : outlines.toReversed();
  const heightAt = planeOf(larger);
  return smaller.every((corner) => Math.abs(heightAt(corner) - corner[1]) <= tolerance);
}
