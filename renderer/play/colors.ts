import { scramble, seedOfText } from '#shared/geometry/random.ts';
import { ALERTED, SUSPICIOUS } from '#shared/sim/npcs/awareness.ts';

interface AlertLook {
  readonly from: number;
  readonly color: string;
  /** Goes before its state, so that alert does not show by colour alone. */
  readonly sign: string;
}

export const CALM: AlertLook = { from: 0, color: '#e9f1ff', sign: '' };
export const WARY: AlertLook = { from: SUSPICIOUS, color: '#ffd45e', sign: '? ' };
export const ALARMED: AlertLook = { from: ALERTED, color: '#ff6b5e', sign: '! ' };

export function alertLookOf(alert: number): AlertLook {
  return [ALARMED, WARY].find(({ from }) => alert >= from) ?? CALM;
}

/** Light enough for dark text. */
const STATE_COLORS = new Map([
  ['idle', '#9aa3b2'],
  ['patrol', '#6cc7a0'],
  ['investigate', '#f0d264'],
  ['attack', '#ff8577'],
  ['take cover', '#7db4ff'],
  ['search', '#f5a95b'],
  ['return', '#a7d3d9'],
  ['dead', '#868b95'],
  ['burning', '#ff9d4d'],
  ['burnt out', '#a39588'],
  ['destroyed', '#868b95'],
  ['open', '#6cc7a0'],
  ['closed', '#c9a37e'],
]);

/** A designer's own state gets a hue from its name, the same in every run. */
export function stateColorOf(state: string): string {
  const word = state.toLowerCase().replaceAll('-', ' ');
  return STATE_COLORS.get(word) ?? `oklch(78% 0.12 ${(scramble(seedOfText(word)) >>> 0) % 360})`;
}
