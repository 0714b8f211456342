import { formatCount } from '#shared/base/text.ts';

export interface Terminal {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\x1b[K';

/** One line that redraws itself. It writes nothing where the stream is not a terminal. */
export class ProgressBar {
  private readonly terminal: Terminal;
  private readonly label: string;
  private readonly unit: string;
  private shownPercent: number | undefined;

  constructor(terminal: Terminal, label: string, unit = 'tiles') {
    this.terminal = terminal;
    this.label = label;
    this.unit = unit;
  }

  show(done: number, total: number): void {
    const percent = Math.floor((100 * done) / total);
    if (!this.terminal.isTTY || total === 0 || percent === this.shownPercent) return;
    this.shownPercent = percent;
    const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    const line = `${this.label} ${bar} ${percent}% of ${formatCount(total)} ${this.unit}`;
    // A line that wraps cannot be erased.
    this.terminal.write(ERASE_LINE + line.slice(0, (this.terminal.columns || Infinity) - 1));
  }

  clear(): void {
    if (this.shownPercent !== undefined) this.terminal.write(ERASE_LINE);
    this.shownPercent = undefined;
  }
}
