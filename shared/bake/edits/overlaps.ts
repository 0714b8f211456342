import { type Outline, planDistance, turnOf } from '../../geometry/convex.ts';
import { changeInside, type Face, slabAround } from './face.ts';

/**
 * Where flat faces lie in one another, as the two sides of a double-sided face do, only one keeps the ground.
 * They then meet along an edge, and can be joined.
 */
export function withoutOverlaps(faces: readonly Face[], weld: number): Face[] {
  const inOrderOfX = faces.toSorted((a, b) => a.box.minX - b.box.minX);
  const remains = new Map<Face, Face[]>();
  for (const [index, face] of inOrderOfX.entries()) {
    const { maxX, minZ, maxZ } = face.box;
    for (let later = index + 1; later < inOrderOfX.length && inOrderOfX[later].box.minX < maxX; later++) {
      const other = inOrderOfX[later];
      if (other.box.minZ >= maxZ || other.box.maxZ <= minZ) continue;
      if (isOutside(other.outline, face.outline, weld) || isOutside(face.outline, other.outline, weld))
        continue;
      const rest = changeInside(
        remains.get(other) ?? [other],
        slabAround(face.outline, weld),
        () => undefined,
      );
      remains.set(other, rest);
    }
  }
  return faces.flatMap((face) => remains.get(face) ?? face);
}

/** Whether one edge of an outline has all the points beyond it, give or take a weld. */
function isOutside(points: Outline, outline: Outline, weld: number): boolean {
  return outline.some((from, corner) => {
    const to = outline[(corner + 1) % outline.length];
    const slack = weld * planDistance(from, to);
    return points.every((point) => turnOf(from, to, point) <= slack);
  });
}
