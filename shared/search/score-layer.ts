import { distance, type Vec3 } from '../geometry/vec3.ts';

/** A place that paths avoid or favour. */
export interface Score {
  readonly position: Vec3;
  /** Metres. The score is full at the centre and falls evenly to nothing here. */
  readonly radius: number;
  /** Added to the factor on a metre's cost, which is otherwise 1. Below 0 it draws paths in. */
  readonly amount: number;
  /** Seconds in which it fades evenly to nothing. Omitted: it stays. */
  readonly fade?: number;
  /** A score with the same id replaces it. */
  readonly id?: string;
}

/** No ground gets cheaper than this share of its own cost. */
export const LEAST_FACTOR = 0.25;

/** Costs that the game raises and lowers by place, and that fade with time. */
export class ScoreLayer {
  /** As they stand now, part faded. A change makes a new list. */
  scores: readonly Score[] = [];

  /** One with no radius, or that has faded already, only takes away the score that has its id. */
  add(score: Score): void {
    const { position, radius, amount, fade } = score;
    if (!Number.isFinite(position[0] + position[1] + position[2] + radius + amount + (fade ?? 0)))
      throw new RangeError("A score's position, radius, amount and fade must be finite numbers.");
    if (score.id !== undefined) this.remove(score.id);
    if (radius <= 0 || (fade !== undefined && fade <= 0)) return;
    this.scores = [...this.scores, score];
  }

  remove(id: string): void {
    if (this.scores.some((score) => score.id === id))
      this.scores = this.scores.filter((score) => score.id !== id);
  }

  clear(): void {
    this.scores = [];
  }

  /** Lets time pass. */
  advance(seconds: number): void {
    if (this.scores.every((score) => score.fade === undefined)) return;
    this.scores = this.scores.flatMap((score) => {
      if (score.fade === undefined) return score;
      const fade = score.fade - seconds;
      return fade > 0 ? { ...score, fade, amount: (score.amount * fade) / score.fade } : [];
    });
  }

  /** What multiplies the cost of walking at a point. */
  factorAt(point: Vec3): number {
    let factor = 1;
    for (const { position, radius, amount } of this.scores) {
      factor += amount * Math.max(0, 1 - distance(position, point) / radius);
    }
    return Math.max(LEAST_FACTOR, factor);
  }
}
