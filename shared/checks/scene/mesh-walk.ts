import { distance } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { CheapestFirst } from './cheapest-first.ts';
import type { Move } from './mesh-map.ts';

export interface WalkRules {
  readonly movesFrom: (place: MeshPoint) => readonly Move[];
  /** Metres that a move costs besides its length. `Infinity` forbids it. */
  readonly tollOf: (move: Move, from: MeshPoint) => number;
  /** Gives up on anything that costs more. */
  readonly limit?: number;
}

export interface Walk {
  readonly cost: number;
  readonly moves: readonly Move[];
}

interface Visit {
  readonly place: MeshPoint;
  readonly cost: number;
  readonly move?: Move;
  readonly before?: Visit;
}

/**
 * A short way over the polygons under rules that a game's search does not have: links that are not there yet,
 * links taken backwards, blockers at a price. Its length is a little more than the shortest.
 */
export function walkMesh(start: MeshPoint, goal: MeshPoint, rules: WalkRules): Walk | undefined {
  const { movesFrom, tollOf, limit = Number.MAX_VALUE } = rules;
  const open = new CheapestFirst<Visit>();
  const settled = new Set<number>();
  open.push({ place: start, cost: 0 }, 0);
  for (let visit = open.pop(); visit; visit = open.pop()) {
    const { place } = visit;
    if (place.polygon === goal.polygon) {
      return { cost: visit.cost + distance(place.position, goal.position), moves: movesTo(visit) };
    }
    if (settled.has(place.polygon)) continue;
    settled.add(place.polygon);
    for (const move of movesFrom(place)) {
      const { leaves, arrives } = move;
      if (settled.has(arrives.polygon)) continue;
      const walked = distance(place.position, leaves) + distance(leaves, arrives.position);
      const cost = visit.cost + walked + tollOf(move, place);
      const estimate = cost + distance(arrives.position, goal.position);
      if (estimate <= limit) open.push({ place: arrives, cost, move, before: visit }, estimate);
    }
  }
  return undefined;
}

function movesTo(last: Visit): Move[] {
  const moves: Move[] = [];
  for (let visit: Visit | undefined = last; visit?.move; visit = visit.before) moves.push(visit.move);
  return moves.reverse();
}
