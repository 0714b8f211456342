import { distance, lerp, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { LEAST_FACTOR, ScoreLayer, type Score } from '../score-layer.ts';
import { nodeDistance } from '../portal-graph.ts';
import type { NodeGraph } from './node-graph.ts';
import type { RuleBook } from './rule-book.ts';

/** Metres. A longer edge is looked at along its length, and a shorter one at its ends. */
const SAMPLE_SPACING = 1.5;
const MOST_SAMPLES = 32;

/** The score layer as it stood at one time, looked up by node. */
export class NodeScores {
  /** No edge is multiplied by less. */
  readonly leastFactor: number;
  readonly layer = new ScoreLayer();
  private readonly positions: Float64Array;
  private readonly book: RuleBook;
  private readonly factors = new Map<number, number>();

  constructor({ positions, book }: NodeGraph, scores: readonly Score[]) {
    this.positions = positions;
    this.book = book;
    this.layer.scores = scores;
    const mostRelief = scores.reduce((sum, { amount }) => sum + Math.min(0, amount), 0);
    this.leastFactor = Math.max(LEAST_FACTOR, 1 + mostRelief);
  }

  /** What multiplies the cost of an edge. It is the same both ways, and 1 for a link. */
  between(from: number, to: number, rule: number): number {
    if (this.book.rules[rule].link !== undefined) return 1;
    const { positions } = this;
    if (nodeDistance(positions, from, to) <= SAMPLE_SPACING) return (this.at(from) + this.at(to)) / 2;
    return this.along(pointAt(positions, Math.min(from, to)), pointAt(positions, Math.max(from, to)));
  }

  along(from: Vec3, to: Vec3): number {
    const count = Math.min(MOST_SAMPLES, Math.floor(distance(from, to) / SAMPLE_SPACING) + 1);
    let sum = 0;
    for (let sample = 0; sample < count; sample++)
      sum += this.layer.factorAt(lerp(from, to, (sample + 0.5) / count));
    return sum / count;
  }

  private at(node: number): number {
    let factor = this.factors.get(node);
    if (factor === undefined) {
      factor = this.layer.factorAt(pointAt(this.positions, node));
      this.factors.set(node, factor);
    }
    return factor;
  }
}
