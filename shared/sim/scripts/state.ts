import type { SimEvent } from '../events.ts';
import type { Pairs } from '../npcs/mind.ts';
import type { BoardValue, ScriptCall } from './contract.ts';

export interface Progress {
  readonly id: string;
  readonly source: string;
  /** Whether `on_start` has run to its end. An edit does not run it again. */
  readonly hasStarted: boolean;
  /** After an error, until it is edited. */
  readonly isStopped: boolean;
}

interface Timer extends ScriptCall {
  /** A tick. */
  readonly due: number;
  readonly argument?: BoardValue;
}

/** All that scripts leave behind, besides the NPCs' blackboards. Each field is replaced, never changed. */
export interface ScriptState {
  progress: readonly Progress[];
  blackboard: Pairs<BoardValue>;
  timers: readonly Timer[];
  /** Those of the last tick, for `on_event`. */
  events: readonly SimEvent[];
  /** The missing functions that have been reported. */
  missed: readonly string[];
  outcome: 'won' | 'lost' | 'open';
  storedBytes: number;
  spawned: number;
}

export function newScriptState(): ScriptState {
  return {
    progress: [],
    blackboard: [],
    timers: [],
    events: [],
    missed: [],
    outcome: 'open',
    storedBytes: 0,
    spawned: 0,
  };
}
