import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Editor } from './editor.ts';

export { expect };

export const test = base.extend<{ editor: Editor }>({
  editor: async ({ page }, provide) => {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'navwright-e2e-')));
    const editor = new Editor(page, root);
    await provide(editor);
    const errors = [...editor.errors];
    await editor.host?.stop();
    rmSync(root, { recursive: true, force: true });
    expect(errors).toEqual([]);
  },
});

/** Each coordinate within `tolerance`. */
export function near(point: readonly number[], tolerance = 0.01) {
  return point.map((value) => expect.closeTo(value, -Math.log10(2 * tolerance)));
}
