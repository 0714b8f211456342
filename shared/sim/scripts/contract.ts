// What the editor and the rest of the simulation know of scripts, and what scripts need of the language.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { NodeMemory, Status } from '../npcs/mind.ts';
import type { Part } from '../part.ts';

export interface ScriptSpec {
  readonly id: string;
  readonly name: string;
  /** Lua. */
  readonly source: string;
}

export interface ScriptProblem {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

/** What came of a line in the console. */
export interface Evaluation {
  readonly printed: readonly string[];
  /** What it returned, as text. */
  readonly values: readonly string[];
  readonly error?: string;
  /** It acted on the world, and so was recorded as an input. */
  readonly changedWorld: boolean;
}

/** A function that scripts may call, or one that they may define to be called. */
export interface ScriptFunctionHelp {
  /** As it is written, such as `path.find`. */
  readonly name: string;
  readonly parameters: readonly string[];
  readonly returns?: string;
  readonly help: string;
}

/** What Lua is given. A list of numbers is a point. */
export type ScriptValue =
  | undefined
  | boolean
  | number
  | string
  | Vec3
  | readonly ScriptValue[]
  | { readonly [key: string]: ScriptValue };

/** What a blackboard holds. */
export type BoardValue = boolean | number | string | Vec3;

/** What Lua gives. Of anything but these, only its type is told. */
export type LuaValue = undefined | BoardValue | { readonly luaType: string };

/** Answers a script's call. What it throws is raised on the script's line. */
export type Caller = (name: string, args: readonly LuaValue[], spend: (steps: number) => void) => ScriptValue;

export interface CallOutcome {
  readonly values: readonly LuaValue[];
  readonly steps: number;
  readonly problem?: ScriptProblem;
}

/** It has no state: the same call with the same answers always goes the same way. */
export interface LoadedScript {
  /** Why it could not be loaded. It then has no functions. */
  readonly problem?: ScriptProblem;
  /** The line of each global function. */
  readonly functions: ReadonlyMap<string, number>;
  /** While it was loaded. */
  readonly printed: readonly string[];
  call(name: string, args: readonly ScriptValue[], caller: Caller): CallOutcome;
}

/** The language. A simulation is handed one, so that it depends on none. */
export interface ScriptHost {
  load(source: string): LoadedScript;
  /** An expression or statements. The values are what it returns, as text. */
  evaluate(code: string, caller: Caller): CallOutcome;
}

/** A function that a brain or a wire names. */
export interface ScriptCall {
  readonly script: string;
  readonly function: string;
}

export interface BrainCall extends ScriptCall {
  readonly argument: string;
}

/** Its step calls `on_start`, `on_event`, the timers and `on_tick`. `npc` is an index. */
export interface Scripts extends Part {
  act(npc: number, call: BrainCall, memory: NodeMemory): Status;
  test(npc: number, call: BrainCall): boolean;
  /** `actor` set off the wire that leaves `source`. */
  trigger(call: ScriptCall, actor: string | undefined, source: string): void;
  /** Unless it is `quiet`, what it prints and any error become events. */
  evaluate(code: string, quiet?: boolean): Evaluation;
}

/** The object of the events that a line in the console causes. */
export const CONSOLE = 'console';
