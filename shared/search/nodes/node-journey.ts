import { distance, type Vec3 } from '../../geometry/vec3.ts';
import { linkArc } from '../../nav/link-arc.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { Leg } from '../journey.ts';
import type { PathResult } from '../path-result.ts';
import { lineAlong, SAME_PLACE } from '../path-tokens.ts';
import type { NodeAccess } from './node-access.ts';
import { meshPointOf, type NodeGraph } from './node-graph.ts';
import { PLAIN } from './rule-book.ts';
import type { Joint, Terrain } from './terrain.ts';

/** A walk from node to node, and the link or the blocker at its end. */
export interface NodeLeg extends Omit<Leg, 'stretches'> {
  readonly walk: readonly MeshPoint[];
}

/** Cuts a route wherever it takes a link or breaks through a blocker. */
export function legsOf(
  terrain: Terrain,
  route: readonly number[],
  start: Joint,
  goal: Joint,
  access: NodeAccess,
): NodeLeg[] {
  const { graph } = terrain;
  const { mesh, book } = graph;
  const legs: NodeLeg[] = [];
  const broken = new Set<number>();
  let walk: MeshPoint[] = [];
  const walkTo = (point: MeshPoint): void => {
    if (walk.length === 0 || distance(walk[walk.length - 1].position, point.position) >= SAME_PLACE)
      walk.push(point);
  };

  for (const point of start.lead) walkTo(point);
  for (const [step, node] of route.entries()) {
    const here = meshPointOf(graph, node);
    walkTo(here);
    const rule = mesh && step + 1 < route.length ? ruleBetween(graph, node, route[step + 1], access) : PLAIN;
    if (!mesh || rule === PLAIN) continue;
    const { link, isBackward = false, blockers } = book.rules[rule];
    if (link !== undefined) {
      legs.push({ walk, taken: { link: mesh.links[link], isBackward } });
      walk = [];
    }
    for (const blocker of blockers.filter((index) => access.standing[index] && !broken.has(index))) {
      broken.add(blocker);
      legs.push({ walk, breaks: mesh.blockerIds[blocker] });
      walk = [here];
    }
  }
  for (const point of goal.lead.toReversed()) walkTo(point);
  legs.push({ walk });
  return legs.map((leg, index) => ({
    ...leg,
    walk: terrain.trim?.(leg.walk, index === 0, index === legs.length - 1) ?? leg.walk,
  }));
}

/** That of the cheapest edge from one node to the other. */
function ruleBetween({ edges }: NodeGraph, from: number, to: number, { forward }: NodeAccess): number {
  let rule = PLAIN;
  let least = Infinity;
  for (let edge = edges.starts[from]; edge < edges.starts[from + 1]; edge++) {
    const cost = edges.costs[edge] + forward[edges.rules[edge]];
    if (edges.targets[edge] !== to || cost >= least) continue;
    least = cost;
    rule = edges.rules[edge];
  }
  return rule;
}

export function lineOfLegs(
  terrain: Terrain,
  legs: readonly NodeLeg[],
): Pick<PathResult, 'length' | 'points' | 'tokens'> {
  return lineAlong(
    legs.map(({ walk, taken, breaks }): Leg => {
      const [start, goal] = [walk[0], walk[walk.length - 1]];
      const points = walk.length === 1 ? [start.position, start.position] : terrain.cornersOf(walk);
      return { stretches: [{ route: [], bends: [], start, goal, points, cost: 0 }], taken, breaks };
    }),
  );
}

export function drapeLegs(terrain: Terrain, legs: readonly NodeLeg[]): Vec3[] {
  return legs.flatMap(({ walk, taken, breaks }) => {
    const points = terrain.drape(walk);
    if (breaks !== undefined) points.pop();
    if (!taken) return points;
    const arc = linkArc(taken.link.from, taken.link.to, taken.link.traversal).slice(1, -1);
    return points.concat(taken.isBackward ? arc.reverse() : arc);
  });
}
