// Isolation has broken between releases of Electron, so the editor must work without shared memory.
import { npc, Run } from './support/playing.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

/** Enough triangles that their arrays would be shared. */
function tiledFloor(side: number): string {
  const lines = Array.from({ length: side * side }, (_, square) => {
    const [x, z] = [(square % side) - side / 2, Math.floor(square / side) - side / 2];
    return `v ${x} 0 ${z}\nv ${x} 0 ${z + 1}\nv ${x + 1} 0 ${z + 1}\nv ${x + 1} 0 ${z}\nf -4 -3 -2 -1`;
  });
  return lines.join('\n');
}

test('a page that is not isolated bakes, plays and exports', async ({ editor, page }) => {
  onlyInBrowser();
  await page.route(/127\.0\.0\.1:\d+\/[\w-]+\/$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'cross-origin-opener-policy': 'unsafe-none' },
    });
  });
  editor.write('floor.obj', tiledFloor(60));
  await editor.openLevel([npc('ann', [0, 0, 0], { prefab: 'wanderer' })], {
    geometry: [{ file: 'floor.obj' }],
    exports: [{ file: 'level.navpack' }],
  });
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe('undefined');

  const run = new Run(editor);
  await run.begin();
  await editor.press('F6');
  await run.isAt(0.05);
  await editor.press('Shift+F5', 'Control+E');
  await editor.notice('Exported level.navpack');
  const hashOf = (file: string) =>
    JSON.parse(editor.runCli('simulate', file, '--seconds', '3', '--json')).hash;
  expect(hashOf('level.navpack')).toBe(hashOf('level.navlevel'));
});
