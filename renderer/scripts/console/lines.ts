// The console's own entries and the scripts' output, as one list in order of time.
import type { SimEvent } from '#shared/sim/events.ts';
import { CONSOLE } from '#shared/sim/scripts/contract.ts';
import type { ConsoleEntry } from './entries.ts';

export interface ConsoleLine {
  readonly sort: 'code' | 'value' | 'printed' | 'error' | 'outcome';
  readonly time: number;
  readonly text: string;
  /** The id of the script that it came from. */
  readonly script?: string;
  readonly line?: number;
}

function linesOfEntry({ time, code, printed, values, error }: ConsoleEntry): ConsoleLine[] {
  const lines: ConsoleLine[] = [{ sort: 'code', time, text: code }];
  for (const text of printed) lines.push({ sort: 'printed', time, text });
  if (values.length > 0) lines.push({ sort: 'value', time, text: values.join(', ') });
  if (error !== undefined) lines.push({ sort: 'error', time, text: error });
  return lines;
}

function lineOfEvent({ type, time, object, reason = '', line }: SimEvent): ConsoleLine {
  const from = { time, line, script: object === CONSOLE ? undefined : object };
  if (type === 'printed') return { ...from, sort: 'printed', text: reason };
  if (type === 'script-error') return { ...from, sort: 'error', text: reason };
  return { ...from, sort: 'outcome', text: `Level ${type}${reason && `: ${reason}`}` };
}

/** Code is evaluated before the tick of its time, so it comes before that tick's events. */
export function consoleLines(entries: readonly ConsoleEntry[], events: readonly SimEvent[]): ConsoleLine[] {
  return [...entries.flatMap(linesOfEntry), ...events.map(lineOfEvent)].sort((a, b) => a.time - b.time);
}
