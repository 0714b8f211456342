// Where the ground's height is compared with a polygon's, and how closely.

export const SAMPLE_SPACING_CELLS = 5;
/** A cell height, and enough more that rounding does not decide. */
export const TOLERANCE_CELLS = 1.001;
/** Detour counts a polygon's detail triangles in a byte, and six edges of this many pieces leave some for its inside. */
const MOST_PIECES = 32;

/** Into how many equal pieces samples cut a line of so many cells. */
export function piecesOfLine(length: number): number {
  return Math.min(MOST_PIECES, 1 + ((length / SAMPLE_SPACING_CELLS) | 0));
}
