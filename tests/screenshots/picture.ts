import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Preferences } from '../../renderer/state/preferences.ts';
import type { Editor } from '../e2e/support/editor.ts';
import { test } from '../e2e/support/test.ts';

/** Small text stays sharp at this, in far fewer bytes than a PNG. */
const QUALITY = 0.86;

async function asWebp(page: Page, png: Buffer): Promise<Buffer> {
  const url = await page.evaluate(
    async ({ base64, quality }) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      );
      const canvas = Object.assign(document.createElement('canvas'), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext('2d')!.drawImage(image, 0, 0);
      return canvas.toDataURL('image/webp', quality);
    },
    { base64: png.toString('base64'), quality: QUALITY },
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Writes docs/images/NAME.webp, of the window as `arrange` leaves it. */
export function picture(name: string, arrange: (editor: Editor) => Promise<void>): void {
  test(name, async ({ editor, page }) => {
    await arrange(editor);
    // Figures that change every frame reach the pages a few times a second.
    await page.waitForTimeout(1500);
    writeFileSync(`docs/images/${name}.webp`, await asWebp(page, await page.screenshot()));
  });
}

interface Setting {
  /** Becomes the first bookmark, at which a level opens. */
  readonly view?: object;
  readonly preferences?: Partial<Preferences>;
}

export async function open(
  editor: Editor,
  file: string,
  { view, preferences = {} }: Setting = {},
): Promise<void> {
  const level = JSON.parse(readFileSync(join('resources', file), 'utf8'));
  if (view) level.bookmarks = [{ name: 'Picture', ...view }];
  const name = file.split('/').at(-1)!;
  editor.write(name, JSON.stringify(level));
  editor.write(join(editor.userData, 'preferences.json'), JSON.stringify(preferences));
  await editor.start(name);
  await editor.baked();
}

/** Takes the pointer off whatever it would light up or explain. */
export function lookAway(editor: Editor): Promise<void> {
  return editor.hover({ x: 900, y: 850 });
}
