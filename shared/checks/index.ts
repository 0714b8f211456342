import type { Check, CheckInput } from './check.ts';
import { checkFacesDown } from './faces-down.ts';
import { checkNothingWalkable } from './nothing-walkable.ts';
import { checkOutliers } from './outlier-geometry.ts';
import type { Problem } from './problem.ts';
import { checkScale } from './wrong-scale.ts';
import { checkUpAxis } from './wrong-up-axis.ts';

/** In the order that their problems are listed. */
const CHECKS: readonly Check[] = [
  checkNothingWalkable,
  checkOutliers,
  checkScale,
  checkUpAxis,
  checkFacesDown,
];

/** Takes time linear in the triangles at first, and next to none while the solids stay the same objects. */
export function findProblems(input: CheckInput): Problem[] {
  return CHECKS.flatMap((check) => check(input));
}
