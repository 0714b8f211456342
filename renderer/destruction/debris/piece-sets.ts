import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { DestructibleValues } from '#shared/kinds/destructible.ts';
import { propModels } from '../../models/libraries.ts';
import { fracture } from './fracture.ts';
import type { Piece } from './piece.ts';

const MOST_REMEMBERED = 64;
/** The fewest pieces that a fracture is thinned to when many things break at once. */
const FEWEST_PIECES = 3;

const fractured = new Map<string, readonly Piece[]>();

/** Objects of nearly the same proportions share their pieces, and so one draw call. */
function proportionsOf([width, height, depth]: Vec3): Vec3 {
  const rounded = (side: number): number => 2 ** Math.round(Math.log2(side / height));
  return [rounded(width), 1, rounded(depth)];
}

/** Those of its broken model, else its shape fractured: into fewer than usual if `room` is short. */
export function piecesOf(values: DestructibleValues, room = Infinity): readonly Piece[] {
  const model = propModels.loaded(values.brokenModel);
  if (model) return model.pieces;
  const { shape, fractureSeed } = values;
  const pieces = Math.min(values.pieces, Math.max(FEWEST_PIECES, Math.floor(room)));
  const recipe = { shape, fractureSeed, pieces, size: proportionsOf(values.size) };
  const key = JSON.stringify(recipe);
  if (fractured.size > MOST_REMEMBERED) fractured.clear();
  const set = fractured.get(key) ?? fracture(recipe);
  fractured.set(key, set);
  return set;
}
