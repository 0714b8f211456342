import type { MotionState } from '../motion/motions.ts';
import type { Snapshot } from '../simulation.ts';
import { bytesOfPlain } from './plain-size.ts';

type RecordedState = Snapshot & { readonly motions: MotionState };

interface Keyframe {
  readonly snapshot: RecordedState;
  readonly bytes: number;
}

/** Snapshots in order of time, within a memory limit. The first and the last are always kept. */
export class Keyframes {
  bytes = 0;
  private readonly kept: Keyframe[] = [];
  private readonly mostBytes: number;

  constructor(mostBytes: number) {
    this.mostBytes = mostBytes;
  }

  get ticks(): number[] {
    return this.kept.map(({ snapshot }) => snapshot.tick);
  }

  /** It must be later than all the others. */
  add(snapshot: RecordedState): void {
    const bytes = bytesOfPlain(snapshot);
    this.kept.push({ snapshot, bytes });
    this.bytes += bytes;
    while (this.bytes > this.mostBytes && this.kept.length > 2) this.remove(this.leastMissed(), 1);
  }

  atOrBefore(tick: number): RecordedState {
    return this.kept[this.indexAtOrBefore(tick)].snapshot;
  }

  dropAfter(tick: number): void {
    this.remove(this.indexAtOrBefore(tick) + 1, Infinity);
  }

  private indexAtOrBefore(tick: number): number {
    return this.kept.findLastIndex(({ snapshot }) => snapshot.tick <= tick);
  }

  private remove(first: number, count: number): void {
    for (const { bytes } of this.kept.splice(first, count)) this.bytes -= bytes;
  }

  /** The one that leaves the smallest gap for its age: the recent past is looked at most. */
  private leastMissed(): number {
    const { ticks } = this;
    const newest = ticks[ticks.length - 1];
    let least = 1;
    let leastLoss = Infinity;
    for (let index = 1; index < ticks.length - 1; index++) {
      const loss = (ticks[index + 1] - ticks[index - 1]) / Math.sqrt(newest - ticks[index]);
      if (loss < leastLoss) [least, leastLoss] = [index, loss];
    }
    return least;
  }
}
