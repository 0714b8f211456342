// Models for the preview that come from no file.
import { memoize } from '#shared/base/memoize.ts';
import { type PrimitiveShape, soupOfPrimitives } from '#shared/geometry/primitives.ts';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { TexturedGeometry } from '../../workers/display-geometry.ts';
import type { Piece } from '../debris/piece.ts';

/** The share of its size that each piece keeps, so that the cracks show. */
const CRACKED_SCALE = 0.82;

function modelOf(soup: TriangleSoup): TexturedGeometry {
  const uvs = new Float32Array((soup.positions.length / 3) * 2);
  return { batches: [{ ...soup, uvs, blocksOnly: false }], images: [] };
}

function plainModel(shape: PrimitiveShape): TexturedGeometry {
  return modelOf(soupOfPrimitives([{ shape, position: [0, 0, 0], size: [1, 1, 1], rotation: 0 }]));
}

export const PLAIN_MODELS = { box: plainModel('box'), cylinder: plainModel('cylinder') };

function shrunk({ positions, centre }: Piece): TriangleSoup {
  return {
    positions: positions.map((value, at) => centre[at % 3] + CRACKED_SCALE * (value - centre[at % 3])),
    indices: Uint32Array.from({ length: positions.length / 3 }, (_, corner) => corner),
  };
}

export const crackedModel = memoize((pieces: readonly Piece[]) => modelOf(mergeSoups(pieces.map(shrunk))));
