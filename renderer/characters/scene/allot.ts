// Shares out the work: the largest on screen get everything, the next only their clips, and the rest the mannequin.

export type Treatment = 'detailed' | 'plain' | 'mannequin';

export interface Claim {
  /** How tall it is on screen. */
  readonly pixels: number;
  readonly triangles: number;
}

const MOST_DETAILED = 48;
const LEAST_DETAILED_PX = 40;
const MOST_SKINNED = 256;
const MOST_TRIANGLES = 2_000_000;

/** The claims come largest first. */
export function allot(claims: readonly Claim[]): Treatment[] {
  let spent = 0;
  return claims.map(({ pixels, triangles }, rank) => {
    spent += triangles;
    if (rank >= MOST_SKINNED || spent > MOST_TRIANGLES) return 'mannequin';
    return rank < MOST_DETAILED && pixels >= LEAST_DETAILED_PX ? 'detailed' : 'plain';
  });
}
