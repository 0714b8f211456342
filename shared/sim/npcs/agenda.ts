import type { WalkStatus } from '../crowd/contract.ts';

/** Each NPC looks on one tick in this many, and thinks as often, or less often while nothing has stirred it. */
export const BEAT = 4;
export const CALM_BEAT = 20;
/** The side of the dead. */
export const GONE = -1;

export interface AgendaState {
  readonly thinksAt: readonly number[];
  readonly awaited: readonly (WalkStatus | '')[];
}

/**
 * What a tick must know of every NPC, in flat lists. A tick reads these and leaves alone those with nothing to do,
 * for with many NPCs it is fetching their minds from memory that takes the time.
 */
export class Agenda {
  /** The tick of each one's next thought. */
  thinksAt: number[] = [];
  /** How its walk stood at its last thought, since a change wakes it. Empty while it has no move. */
  awaited: (WalkStatus | '')[] = [];
  // The rest only repeats what the NPCs hold.
  readonly sides: number[] = [];
  readonly sightRanges: number[] = [];
  /** Whether its alert is above 0. */
  readonly stirred: boolean[] = [];

  snapshot(): AgendaState {
    return { thinksAt: [...this.thinksAt], awaited: [...this.awaited] };
  }

  restore({ thinksAt, awaited }: AgendaState): void {
    this.thinksAt = [...thinksAt];
    this.awaited = [...awaited];
    this.sides.length = this.sightRanges.length = this.stirred.length = 0;
  }
}
