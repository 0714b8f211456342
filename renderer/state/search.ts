import { create } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { PathToken, SearchOptions, TracedPath } from '#shared/search/pathfinder.ts';
import type { AgentNav } from './nav.ts';

export interface SearchOutcome extends TracedPath {
  readonly nav: AgentNav;
  /** The final path, along the ground. */
  readonly ground: readonly Vec3[];
  /** The ends that no navmesh is near. */
  readonly offMesh: readonly SearchEnd[];
}

export type SearchEnd = 'start' | 'goal';

export interface SearchState {
  readonly start?: Vec3;
  readonly goal?: Vec3;
  readonly options: Required<Omit<SearchOptions, 'partial' | 'breakThrough'>>;
  readonly outcome?: SearchOutcome;
  /** Measured once the query has stood still for a moment. */
  readonly micros?: number;
  readonly playing: boolean;
  /** An index into `REPLAY_SPEEDS`. */
  readonly speed: number;
  /** The visit under the cursor. */
  readonly hoveredVisit?: number;
  /** Counts up each time that the figure should set off. */
  readonly walks: number;
}

/** Expansions a second. */
export const REPLAY_SPEEDS = [4, 10, 30, 100, 300, 1000, 10_000, Infinity];

export const useSearch = create<SearchState>(() => ({
  // The plain straight-line estimate gives the picture that people know A* by.
  options: { algorithm: 'astar', heuristic: 'euclidean', weight: 1, include: [], exclude: [] },
  playing: false,
  speed: 2,
  walks: 0,
}));

/** How many expansions the replay shows. It changes every frame, so it stays out of React. */
export const replayStore = createStore<{ step: number }>(() => ({ step: 0 }));

export function lastStep(): number {
  return useSearch.getState().outcome?.trace.order.length ?? 0;
}

export function setSearchOptions(changes: SearchOptions): void {
  useSearch.setState(({ options }) => ({ options: { ...options, ...changes } }));
}

/** "jump", "climb up", "take flight", "land". */
export function describeToken({ type, phase }: PathToken): string {
  if (phase === 'take-off') return 'take flight';
  if (phase === 'land') return 'land';
  return phase ? `${type} ${phase}` : type;
}
