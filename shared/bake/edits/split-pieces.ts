// Joining leaves some pieces with more corners than Detour holds, and snapping leaves a few slightly dented.
import { type Outline, planArea, planDistance, turnOf } from '../../geometry/convex.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { MOST_CORNERS } from '../tile.ts';
import { HalfEdge, Piece } from './half-edges.ts';

/** The numbers of two corners. */
type Diagonal = readonly [from: number, to: number];

/** Pieces of at most `MOST_CORNERS` corners, none of which lies more than `weld` beyond the line of an edge. */
export function splitToFit(piece: Piece, weld: number): Piece[] {
  const edges = piece.edges();
  if (edges.length === 3) return [piece];
  const outline = piece.storedOutline();
  const diagonal =
    diagonalFromDent(outline, weld) ?? (edges.length > MOST_CORNERS ? evenestDiagonal(outline) : undefined);
  if (!diagonal) return [piece];

  const [from, to] = diagonal.map((corner) => edges[corner]);
  const other = new Piece(piece.face);
  const back = new HalfEdge(to.start, to.pointId, piece);
  const forth = new HalfEdge(from.start, from.pointId, other);
  to.previous.leadTo(back);
  from.previous.leadTo(forth);
  back.leadTo(from);
  forth.leadTo(to);
  back.pairWith(forth);
  piece.adopt(back);
  other.adopt(forth);
  return [...splitToFit(piece, weld), ...splitToFit(other, weld)];
}

/** However shallow a dent is, the line of a short edge beside it can cut off much of the polygon. */
function diagonalFromDent(outline: Outline, weld: number): Diagonal | undefined {
  const count = outline.length;
  for (const [corner, point] of outline.entries()) {
    const before = outline[(corner + count - 1) % count];
    const after = outline[(corner + 1) % count];
    if (turnOf(before, point, after) >= 0) continue;
    const cutsOff = (other: Vec3): boolean =>
      turnOf(before, point, other) < -weld * planDistance(before, point) ||
      turnOf(point, after, other) < -weld * planDistance(point, after);
    const diagonal = outline.some(cutsOff) ? squarestDiagonal(outline, corner) : undefined;
    if (diagonal) return diagonal;
  }
  return undefined;
}

/** Of the diagonals from a corner that stay inside, the one that leaves its two angles furthest from straight. */
function squarestDiagonal(outline: Outline, corner: number): Diagonal | undefined {
  const ring = [...outline.slice(corner), ...outline.slice(0, corner)];
  const [point, after] = ring;
  const before = ring[ring.length - 1];
  let best: Diagonal | undefined;
  let bestSine = -Infinity;
  for (let other = 2; other < ring.length - 1; other++) {
    const end = ring[other];
    const parts = [ring.slice(0, other + 1), [...ring.slice(other), point]];
    const staysInside = parts.every((part) => planArea(part) > 0);
    const afterSine = turnOf(point, after, end) / planDistance(point, after);
    const beforeSine = turnOf(before, point, end) / planDistance(before, point);
    const sine = Math.min(afterSine, beforeSine) / planDistance(point, end);
    if (!staysInside || sine <= bestSine) continue;
    best = [corner, (corner + other) % ring.length];
    bestSine = sine;
  }
  return best;
}

/** Of the diagonals that halve the corners, the one nearest to halving the area: never one along a side. */
function evenestDiagonal(outline: Outline): Diagonal {
  const half = outline.length >> 1;
  const twiceRound = [...outline, ...outline];
  const halfArea = planArea(outline) / 2;
  let best = 0;
  let leastExcess = Infinity;
  for (let corner = 0; corner < outline.length; corner++) {
    const excess = Math.abs(planArea(twiceRound.slice(corner, corner + half + 1)) - halfArea);
    if (excess >= leastExcess) continue;
    best = corner;
    leastExcess = excess;
  }
  return [best, (best + half) % outline.length];
}
