import { Ruler } from 'lucide-react';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { showFeedback } from '../state/feedback.ts';
import { shownNav } from '../state/nav.ts';
import { formatMetres } from '../ui/number-text.ts';
import { pickSurface } from '../viewport/picking/surfaces.ts';
import { placementPoint } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

let start: Vec3 | undefined;
/** Set once the second point is chosen. Until then the line follows the cursor. */
let end: Vec3 | undefined;

/** Walls count too, unlike when placing, so that heights can be measured. */
function pointAt(pointer: Pointer): Vec3 | undefined {
  return pickSurface(pointer.ray)?.point ?? placementPoint(pointer);
}

function describe(from: Vec3, to: Vec3): string {
  const rise = Math.abs(to[1] - from[1]);
  const run = distance(from, [to[0], from[1], to[2]]);
  const slope = (Math.atan2(rise, run) * 180) / Math.PI;
  const path = shownNav()?.pathfinder().findPath(from, to, { heuristic: 'euclidean' });
  const parts = [
    `Distance ${formatMetres(distance(from, to))}`,
    `across ${formatMetres(run)}`,
    `up ${formatMetres(rise)}`,
    `slope ${slope.toFixed(0)}°`,
    path?.status === 'found' ? `on foot ${formatMetres(path.length)}` : 'no way on foot',
  ];
  return parts.join(' · ');
}

function show(to: Vec3 | undefined): void {
  if (!start || !to) return showFeedback({ guides: to && [{ from: to, to }] });
  const guides = [{ from: start, to, caption: formatMetres(distance(start, to)) }];
  return showFeedback({ guides, hint: describe(start, to) });
}

function forget(): boolean {
  const hadAny = start !== undefined;
  start = undefined;
  end = undefined;
  show(undefined);
  return hadAny;
}

export const measureTool: Tool = {
  id: 'measure',
  label: 'Measure',
  icon: Ruler,
  shortcut: 'M',
  hint: 'Click two points, or drag from one to the other.',
  leave: forget,
  backOut: forget,
  hover: (pointer) => show(end ?? pointAt(pointer)),

  press(pointer) {
    const isSecondPoint = start !== undefined && end === undefined;
    if (!isSecondPoint) start = pointAt(pointer);
    end = undefined;
    return {
      drag: (to) => show(pointAt(to)),
      release(to, dragged) {
        if (dragged || isSecondPoint) end = pointAt(to);
        show(pointAt(to));
      },
      cancel: forget,
    };
  },
};
