import { formatCount } from '#shared/base/text.ts';
import type { Problem } from '#shared/checks/problem.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { LevelFlags } from './flags.ts';

/** Prints a command's outcome: as JSON if that was asked for, else as lines for a person. */
export function print({ json }: LevelFlags, outcome: object, describe: () => readonly string[]): void {
  process.stdout.write(`${json ? JSON.stringify(outcome) : describe().join('\n')}\n`);
}

/** To the centimetre, in the form that --from takes. */
export function describePoint(point: Vec3): string {
  return point.map((coordinate) => Number(coordinate.toFixed(2))).join(',');
}

export function describeProblem({ severity, code, message, position, fixes }: Problem): string {
  const place = position ? ` at ${describePoint(position)}` : '';
  const { scale, up, flip } = fixes.find((fix) => fix.type === 'geometry')?.set ?? {};
  const flags = [scale && `--scale ${scale}`, up && `--up ${up}`, flip && '--flip'].filter(Boolean);
  const advice = flags.length > 0 ? ` Try ${flags.join(' ')}.` : '';
  return `${severity} (${code})${place}: ${message}${advice}`;
}

/** Names and values in two columns. */
export function describeFacts(facts: readonly (readonly [name: string, value: string])[]): string[] {
  const width = Math.max(...facts.map(([name]) => name.length));
  return facts.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}

/** How often each word comes, in the order of their first coming. */
export function tallyOf(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** "2 jump, 1 drop". */
export function describeTally(words: readonly string[]): string {
  return [...tallyOf(words)].map(([word, count]) => `${formatCount(count)} ${word}`).join(', ') || 'none';
}
