// The funnel knows only distance. So a route over ground of several costs is cut wherever the cost changes,
// each stretch is pulled taut by itself, and the cuts are then slid along their borders.
import type { MeshPoint } from '../nav/polygon-locator.ts';
import { crossingAt, crossingShare } from './crossings.ts';
import { refract, type CutWalk } from './refraction.ts';
import { pullString, type TautPath } from './funnel.ts';
import type { PortalGraph } from './portal-graph.ts';
import { cornersOf, costOf, pullStretch, type Stretch } from './stretch.ts';
import { pullTaut } from './taut-path.ts';

/** The cheapest line on foot that can be found near a route of portals. */
export function walkAlong(
  graph: PortalGraph,
  route: readonly number[],
  start: MeshPoint,
  goal: MeshPoint,
): readonly Stretch[] {
  if (graph.cheapestGround === graph.dearestGround) return [pullStretch(graph, route, start, goal)];

  const { mesh } = graph;
  const cutAlong = (path: TautPath): CutWalk => {
    const cornered = { ...path, points: cornersOf(mesh, path, start, goal) };
    return cutAtBorders(graph, path.route, start, goal, (step) => crossingShare(mesh, cornered, step));
  };
  // Through the midpoints it is no dearer than the search made it. The other two are often nearer the best.
  const drafts = [
    cutAtBorders(graph, route, start, goal, () => 0.5),
    cutAlong(pullTaut(graph, route, start, goal)),
  ];
  if (drafts[0].borders.length > 0) {
    drafts.push(cutAlong({ route, bends: pullString(mesh, route, start.position, goal.position) }));
  }
  const cheapest = drafts.reduce((best, draft) =>
    costOf(draft.stretches) < costOf(best.stretches) ? draft : best,
  );
  return refract(graph, cheapest);
}

/** `shareAt` says how far from its right end to its left the portal at a step of the route is crossed. */
function cutAtBorders(
  graph: PortalGraph,
  route: readonly number[],
  start: MeshPoint,
  goal: MeshPoint,
  shareAt: (step: number) => number,
): CutWalk {
  const { mesh, costs } = graph;
  const walk: CutWalk = { stretches: [], borders: [] };
  let from = start;
  let firstStep = 0;
  for (const [step, portal] of route.entries()) {
    if (costs[mesh.portalTargets[portal]] === costs[from.polygon]) continue;
    const border = { portal, share: shareAt(step) };
    const [near, far] = crossingAt(mesh, border);
    walk.stretches.push(pullStretch(graph, route.slice(firstStep, step), from, near));
    walk.borders.push(border);
    from = far;
    firstStep = step + 1;
  }
  walk.stretches.push(pullStretch(graph, route.slice(firstStep), from, goal));
  return walk;
}
