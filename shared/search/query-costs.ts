import { planDistance } from '../geometry/convex.ts';
import { distance, lerp, pointAt, type Vec3 } from '../geometry/vec3.ts';
import { polygonHolds } from '../nav/polygon-locator.ts';
import { portalEndsOf } from './crossings.ts';
import { nodeDistance, type ExtraCosts, type PortalGraph } from './portal-graph.ts';
import { excessOf, type ScoreField } from './score-field.ts';

/** Places tried on each side of a portal's middle, when that lies in a score. */
const PORTAL_SAMPLES = 4;
/** What a metre's step aside along a portal is taken to add to the way there, and again to the way on. */
const ASIDE_COST = 0.25;
/** A detour passes a score at this many radii from its centre, so that the lines to it stay mostly clear. */
const BERTH = 1.2;

/**
 * What a step costs under one query's scores, surcharges and blockers to break. A path need not keep to the
 * graph's lines, so a step through a score costs only as much as dodging it would, where there is room.
 */
export class QueryCosts implements ExtraCosts {
  private readonly graph: PortalGraph;
  private readonly field: ScoreField;
  readonly tollAt: (node: number) => number;
  private readonly standpoints = new Map<number, Vec3>();

  constructor(graph: PortalGraph, field: ScoreField, tollAt: (node: number) => number) {
    this.graph = graph;
    this.field = field;
    this.tollAt = tollAt;
  }

  stepCost(cell: number, from: number, to: number): number {
    const { positions, costs } = this.graph;
    const metres = nodeDistance(positions, from, to);
    const tolls = (this.tollAt(from) + this.tollAt(to)) / 2;
    if (!this.field.touches(cell)) return costs[cell] * metres + tolls;

    const a = this.standpoint(cell, from);
    const b = this.standpoint(cell, to);
    const aside = distance(a, pointAt(positions, from)) + distance(b, pointAt(positions, to));
    const scored = metres + ASIDE_COST * aside + this.leastExcess(cell, a, b);
    return costs[cell] * Math.max(this.field.leastFactor * metres, scored) + tolls;
  }

  scoredPolygons(): Iterable<number> {
    return this.field.polygons();
  }

  /** Where a path would pass a node: for a portal whose middle lies in a score, the best place along it. */
  standpoint(polygon: number, node: number): Vec3 {
    const { graph } = this;
    const middle = pointAt(graph.positions, node);
    if (node >= graph.firstLinkNode) return middle;
    const known = this.standpoints.get(node);
    if (known) return known;

    const scores = this.field.scoresOn(polygon);
    // Roughly what walking in to a point and out again would add.
    const harmAt = (point: Vec3): number =>
      scores.reduce((sum, { position, radius, amount }) => {
        const depth = Math.max(0, 1 - distance(position, point) / radius);
        return sum + Math.max(0, amount) * radius * depth * depth;
      }, 0);
    let best = middle;
    let least = harmAt(middle);
    for (const end of least > 0 ? portalEndsOf(graph.mesh, graph.nodePortals[node]) : []) {
      for (let sample = 1; sample <= PORTAL_SAMPLES; sample++) {
        const point = lerp(middle, end, (0.98 * sample) / PORTAL_SAMPLES);
        const harm = harmAt(point) + 2 * ASIDE_COST * distance(middle, point);
        if (harm >= least) continue;
        best = point;
        least = harm;
      }
    }
    this.standpoints.set(node, best);
    return best;
  }

  /** Straight on, or round either side of the worst score, within the polygon. */
  private leastExcess(polygon: number, from: Vec3, to: Vec3): number {
    const { field } = this;
    let least = field.excess(polygon, from, to);
    const run = least > 0 ? planDistance(from, to) : 0;
    if (run === 0) return least;

    const { position, radius } = field
      .scoresOn(polygon)
      .reduce((worst, score) => (excessOf(score, from, to) > excessOf(worst, from, to) ? score : worst));
    for (const side of [-1, 1]) {
      const reach = (side * BERTH * radius) / run;
      const via: Vec3 = [
        position[0] + reach * (to[2] - from[2]),
        position[1],
        position[2] - reach * (to[0] - from[0]),
      ];
      if (!polygonHolds(this.graph.mesh, polygon, via)) continue;
      const longer = distance(from, via) + distance(via, to) - distance(from, to);
      least = Math.min(least, longer + field.excess(polygon, from, via) + field.excess(polygon, via, to));
    }
    return least;
  }
}
