import { describe, expect, it } from 'vitest';
import { ProgressBar } from '../../../electron/cli/progress-bar.ts';

function writesOf(terminal: { isTTY: boolean; columns?: number }): string[] {
  const writes: string[] = [];
  const bar = new ProgressBar({ ...terminal, write: (text) => writes.push(text) }, 'Baking');
  for (let done = 0; done <= 2000; done++) bar.show(done, 2000);
  bar.clear();
  return writes.map((text) => text.replace('\r\x1b[K', ''));
}

describe('the progress bar', () => {
  it('redraws once for each percent, and leaves an empty line', () => {
    const writes = writesOf({ isTTY: true });
    expect(writes).toHaveLength(102);
    expect(writes[50]).toMatch(/^Baking █{15}░{15} 50% of 2,000 tiles$/);
    expect(writes.at(-1)).toBe('');
  });

  it('never wraps', () => {
    expect(writesOf({ isTTY: true, columns: 20 })[50]).toHaveLength(19);
  });

  it('writes nothing into a pipe', () => {
    expect(writesOf({ isTTY: false })).toEqual([]);
  });
});
