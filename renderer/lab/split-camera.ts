// Backs the camera off where a narrower view cuts the paths off, and brings it back once the view is wide again.
import { boundsOfPoints } from '#shared/geometry/soup.ts';
import { type CameraPose, currentPose } from '../state/camera.ts';
import { useSearch } from '../state/search.ts';
import { poseFraming, setPose } from '../viewport/camera/travel.ts';
import { areInView } from './bring-into-view.ts';
import { paneCount } from './comparing.ts';

let fittedPanes = 1;
let backedOff: { readonly from: CameraPose; readonly to: CameraPose } | undefined;

/** To be called when the viewport has changed size. A camera that the designer has moved since stays theirs. */
export function fitCameraToPanes(): void {
  // A fourth view takes the place that three leave free.
  const panes = Math.min(paneCount(), 3);
  if (panes === fittedPanes) return;
  fittedPanes = panes;
  if (backedOff?.to === currentPose()) setPose(backedOff.from);
  backedOff = undefined;

  const { outcome } = useSearch.getState();
  if (!outcome || fittedPanes === 1) return;
  const points = [
    outcome.query.start,
    outcome.query.goal,
    ...outcome.runs.flatMap((run) => run.result.points),
  ];
  const bounds = boundsOfPoints(points.flat());
  if (!bounds || areInView(points)) return;
  backedOff = { from: currentPose(), to: poseFraming(bounds) };
  setPose(backedOff.to);
}
