import type { Ray } from '#shared/geometry/primitive-ray.ts';
import { add } from '#shared/geometry/vec3.ts';
import { useSearch } from '../state/search.ts';
import type { Pointer } from '../tools/tool.ts';
import { metresPerPixel } from '../viewport/camera/lens.ts';
import { sectionHeight } from '../viewport/picking/surfaces.ts';
import { runInPane } from './comparing.ts';
import { useLab } from './state.ts';
import { expansionsAt } from './timeline.ts';
import type { Run } from './worker/messages.ts';

const NODE_REACH_PX = 9;

/** Gives how many pixels the ray passes outside a ball, whose centre starts at an index of some coordinates. */
function gapMeasure({
  origin,
  direction,
}: Ray): (coordinates: Float32Array, at: number, radius: number) => number {
  const pixelAtOrigin = metresPerPixel(origin);
  const pixelGrowth = metresPerPixel(add(origin, direction)) - pixelAtOrigin;
  return (coordinates, at, radius) => {
    const x = coordinates[at] - origin[0];
    const y = coordinates[at + 1] - origin[1];
    const z = coordinates[at + 2] - origin[2];
    const along = x * direction[0] + y * direction[1] + z * direction[2];
    if (along + radius < 0) return Infinity;
    const away = Math.sqrt(Math.max(x * x + y * y + z * z - along * along, 0));
    return (away - radius) / (pixelAtOrigin + pixelGrowth * (along + radius));
  };
}

function visitNearest(run: Run, ray: Ray): number | undefined {
  const { positions, openedAt, closedAt } = run.trace;
  const { balls, firsts, nexts } = run.clusters;
  const step = expansionsAt(run);
  const section = sectionHeight();
  const gapTo = gapMeasure(ray);

  let nearest: number | undefined;
  let reach = NODE_REACH_PX;
  firsts.forEach((first, cluster) => {
    if (first < 0 || gapTo(balls, 4 * cluster, balls[4 * cluster + 3]) > reach) return;
    for (let visit = first; visit >= 0; visit = nexts[visit]) {
      const wasReplaced = closedAt[visit] <= step && run.drawing.expansions[visit] === 0;
      if (openedAt[visit] > step || wasReplaced || positions[3 * visit + 1] > section) continue;
      const gap = gapTo(positions, 3 * visit, 0);
      if (gap >= reach) continue;
      reach = gap;
      nearest = visit;
    }
  });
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
