import { lengthAlong, distance, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Pathfinder, SearchOptions } from '#shared/search/pathfinder.ts';
import { median, millisecondsOf } from '../suite.ts';

export type Pair = readonly [from: Vec3, to: Vec3];

export interface Contender {
  /** Microseconds for each pair. */
  time(pairs: readonly Pair[]): number[];
  /** Metres for each pair. Throws if a path stops short of its goal. */
  measure(pairs: readonly Pair[]): number[];
}

/** Only `query` is timed. */
export function inProcess<Answer>(
  query: (from: Vec3, to: Vec3) => Answer,
  pointsOf: (answer: Answer) => readonly Vec3[],
): Contender {
  return {
    time: (pairs) => pairs.map(([from, to]) => 1000 * millisecondsOf(() => query(from, to))),
    measure: (pairs) =>
      pairs.map(([from, to]) => {
        const points = pointsOf(query(from, to));
        const last = points.at(-1);
        if (!last || distance(last, to) > 1)
          throw new Error(`A path stopped short: ${JSON.stringify([from, to])}`);
        return lengthAlong(points);
      }),
  };
}

export function navwright(pathfinder: Pathfinder, options?: SearchOptions): Contender {
  return inProcess(
    (from, to) => pathfinder.findPath(from, to, options),
    (result) => result.points,
  );
}

export interface Showing {
  /** For each pair, the median over the rounds. */
  readonly micros: number[];
  readonly lengths: number[];
}

/** Measuring warms each one up. Then they take turns, a whole round at a time. */
export function race(
  contenders: readonly Contender[],
  pairs: readonly Pair[],
  roundCount: number,
): Showing[] {
  const lengths = contenders.map((contender) => contender.measure(pairs));
  const rounds = Array.from({ length: roundCount }, () =>
    contenders.map((contender) => contender.time(pairs)),
  );
  return contenders.map((_, who) => ({
    lengths: lengths[who],
    micros: pairs.map((_pair, index) => median(rounds.map((round) => round[who][index]))),
  }));
}
