// What there is to know about the run. Anything may read these stores; `run.ts` changes the run itself.
import { create } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { clamp } from '#shared/base/values.ts';
import { lerp, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { secondsAt, TICKS_A_SECOND } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { DEFAULT_SEED, type TimedInput } from '#shared/sim/inputs.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import type { HeatKind } from '#shared/sim/recording/heat-sums.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { Lanes } from '#shared/sim/recording/lanes.ts';
import type { Breakpoint } from '#shared/sim/recording/live-run.ts';
import type { Scenario, Stage } from '#shared/sim/scenario.ts';

export const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

export interface PlayState {
  /** `starting` waits for the bake and the first frame. */
  readonly status: 'stopped' | 'starting' | 'running' | 'paused';
  readonly speed: number;
  readonly seed: number;
  /** What the run started from. */
  readonly stage?: Stage;
  /** The stage's scenario, with the edits that the run has been tuned by since. */
  readonly scenario?: Scenario;
  /** The id of the NPC that is being watched. A spawned one is in no document. */
  readonly selected?: string;
  /** The camera keeps that NPC in the middle. */
  readonly isFollowing: boolean;
  readonly breakpoints: readonly Breakpoint[];
  /** The event that a breakpoint has paused it at. */
  readonly brokeAt?: SimEvent;
  /** The level has been edited in a way that only a restart shows. */
  readonly isStale: boolean;
  /** The simulation cannot keep up with the speed. */
  readonly isLagging: boolean;
  readonly heat?: HeatKind;
}

/** What changes seldom, and so may be read by React. */
export const usePlay = create<PlayState>(() => ({
  status: 'stopped',
  speed: 1,
  seed: DEFAULT_SEED,
  isFollowing: false,
  breakpoints: [],
  isStale: false,
  isLagging: false,
}));

/** Whether there is a run to look at, going or paused. */
export function hasRun({ status }: PlayState = usePlay.getState()): boolean {
  return status === 'running' || status === 'paused';
}

export interface Moment {
  /** Seconds: somewhere in the tick that ends at `frame`. It jumps, and goes back, when the run is scrubbed. */
  readonly time: number;
  /** The NPCs, the props and the selected NPC's detail. Undefined without a run. */
  readonly frame?: Frame;
  /** The seconds that are recorded. */
  readonly end: number;
  /** Of the state at `frame`, while paused. */
  readonly hash?: string;
}

export const NO_MOMENT: Moment = { time: 0, end: 0 };

/** It changes every frame: subscribe and draw directly, or read it through `useSampled`. */
export const momentStore = createStore<Moment>(() => NO_MOMENT);

export interface Log {
  /** The whole recording, in order of time, the future too. They grow in place, and are replaced when cut. */
  readonly events: SimEvent[];
  readonly inputs: TimedInput[];
  readonly lanes: Lanes;
}

export function emptyLog(): Log {
  return { events: [], inputs: [], lanes: new Lanes() };
}

/** Its state is a new object after each change. */
export const logStore = createStore<Log>(emptyLog);

/** The events that have happened by the shown frame, from `seconds` before the shown time on. */
export function pastEvents(seconds = Infinity): SimEvent[] {
  const { time, frame } = momentStore.getState();
  const { events } = logStore.getState();
  return events.slice(countBefore(events, time - seconds), countBefore(events, secondsAt(frame?.tick ?? 0)));
}

/** How far the shown time is from the frame's `posesBefore` to its `poses`, from 0 to 1. */
export function shareOfTick({ time, frame }: Moment): number {
  return clamp(time * TICKS_A_SECOND - (frame?.tick ?? 0) + 1, 0, 1);
}

/** Where an NPC's feet are drawn. */
export function shownPosition({ poses, posesBefore }: Frame, npc: number, share: number): Vec3 {
  const now = pointAt(poses.positions, npc);
  return 3 * npc < posesBefore.positions.length ? lerp(pointAt(posesBefore.positions, npc), now, share) : now;
}

/** Radians. */
export function shownYaw({ poses, posesBefore }: Frame, npc: number, share: number): number {
  const before = 2 * npc < posesBefore.headings.length ? posesBefore : poses;
  const part = (at: number): number =>
    before.headings[at] + (poses.headings[at] - before.headings[at]) * share;
  return Math.atan2(part(2 * npc), part(2 * npc + 1));
}
