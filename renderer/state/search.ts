import { create } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { ConditionsState } from '#shared/search/conditions.ts';
import type { PathToken } from '#shared/search/path-result.ts';
import { FIRST_METHOD, type Method } from '../lab/methods.ts';
import type { Comparison, Limits, Measures, Run } from '../lab/worker/messages.ts';
import type { AgentNav } from './nav.ts';

export interface SearchOutcome extends Comparison {
  readonly nav: AgentNav;
}

export type SearchEnd = 'start' | 'goal';

/** A visit of one of the compared searches. */
export interface RunVisit {
  readonly run: number;
  readonly visit: number;
}

export interface SearchState {
  readonly start?: Vec3;
  readonly goal?: Vec3;
  /** One for each search that is compared. */
  readonly methods: readonly Method[];
  /** The search that the page shows and edits. */
  readonly focus: number;
  readonly limits: Limits;
  readonly conditions: ConditionsState;
  /** Expansions a frame, while the searches go through the queue. */
  readonly budget?: number;
  /** The last that finished. It stays on screen while the next one runs. */
  readonly outcome?: SearchOutcome;
  readonly isSearching: boolean;
  /** Taken once the query has stood still for a moment. */
  readonly measures?: Measures;
  readonly playing: boolean;
  /** An index into `REPLAY_SPEEDS`. */
  readonly speed: number;
  readonly hovered?: RunVisit;
  /** Counts up each time that the figure should set off. */
  readonly walks: number;
}

/** Expansions a second. */
export const REPLAY_SPEEDS = [4, 10, 30, 100, 300, 1000, 10_000, 100_000, Infinity];

export const NO_LIMITS: Limits = { include: [], exclude: [], partial: false };
export const NO_CONDITIONS: ConditionsState = { blockers: [], linkSurcharges: [], scores: [] };

export const useSearch = create<SearchState>(() => ({
  methods: [FIRST_METHOD],
  focus: 0,
  limits: NO_LIMITS,
  conditions: NO_CONDITIONS,
  isSearching: false,
  playing: false,
  speed: 2,
  walks: 0,
}));

/** How far the replay has come. It changes every frame, so it stays out of React. */
export const replayStore = createStore<{ step: number }>(() => ({ step: 0 }));

export function lastStep(): number {
  return useSearch.getState().outcome?.steps ?? 0;
}

export function focusedRun({ outcome, focus }: SearchState = useSearch.getState()): Run | undefined {
  return outcome?.runs.at(focus);
}

export function setLimits(changes: Partial<Limits>): void {
  useSearch.setState(({ limits }) => ({ limits: { ...limits, ...changes } }));
}

export function setConditions(changes: Partial<ConditionsState>): void {
  useSearch.setState(({ conditions }) => ({ conditions: { ...conditions, ...changes } }));
}

/** "jump", "climb up", "take flight", "land". */
export function describeToken({ type, phase }: PathToken): string {
  if (phase === 'take-off') return 'take flight';
  if (phase === 'land') return 'land';
  return phase ? `${type} ${phase}` : type;
}
