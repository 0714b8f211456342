import type { Ray } from '#shared/geometry/primitive-ray.ts';
import { add } from '#shared/geometry/vec3.ts';
import { useSearch } from '../state/search.ts';
import type { Pointer } from '../tools/tool.ts';
import { metresPerPixel } from '../viewport/camera/lens.ts';
import { sectionHeight } from '../viewport/picking/surfaces.ts';
import { runInPane } from './comparing.ts';
import { useLab } from './state.ts';
import { expansionsAt, visitsReached } from './timeline.ts';
import type { Run } from './worker/messages.ts';

const NODE_REACH_PX = 9;

/** On bare numbers, as it looks at every node that the replay has reached. */
function visitNearest(run: Run, { origin, direction }: Ray): number | undefined {
  const { positions, closedAt } = run.trace;
  const step = expansionsAt(run);
  const reached = visitsReached(run);
  const section = sectionHeight();
  const pixelAtOrigin = metresPerPixel(origin);
  const pixelGrowth = metresPerPixel(add(origin, direction)) - pixelAtOrigin;

  let nearest: number | undefined;
  let reachSquared = NODE_REACH_PX * NODE_REACH_PX;
  for (let visit = 0; visit < reached; visit++) {
    const x = positions[3 * visit] - origin[0];
    const y = positions[3 * visit + 1] - origin[1];
    const z = positions[3 * visit + 2] - origin[2];
    const along = x * direction[0] + y * direction[1] + z * direction[2];
    const pixel = pixelAtOrigin + pixelGrowth * along;
    const awaySquared = (x * x + y * y + z * z - along * along) / (pixel * pixel);
    if (awaySquared > reachSquared || along < 0 || positions[3 * visit + 1] > section) continue;
    const wasReplaced = closedAt[visit] <= step && run.drawing.expansions[visit] === 0;
    if (wasReplaced) continue;
    reachSquared = awaySquared;
    nearest = visit;
  }
  return nearest;
}

/** Finds the search node under the cursor, and says whether there is one. */
export function hoverSearchNode(pointer: Pointer | undefined): boolean {
  const { outcome, hovered } = useSearch.getState();
  const index = runInPane(useLab.getState().pane);
  const run = outcome?.runs.at(index);
  const visit = run && pointer && visitNearest(run, pointer.ray);
  if (visit !== hovered?.visit) {
    useSearch.setState({ hovered: visit === undefined ? undefined : { run: index, visit } });
  }
  return visit !== undefined;
}
