import { execFileSync } from 'node:child_process';

/** One line of the report. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** A miss makes the run fail. */
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Suite {
  /** What `npm run bench -- NAME` takes. */
  readonly name: string;
  readonly title: string;
  run(): Promise<Figure[]>;
  /** Work that `inFreshProcess` can run by name. Each returns something that JSON can hold. */
  readonly trials?: Readonly<Record<string, () => Promise<unknown>>>;
}

export const TRIAL_FLAG = '--trial';

/** For cold starts and peak memory, which mean nothing in a process that has done other work. */
export function inFreshProcess<Outcome>(suite: Suite, trial: string, cwd?: string): Outcome {
  const words = [process.argv[1], TRIAL_FLAG, suite.name, trial];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8', cwd }));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function millisecondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}
