// Which scripts have stopped, worked out from a recording, so that it rewinds with it.
import { linesOfCode } from '#shared/level/code.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { ScriptProblem, ScriptSpec } from '#shared/sim/scripts/contract.ts';

/** The scripts of a run from a time on. */
export interface Swap {
  readonly time: number;
  readonly scripts: readonly ScriptSpec[];
}

export interface Stop extends ScriptProblem {
  readonly time: number;
  /** The code that the line is in. */
  readonly source: string;
}

function sourceIn(swap: Swap | undefined, id: string): string | undefined {
  return swap?.scripts.find((script) => script.id === id)?.source;
}

export function sourceAt(swaps: readonly Swap[], id: string, time: number): string | undefined {
  return sourceIn(
    swaps.findLast((swap) => swap.time <= time),
    id,
  );
}

/** An error on a line stops a script until its code is changed. */
export function stopsAfter(errors: readonly SimEvent[], swaps: readonly Swap[]): Map<string, Stop> {
  const stops = new Map<string, Stop>();
  for (const { object: id, time, line, reason: message = '' } of errors) {
    const source = sourceAt(swaps, id, time);
    if (source === undefined || line === undefined) continue;
    const isMended = swaps.some((swap) => swap.time > time && sourceIn(swap, id) !== source);
    if (!isMended) stops.set(id, { time, line, message, source });
  }
  return stops;
}

/** Where a line of `before` is in `after`: the nearest that says the same. Undefined once it has been changed. */
export function followLine(line: number, before: string, after: string): number | undefined {
  if (before === after) return line;
  const wanted = linesOfCode(before)
    .at(line - 1)
    ?.trim();
  const same = linesOfCode(after).flatMap((text, index) => (text.trim() === wanted ? [index + 1] : []));
  return same.sort((a, b) => Math.abs(a - line) - Math.abs(b - line)).at(0);
}
