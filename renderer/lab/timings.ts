// When the times of compared searches can be believed.

type Times = readonly (number | undefined)[];

/** A round is quiet if no search beat this share of its best time. */
const GAIN = 0.9;
const QUIET_ROUNDS = 5;
/** Where rounds are slow, fewer quiet ones have to do once this long has gone by. */
const PATIENCE_MS = 2500;
const FEWEST_QUIET_ROUNDS = 2;

/**
 * The best time of each search, over rounds that time them all in turn. An engine takes a while to optimise code that
 * it has just met, and until it has, whichever search goes first seems many times slower than it is.
 */
export class Timings {
  best: Times = [];
  #quietRounds = 0;

  add(times: Times): void {
    const hasGained = times.some((time, index) => time && time < GAIN * (this.best[index] ?? Infinity));
    this.best = times.map((time, index) => time && Math.min(time, this.best[index] ?? time));
    this.#quietRounds = hasGained ? 0 : this.#quietRounds + 1;
  }

  isSettledAfter(elapsedMs: number): boolean {
    return this.#quietRounds >= (elapsedMs > PATIENCE_MS ? FEWEST_QUIET_ROUNDS : QUIET_ROUNDS);
  }
}
