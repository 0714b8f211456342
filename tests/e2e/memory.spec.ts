// The long version is `npm run bench -- leaks`.
import type { Page } from '@playwright/test';
import { plainCompositing } from './support/busy-level.ts';
import { Rounds } from './support/rounds.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

/** A module that has nothing but a memory of 100 pages, which it exports. */
const HOARDER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 5, 3, 1, 0, 100, 7, 5, 1, 1, 0x6d, 2, 0];

async function leakOnPurpose(page: Page) {
  const worker = page.workers().find((candidate) => candidate.url().includes('tile.worker'))!;
  await worker.evaluate((bytes) => {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes)));
    Object.assign(globalThis, { leaked: [instance, Array.from({ length: 1e6 }, Math.random)] });
  }, HOARDER);
  await page.evaluate(() => {
    const gl = document.querySelector<HTMLCanvasElement>('.viewport-surface canvas')!.getContext('webgl2')!;
    for (let count = 0; count < 30; count++) gl.createBuffer();
    const leaked = [new Uint8Array(8e6), document.createElement('canvas').getContext('webgl2')];
    Object.assign(globalThis, { leaked });
  });
}

test.use({ launchOptions: plainCompositing() });

test('a level that is opened, baked, played and closed leaves nothing behind', async ({ editor, page }) => {
  onlyInBrowser();
  test.slow();
  const rounds = await Rounds.start(editor);
  const before = await rounds.withClosing(1);
  const after = await rounds.withClosing(3);
  expect(after.contexts).toBe(1);
  expect(after.workers).toBe(before.workers);
  expect(after.elements - before.elements).toBeLessThan(300);
  expect(after.wasm - before.wasm).toBeLessThan(1);
  // The engine is still compiling.
  expect(after.script - before.script).toBeLessThan(5);
  const unclosed = await rounds.withoutClosing(2);
  expect(unclosed.gpuObjects - after.gpuObjects).toBeLessThan(10);

  await leakOnPurpose(page);
  const leaking = await rounds.holdings();
  expect(leaking.script - unclosed.script).toBeGreaterThan(14);
  expect(leaking.wasm - unclosed.wasm).toBeCloseTo(6.55, 1);
  expect(leaking.gpuObjects - unclosed.gpuObjects).toBeGreaterThanOrEqual(30);
  expect(leaking.contexts).toBe(2);
});
