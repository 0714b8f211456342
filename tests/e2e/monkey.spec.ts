// For a longer run: MONKEY_SEEDS=3,4,5 MONKEY_ACTIONS=2000 npm run test:e2e -- monkey
import { readFileSync } from 'node:fs';
import type { Editor } from './support/editor.ts';
import { Monkey } from './support/monkey.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

const SEEDS = (process.env.MONKEY_SEEDS ?? '1').split(',').map(Number);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);
/** What a value that has gone wrong looks like on screen. */
const GARBLED = /\bNaN\b|\bundefined\b|\[object |Infinity/;

async function putEverythingDown(editor: Editor) {
  await editor.press('Escape', 'Escape', 'Escape');
  await editor.page.getByRole('contentinfo').click();
  await editor.press('Shift+F5');
}

/** Gives how many steps there were. */
async function repeatToTheEnd(editor: Editor, keys: string): Promise<number> {
  const history = () => editor.page.evaluate(() => (window as any).navwright.stepsDone());
  for (let steps = 0, before = await history(); ; steps++) {
    await editor.press(keys);
    const after = await history();
    if (after === before) return steps;
    before = after;
  }
}

for (const seed of SEEDS) {
  test(`random actions from seed ${seed} raise no error, and undo back to the start`, async ({
    editor,
    page,
  }) => {
    onlyInBrowser();
    test.setTimeout(ACTIONS * 3000);
    editor.write('level.navlevel', readFileSync('tests/fixtures/version-1-every-kind.navlevel'));
    await editor.start('level.navlevel');
    await editor.baked();
    const atStart = await editor.level();

    const monkey = new Monkey(editor, seed);
    for (let action = 0; action < ACTIONS; action++) {
      await monkey.act();
      const garbled = GARBLED.exec(await page.locator('body').innerText());
      const shown = garbled?.input.slice(Math.max(0, garbled.index - 80), garbled.index + 40);
      const faults = shown ? [...editor.errors, shown] : editor.errors;
      expect(faults, `action ${action}, after:\n${monkey.diary.slice(-12).join('\n')}`).toEqual([]);
    }

    await putEverythingDown(editor);
    await repeatToTheEnd(editor, 'Control+Shift+Z');
    const atEnd = await editor.level();
    expect(await repeatToTheEnd(editor, 'Control+Z')).toBeGreaterThan(0);
    expect(await editor.level()).toEqual(atStart);
    await repeatToTheEnd(editor, 'Control+Shift+Z');
    expect(await editor.level()).toEqual(atEnd);

    await editor.save();
    const counts = Object.values<number>(
      JSON.parse(editor.runCli('info', 'level.navlevel', '--json')).objects,
    );
    expect(counts.reduce((sum, count) => sum + count, 0)).toBe(atEnd.objects.length);
  });
}
