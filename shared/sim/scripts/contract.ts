// What the editor knows of scripts.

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
