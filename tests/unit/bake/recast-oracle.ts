// Recast's own early stages, to compare ours with.
import {
  allocHeightfield,
  createHeightfield,
  FloatArray,
  init,
  IntArray,
  rasterizeTriangles,
  RecastBuildContext,
  UnsignedCharArray,
  type RecastHeightfield,
} from 'recast-navigation';
import { WALKABLE_AREA } from '#shared/bake/ground.ts';

await init();

export const context = new RecastBuildContext(false);

export interface Grid {
  readonly side: number;
  readonly ceiling: number;
  readonly climb: number;
}

/** `points` has nine numbers a triangle, in cells, and `isFloor` one. */
export function recastField(
  { side, ceiling, climb }: Grid,
  points: number[],
  isFloor: number[],
): RecastHeightfield {
  const count = isFloor.length;
  const [positions, indices, areas] = [new FloatArray(), new IntArray(), new UnsignedCharArray()];
  positions.copy(points);
  indices.copy([...Array(3 * count).keys()]);
  areas.copy(isFloor.map((flag) => flag * WALKABLE_AREA));
  const field = allocHeightfield();
  createHeightfield(context, field, side, side, [0, 0, 0], [side, ceiling, side], 1, 1);
  rasterizeTriangles(context, positions, 3 * count, indices, areas, count, field, climb);
  return field;
}
