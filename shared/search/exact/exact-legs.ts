import { segmentDistanceSquared } from '../../geometry/plan.ts';
import { lengthAlong, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { pullString, type Bend } from '../funnel.ts';
import type { Leg } from '../journey.ts';
import type { Stretch } from '../stretch.ts';
import { linkEnd } from './corners.ts';
import type { SightGraph } from './sight-graph.ts';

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

export function positionOf({ mesh, corners, rings }: SightGraph, node: number): Vec3 {
  if (node >= corners.firstLinkEnd) return linkEnd(mesh, node - corners.firstLinkEnd).position;
  return pointAt(mesh.vertices, rings.vertices[corners.sides[node]]);
}

/** Its portals take a sweep from each corner, so they are found only for those who ask. */
class Walk implements Stretch {
  readonly start: MeshPoint;
  readonly goal: MeshPoint;
  readonly points: Vec3[];
  private readonly sight: SightGraph;
  private readonly closed: Uint8Array;
  private readonly nodes: readonly number[];
  private portals: number[] | undefined = undefined;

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
      while (points.length > 1 && isInLine(points[points.length - 2], points[points.length - 1], next))
        points.pop();
      points.push(next);
    }
    this.points = points;
  }

  get cost(): number {
    return lengthAlong(this.points);
  }

  get route(): number[] {
    return (this.portals ??= this.findPortals());
  }

  get bends(): Bend[] {
    return pullString(this.sight.mesh, this.route, this.start.position, this.goal.position);
  }

  private findPortals(): number[] {
    const { nodes } = this;
    const { corners, rings, sweep } = this.sight;
    const sides: number[] = [];
    if (nodes[0] >= corners.count) corners.place(nodes[0], this.start);
    corners.place(corners.count + 1, this.goal);
    for (let index = 1; index < nodes.length; index++) {
      for (const side of sweep.trailBetween(nodes[index - 1], nodes[index], this.closed)) {
        // Trails swing round to a corner's first wall and back.
        if (sides.at(-1) === rings.twins[side]) sides.pop();
        else sides.push(side);
      }
    }
    return sides.map((side) => rings.portals[rings.twins[side]]);
  }
}

function isInLine(before: Vec3, point: Vec3, after: Vec3): boolean {
  return segmentDistanceSquared(before[0], before[2], after[0], after[2], point[0], point[2]) < IN_LINE;
}
