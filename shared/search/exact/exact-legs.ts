import { leftOf, segmentDistanceSquared } from '../../geometry/plan.ts';
import { lengthAlong, type Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { LEFT, RIGHT, type Bend, type TautPath } from '../funnel.ts';
import type { Leg } from '../journey.ts';
import type { Stretch } from '../stretch.ts';
import { linkEnd } from './corners.ts';
import type { SightGraph } from './sight-graph.ts';
import { trailBetween } from './trails.ts';

/** Squared metres within which a corner counts as on the line between its neighbours. */
const IN_LINE = 1e-8;

/** Each walk lists its nodes from end to end, and a link leads from one walk to the next. */
export function legsThrough(
  sight: SightGraph,
  closed: Uint8Array,
  walks: readonly (readonly number[])[],
  start: MeshPoint,
  goal: MeshPoint,
): Leg[] {
  const { mesh, corners } = sight;
  return walks.map((nodes, index) => {
    const from = index === 0 ? start : linkEnd(mesh, nodes[0] - corners.firstLinkEnd);
    if (index === walks.length - 1) return { stretches: [new Walk(sight, closed, nodes, from, goal)] };
    const end = nodes[nodes.length - 1] - corners.firstLinkEnd;
    return {
      stretches: [new Walk(sight, closed, nodes, from, linkEnd(mesh, end))],
      taken: { link: mesh.links[end >> 1], isBackward: end % 2 === 1 },
    };
  });
}

export function positionOf({ mesh, corners }: SightGraph, node: number): Vec3 {
  if (node >= corners.firstLinkEnd) return linkEnd(mesh, node - corners.firstLinkEnd).position;
  return [corners.places[2 * node], corners.heights[node], corners.places[2 * node + 1]];
}

/** Its portals take a sweep from each corner, so they are found only for those who ask. */
class Walk implements Stretch {
  readonly start: MeshPoint;
  readonly goal: MeshPoint;
  readonly points: Vec3[];
  private readonly sight: SightGraph;
  private readonly closed: Uint8Array;
  private readonly nodes: readonly number[];
  /** For each of `points`, its place in `nodes`. */
  private readonly kept = [0];
  private taut: TautPath | undefined = undefined;

  constructor(
    sight: SightGraph,
    closed: Uint8Array,
    nodes: readonly number[],
    start: MeshPoint,
    goal: MeshPoint,
  ) {
    this.sight = sight;
    this.closed = closed;
    this.nodes = nodes;
    this.start = start;
    this.goal = goal;
    const points = [start.position];
    for (let index = 1; index < Math.max(2, nodes.length); index++) {
      const next = index < nodes.length - 1 ? positionOf(sight, nodes[index]) : goal.position;
      while (points.length > 1 && isInLine(points[points.length - 2], points[points.length - 1], next)) {
        points.pop();
        this.kept.pop();
      }
      points.push(next);
      this.kept.push(index);
    }
    this.points = points;
  }

  get cost(): number {
    return lengthAlong(this.points);
  }

  get route(): readonly number[] {
    return (this.taut ??= this.retrace()).route;
  }

  get bends(): readonly Bend[] {
    return (this.taut ??= this.retrace()).bends;
  }

  private retrace(): TautPath {
    const { nodes, sight } = this;
    const { corners, rings, mesh } = sight;
    const route: number[] = [];
    /** For each node, how many portals come before the polygon in which the path sets off from it. */
    const steps: number[] = [];
    corners.place(corners.count, this.start);
    corners.place(corners.count + 1, this.goal);
    for (let index = 0; index < nodes.length - 1; index++) {
      steps[index] = route.length;
      for (const side of trailBetween(sight, nodes[index], nodes[index + 1], this.closed)) {
        // Trails swing round to a corner's first wall and back.
        if (route.at(-1) === rings.portals[side]) route.pop();
        else route.push(rings.portals[rings.twins[side]]);
        steps[index] = Math.min(steps[index], route.length);
      }
    }

    let step = 0;
    const bends = this.kept.slice(1, -1).map((index, bend): Bend => {
      const [before, at, after] = this.points.slice(bend, bend + 3);
      const side = leftOf(before[0], before[2], at[0], at[2], after[0], after[2]) > 0 ? LEFT : RIGHT;
      // The portals round a corner come just before that polygon, or else start with the one out of it.
      const end = 3 * mesh.portalEnds[2 * route[steps[index] - 1] + side];
      const isPassed = mesh.vertices[end] === at[0] && mesh.vertices[end + 2] === at[2];
      step = Math.min(route.length - 1, Math.max(step, steps[index] - Number(isPassed)));
      return { step, side, vertex: rings.vertices[corners.sides[nodes[index]]] };
    });
    return { route, bends };
  }
}

function isInLine(before: Vec3, point: Vec3, after: Vec3): boolean {
  return segmentDistanceSquared(before[0], before[2], after[0], after[2], point[0], point[2]) < IN_LINE;
}
