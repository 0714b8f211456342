import { Ruler } from 'lucide-react';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { latestOnly } from '../derived/latest.ts';
import { routeGround } from '../derived/route-ground.ts';
import { type Feedback, showFeedback } from '../state/feedback.ts';
import { formatMetres } from '../ui/number-text.ts';
import { pickSurface } from '../viewport/picking/surfaces.ts';
import { walkInWorker } from '../workers/walk-client.ts';
import type { Ends, Way } from '../workers/walk.worker.ts';
import { placementPoint } from './placing.ts';
import type { Pointer, Tool } from './tool.ts';

let start: Vec3 | undefined;
/** Set once the second point is chosen. Until then the line follows the cursor. */
let end: Vec3 | undefined;
let measured: Ends | undefined;
/** It comes a moment after the line, as the way on foot is found in a worker. */
let description: string | undefined;

/** Walls count too, unlike when placing, so that heights can be measured. */
function pointAt(pointer: Pointer): Vec3 | undefined {
  return pickSurface(pointer.ray)?.point ?? placementPoint(pointer);
}

function describe([from, to]: Ends, way: Way | undefined): string {
  const rise = Math.abs(to[1] - from[1]);
  const run = distance(from, [to[0], from[1], to[2]]);
  const slope = (Math.atan2(rise, run) * 180) / Math.PI;
  const parts = [
    `Distance ${formatMetres(distance(from, to))}`,
    `across ${formatMetres(run)}`,
    `up ${formatMetres(rise)}`,
    `slope ${slope.toFixed(0)}°`,
    way?.status === 'found' ? `on foot ${formatMetres(way.length)}` : 'no way on foot',
  ];
  return parts.join(' · ');
}

function guideOf([from, to]: Ends): Feedback['guides'] {
  return [{ from, to, caption: formatMetres(distance(from, to)) }];
}

const describeSoon = latestOnly(async () => {
  const [ends, ground] = [measured, routeGround()];
  const [way] = ends && ground ? await walkInWorker(ground, [ends]) : [];
  if (!ends || !measured) return;
  description = describe(ends, way);
  showFeedback({ guides: guideOf(measured), hint: description });
});

function show(to: Vec3 | undefined): void {
  measured = start && to && [start, to];
  if (!measured) {
    description = undefined;
    return showFeedback({ guides: to && [{ from: to, to }] });
  }
  describeSoon();
  return showFeedback({ guides: guideOf(measured), hint: description });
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
