import type { TriangleSoup } from '../../geometry/soup.ts';
import { type Vec3, add, cross, dot, length, pointAt, subtract } from '../../geometry/vec3.ts';

/** Metres. A hollow bulkier than a cube of this side may be a room, which rightly faces inward. */
const LARGEST_SOLID = 2.5;
const OPEN_SHARE = 1e-3;

/**
 * Whether the triangles close round a space too small for a room, and face into it.
 *
 * Blender shows a mirrored object inside out, so authors flip its normals. glTF turns mirrored faces back by
 * itself, which leaves the object inside out for good, and a double-sided material hides that from them.
 */
export function isInsideOutSolid({ positions, indices }: TriangleSoup): boolean {
  const origin = pointAt(positions, 0);
  const corner = (index: number): Vec3 => subtract(pointAt(positions, indices[index]), origin);
  let sixfoldVolume = 0;
  let doubleArea = 0;
  let imbalance: Vec3 = [0, 0, 0];
  for (let start = 0; start < indices.length; start += 3) {
    const first = corner(start);
    const facing = cross(subtract(corner(start + 1), first), subtract(corner(start + 2), first));
    sixfoldVolume += dot(first, facing);
    doubleArea += length(facing);
    imbalance = add(imbalance, facing);
  }
  // The faces of a closed surface cancel out.
  const isClosed = length(imbalance) <= OPEN_SHARE * doubleArea;
  const sideOfLikeCube = (-2 * sixfoldVolume) / doubleArea;
  return isClosed && sideOfLikeCube > 0 && sideOfLikeCube <= LARGEST_SOLID;
}
