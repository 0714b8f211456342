import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { DesktopShell, IN_ELECTRON } from './desktop-shell.ts';
import { Editor } from './editor.ts';
import type { TestFolders } from './test-files.ts';

export { expect };

const withEditor = base.extend<{ folders: TestFolders; desktop: DesktopShell | undefined; editor: Editor }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folders: async ({}, provide) => {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'navwright-e2e-')));
    const folders = { folder: join(root, 'game'), userData: join(root, 'user-data') };
    mkdirSync(folders.folder);
    await provide(folders);
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  },
  desktop: async ({ folders }, provide) => {
    const desktop = IN_ELECTRON ? await DesktopShell.launch(folders.folder, folders.userData) : undefined;
    await provide(desktop);
    await desktop?.close();
  },
  editor: async ({ page, folders, desktop }, provide) => {
    const editor = new Editor(page, folders, desktop);
    await provide(editor);
    const errors = [...editor.errors];
    await editor.host?.stop();
    expect(errors).toEqual([]);
  },
});

export const test = IN_ELECTRON
  ? withEditor.extend({ page: async ({ desktop }, provide) => provide(desktop!.page) })
  : withEditor;

/** For a test of the loopback host, or of what the page has only in a browser. */
export function onlyInBrowser(): void {
  base.skip(IN_ELECTRON, 'It tests the browser shell.');
}

/** Each coordinate within `tolerance`. */
export function near(point: readonly number[], tolerance = 0.01) {
  return point.map((value) => expect.closeTo(value, -Math.log10(2 * tolerance)));
}
