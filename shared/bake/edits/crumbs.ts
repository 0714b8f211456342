// A blocker's outline can cut a corner off authored ground, which would then be a zone of its own.
import { planArea } from '../../geometry/convex.ts';
import { seamOf, type Piece } from './half-edges.ts';
import type { TileFrame } from './tile-frame.ts';

/** In square metres: a square of 20 cm. */
const LARGEST_CRUMB = 0.04;

/** The blockers over each piece. A crumb takes those beside it, so it leaves no hole once they are gone. */
export function blockersWithCrumbs(pieces: readonly Piece[], frame: TileFrame): (readonly string[])[] {
  const blockers = new Map(pieces.map((piece) => [piece, piece.face.blockers]));
  const unvisited = new Set(pieces.filter(isOpen));
  if (unvisited.size === pieces.length) return [...blockers.values()];

  for (const first of unvisited) {
    const island = openGroundFrom(first);
    for (const piece of island) unvisited.delete(piece);
    if (!isCrumb(island, frame)) continue;
    const closed = island.flatMap(neighboursOf).filter((piece) => !isOpen(piece));
    const [soonestOpen] = closed.toSorted((a, b) => a.face.blockers.length - b.face.blockers.length);
    if (!soonestOpen) continue;
    for (const piece of island) blockers.set(piece, soonestOpen.face.blockers);
  }
  return [...blockers.values()];
}

function isOpen(piece: Piece): boolean {
  return piece.face.blockers.length === 0;
}

function neighboursOf(piece: Piece): Piece[] {
  return piece.edges().flatMap((edge) => edge.twin?.piece ?? []);
}

function openGroundFrom(first: Piece): Piece[] {
  const reached = new Set([first]);
  for (const piece of reached) {
    for (const neighbour of neighboursOf(piece).filter(isOpen)) reached.add(neighbour);
  }
  return [...reached];
}

function isCrumb(island: readonly Piece[], frame: TileFrame): boolean {
  if (island.some((piece) => piece.face.ground)) return false;
  // Ground on a seam may go on in the next tile.
  const edges = island.flatMap((piece) => piece.edges());
  if (edges.some((edge) => seamOf(edge, frame) !== undefined)) return false;
  const area = island.reduce((sum, piece) => sum + planArea(piece.outline()), 0);
  return area <= LARGEST_CRUMB;
}
