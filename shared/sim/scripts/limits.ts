// Every limit is a count, never a time, so it is passed at the same point in each replay.

/** A step is about one instruction of Lua, or one turn of a loop inside its libraries. */
export const STEPS_A_CALL = 2_000_000;
/** For each script. */
export const STEPS_A_TICK = 10_000_000;
export const STEPS_TO_LOAD = 20_000_000;

/** In steps. */
export const COST = { call: 100, value: 20, error: 1000, deed: 2000, query: 1000, node: 20, bytesAStep: 256 };

export const MOST_SCRIPTS = 256;
/** Of Lua's heap, once what is outside its functions has run. */
export const LARGEST_SCRIPT_BYTES = 2 * 1024 * 1024;
/** For each script. */
export const MOST_LINES_A_TICK = 100;
export const MOST_TIMERS = 1000;
/** In a whole run. */
export const MOST_SPAWNED = 10_000;

/** Characters. */
export const LONGEST_TEXT = 2000;
export const MOST_KEYS = 4096;
/** On all blackboards together. */
export const MOST_STORED_BYTES = 4 * 1024 * 1024;

/** It ends the call, whatever `pcall` it is under. */
export class LimitError extends Error {}

export function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
