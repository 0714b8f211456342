// The two ways in which code for the level's own calls does nothing, with no error to show for it.
import { nearMiss } from '#shared/base/spelling.ts';
import { SCRIPT_CALLBACKS } from '#shared/sim/scripts/api/index.ts';

export const CALLBACKS = SCRIPT_CALLBACKS.map(({ name }) => name);

export interface Misnaming {
  readonly line: number;
  readonly message: string;
}

/** `functions` gives the line of each global one. */
export function misnamedCallback(
  source: string,
  functions: ReadonlyMap<string, number>,
): Misnaming | undefined {
  const missing = CALLBACKS.filter((name) => !functions.has(name));
  for (const [name, line] of functions) {
    const meant = missing.find((callback) => nearMiss(name, [callback.replace('_', '')]));
    if (meant) return { line, message: `the level does not call ${name}. Did you mean ${meant}?` };
  }
  for (const [index, code] of source.split('\n').entries()) {
    const name = /^local\s+function\s+(\w+)/.exec(code)?.[1] ?? '';
    if (missing.includes(name)) return { line: index + 1, message: `the level cannot call a local ${name}` };
  }
  return undefined;
}

/** Up to the first `end` that is not indented. */
function startOf(source: string): string | undefined {
  return /^function\s+on_start\b[^]*?(^end\b|(?![^]))/m.exec(source)?.[0];
}

/** A swap does not call `on_start` again, so such a change waits for the next run. */
export function changesStart(before: string, after: string): boolean {
  const [old, now] = [startOf(before), startOf(after)];
  return old !== undefined && now !== undefined && old !== now;
}
