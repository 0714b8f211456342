import { appendTo } from '../base/append-to.ts';
import { distance, type Vec3 } from '../geometry/vec3.ts';
import type { PolygonLocator } from '../nav/polygon-locator.ts';
import { LEAST_FACTOR, type Score } from './score-layer.ts';

/** A list of scores, sorted by the polygons that they reach. */
export class ScoreField {
  scores: readonly Score[] = [];
  /** No ground costs less than this share of its own cost. */
  leastFactor = 1;
  private readonly locator: PolygonLocator;
  /** Indices into `scores`. */
  private readonly ofPolygons = new Map<number, number[]>();
  /** By a score's position, which it keeps as it fades. */
  private readonly reaches = new WeakMap<Vec3, { radius: number; polygons: number[] }>();

  constructor(locator: PolygonLocator) {
    this.locator = locator;
  }

  use(scores: readonly Score[]): void {
    const before = this.scores;
    if (scores === before) return;
    this.scores = scores;
    const haveOnlyFaded =
      scores.length === before.length &&
      scores.every(
        ({ position, radius }, at) => position === before[at].position && radius === before[at].radius,
      );
    if (!haveOnlyFaded) this.sortByPolygon();

    this.leastFactor = 1;
    if (scores.every((score) => score.amount >= 0)) return;
    for (const indices of this.ofPolygons.values()) {
      const factor = indices.reduce((sum, index) => sum + Math.min(0, scores[index].amount), 1);
      this.leastFactor = Math.max(LEAST_FACTOR, Math.min(this.leastFactor, factor));
    }
  }

  /** Those that any score may reach into. */
  polygons(): Iterable<number> {
    return this.ofPolygons.keys();
  }

  touches(polygon: number): boolean {
    return this.ofPolygons.has(polygon);
  }

  /** Those that may reach into a polygon. */
  scoresOn(polygon: number): Score[] {
    return this.ofPolygons.get(polygon)?.map((index) => this.scores[index]) ?? [];
  }

  /** The metres that the scores add to a line within a polygon. Below 0 where they favour it. */
  excess(polygon: number, from: Vec3, to: Vec3): number {
    const indices = this.ofPolygons.get(polygon);
    if (!indices) return 0;
    let excess = 0;
    for (const index of indices) excess += excessOf(this.scores[index], from, to);
    return excess >= 0 ? excess : Math.max(excess, (this.leastFactor - 1) * distance(from, to));
  }

  private sortByPolygon(): void {
    this.ofPolygons.clear();
    for (const [index, { position, radius }] of this.scores.entries()) {
      let reach = this.reaches.get(position);
      if (reach?.radius !== radius) reach = { radius, polygons: this.locator.polygonsNear(position, radius) };
      this.reaches.set(position, reach);
      for (const polygon of reach.polygons) appendTo(this.ofPolygons, polygon, index);
    }
  }
}

/** One score summed along a line: Simpson's rule on each side of the point nearest its centre. */
export function excessOf({ position, radius, amount }: Score, from: Vec3, to: Vec3): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const dz = to[2] - from[2];
  const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
  if (length === 0) return 0;
  const x = position[0] - from[0];
  const y = position[1] - from[1];
  const z = position[2] - from[2];
  const nearest = (x * dx + y * dy + z * dz) / length;
  const asideSquared = Math.max(0, x * x + y * y + z * z - nearest * nearest);
  if (asideSquared >= radius * radius) return 0;

  // Measured along the line from that nearest point.
  const halfChord = Math.sqrt(radius * radius - asideSquared);
  const first = Math.max(-halfChord, -nearest);
  const last = Math.min(halfChord, length - nearest);
  if (first >= last) return 0;
  const valueAt = (along: number): number =>
    Math.max(LEAST_FACTOR - 1, amount * (1 - Math.sqrt(asideSquared + along * along) / radius));
  const sumOver = (a: number, b: number): number =>
    ((b - a) * (valueAt(a) + 4 * valueAt((a + b) / 2) + valueAt(b))) / 6;
  const peak = Math.min(last, Math.max(first, 0));
  return sumOver(first, peak) + sumOver(peak, last);
}
