import { distance } from '../geometry/vec3.ts';
import type { NavLink } from '../nav/nav-mesh.ts';
import type { MeshPoint } from '../nav/polygon-locator.ts';
import type { PortalGraph } from './portal-graph.ts';
import { straightRoute } from './straight-route.ts';
import type { Stretch } from './stretch.ts';

export interface LinkTaken {
  readonly link: NavLink;
  readonly isBackward: boolean;
}

/** A walk, which may be of no length, and the link or the blocker at its end. A journey's last leg has neither. */
export interface Leg {
  readonly stretches: readonly Stretch[];
  readonly taken?: LinkTaken;
  readonly breaks?: string;
}

/** How a query walks, and what it pays. */
export interface Walking {
  along(route: readonly number[], start: MeshPoint, goal: MeshPoint): readonly Stretch[];
  costOf(stretches: readonly Stretch[]): number;
  surchargeOn(link: NavLink): number;
}

/** Turns the exits that a search went through into the line to follow. */
export function planJourney(
  graph: PortalGraph,
  walking: Walking,
  exits: readonly number[],
  start: MeshPoint,
  goal: MeshPoint,
): Leg[] {
  // Without links, the exits are the portals.
  if (graph.mesh.links.length === 0) return [{ stretches: walking.along(exits, start, goal) }];

  const legs = splitAtLinks(graph, walking, exits, start, goal);
  // Midpoints make a walk look longer than it is, so a link can win the search and yet be no help.
  const straight = legs.length > 1 ? straightRoute(graph, start, goal) : undefined;
  if (!straight) return legs;
  const stretches = walking.along(straight, start, goal);
  return walking.costOf(stretches) <= journeyCost(walking, legs) ? [{ stretches }] : legs;
}

function splitAtLinks(
  graph: PortalGraph,
  walking: Walking,
  exits: readonly number[],
  start: MeshPoint,
  goal: MeshPoint,
): Leg[] {
  const { exitStarts, exitTargets } = graph;
  const { polygonCount, portalStarts, links } = graph.mesh;
  const legs: Leg[] = [];
  let route: number[] = [];
  let from = start;
  let cell = start.polygon;
  for (const exit of exits) {
    const target = exitTargets[exit];
    if (cell >= polygonCount) {
      from = graph.arrivalOf(exit);
      route = [];
    } else if (target >= polygonCount) {
      const way = target - polygonCount;
      const taken = { link: links[way >> 1], isBackward: way % 2 === 1 };
      const position = taken.isBackward ? taken.link.to : taken.link.from;
      legs.push({
        stretches: walking.along(route, from, { position: [...position], polygon: cell }),
        taken,
      });
    } else {
      route.push(portalStarts[cell] + exit - exitStarts[cell]);
    }
    cell = target;
  }
  legs.push({ stretches: walking.along(route, from, goal) });
  return legs;
}

function journeyCost(walking: Walking, legs: readonly Leg[]): number {
  let cost = 0;
  for (const { stretches, taken } of legs) {
    cost += walking.costOf(stretches);
    if (taken)
      cost += taken.link.cost * distance(taken.link.from, taken.link.to) + walking.surchargeOn(taken.link);
  }
  return cost;
}
