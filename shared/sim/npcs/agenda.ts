import type { Crowd, Move, WalkStatus } from '../crowd/contract.ts';

/** Each NPC looks on one tick in this many, and thinks as often, or less often while nothing has stirred it. */
export const BEAT = 4;
export const CALM_BEAT = 20;
/** The side of the dead. */
export const GONE = -1;

/** Metres short of its goal that a walk may end: the goal may be off the mesh, or others may stand there. */
const ARRIVAL_SLACK = 2.5;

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
  /** x and z of its goal, and the metres from that within which its walk may end. */
  readonly goals: number[] = [];

  aimAt(index: number, move: Move | undefined): void {
    this.goals[3 * index] = move?.goal[0] ?? 0;
    this.goals[3 * index + 1] = move?.goal[2] ?? 0;
    this.goals[3 * index + 2] = (move?.within ?? 0) + ARRIVAL_SLACK;
  }

  /** Only a walk that is near its end is watched at each tick. Anything else can wait for the next beat. */
  hasNews(index: number, crowd: Crowd): boolean {
    const { goals } = this;
    const reach = goals[3 * index + 2];
    if (Math.abs(crowd.positions[3 * index] - goals[3 * index]) > reach) return false;
    if (Math.abs(crowd.positions[3 * index + 2] - goals[3 * index + 1]) > reach) return false;
    return this.awaited[index] !== '' && this.awaited[index] !== crowd.statusOf(index);
  }

  snapshot(): AgendaState {
    return { thinksAt: [...this.thinksAt], awaited: [...this.awaited] };
  }

  restore({ thinksAt, awaited }: AgendaState): void {
    this.thinksAt = [...thinksAt];
    this.awaited = [...awaited];
    this.sides.length = this.sightRanges.length = this.stirred.length = this.goals.length = 0;
  }
}
