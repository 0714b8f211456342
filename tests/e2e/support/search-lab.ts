// A walled floor, and the query that the lab is asked on it.
import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import type { Editor, Point } from './editor.ts';
import { block, slab } from './scenes.ts';
import { expect } from './test.ts';

export const START = [-6, 0, -9];
export const GOAL = [6, 0, -9];
export const FLOOR = slab('floor', 30, 30);
export const WALLED = [FLOOR, block('wall', [0, 0, -4.5], [0.5, 0.8, 21])];
export const SMALL_POLYGONS = { bake: { tileSize: 24 } };

export const numbersIn = async (locator: Locator) =>
  Array.from((await locator.innerText()).replaceAll(',', '').matchAll(/\d+(\.\d+)?/g), ([text]) =>
    Number(text),
  );
export const captionOf = (editor: Editor) => editor.page.getByTestId('replay-caption');

export async function ask(editor: Editor, from: Point = START, to: Point = GOAL) {
  await editor.press('T');
  await editor.click(from);
  await editor.click(to);
  await expect(editor.figure('Search time')).toHaveText(/s$/);
}

export async function exported(editor: Editor, item: string, name: string) {
  await editor.button('Export results').click();
  await editor.menu(item);
  await editor.pick(name);
  await editor.notice(`Exported ${name}`);
  return readFileSync(editor.path(name), 'utf8');
}
