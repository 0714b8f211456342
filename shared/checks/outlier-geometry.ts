import { counted } from '../base/text.ts';
import type { Bounds } from '../geometry/soup.ts';
import { type Vec3, pointAt } from '../geometry/vec3.ts';
import { metres } from './figures.ts';
import { fileCheck } from './file-check.ts';

/** In agent heights. Nearer strays cost the bake nothing, and may be the scattered pieces of a small prop. */
const LEAST_DISTANCE = 25;

export const checkOutliers = fileCheck('outlier-geometry', ({ placed, survey, agent }) => {
  const { strays } = survey;
  if (!strays) return undefined;
  const distance = strays.distance * (placed.source.scale ?? 1);
  if (distance < LEAST_DISTANCE * agent.height) return undefined;
  const triangles = counted(strays.count, 'stray triangle');
  return {
    message: `has ${triangles} up to ${metres(distance)} from the rest, which is ${metres(Math.max(...survey.size))} across.`,
    position: pointAt(placed.solid.positions, strays.farthestVertex),
    fixLabel: `Leave out ${triangles}`,
    set: { crop: cropBox(strays.keep, placed.source.crop) },
  };
});

/** Rounded inward to figures that read well in the level file, and never wider than a crop already made. */
function cropBox(keep: Bounds, earlier: Bounds = keep): Bounds {
  const side = keep.max[0] - keep.min[0];
  const step = Number(`1e${Math.floor(Math.log10(side)) - 2}`);
  const tidy = (steps: number): number => Number((steps * step).toPrecision(12));
  const corner = (along: (axis: number) => number): Vec3 => [along(0), along(1), along(2)];
  return {
    min: corner((axis) => Math.max(tidy(Math.ceil(keep.min[axis] / step)), earlier.min[axis])),
    max: corner((axis) => Math.min(tidy(Math.floor(keep.max[axis] / step)), earlier.max[axis])),
  };
}
