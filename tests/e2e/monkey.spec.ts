// For a longer run: MONKEY_SEEDS=3,4,5 MONKEY_ACTIONS=2000 npm run test:e2e -- monkey
import { plainCompositing, startOnBusyLevel } from './support/busy-level.ts';
import type { Editor } from './support/editor.ts';
import { Monkey } from './support/monkey.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

const SEEDS = (process.env.MONKEY_SEEDS ?? '1').split(',').map(Number);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);
/** Other error notices refuse what the monkey asked for, and are listed in its report. */
const BREAKDOWN = /worker stopped|failed|there is no command|out of memory|unreachable|out of bounds/i;

async function putEverythingDown(editor: Editor) {
  await editor.press('Escape', 'Escape', 'Escape');
  await editor.page.getByRole('contentinfo').click();
  await editor.press('Shift+F5');
}

function report({ reached }: Monkey): string {
  const { errorNotices, ...counted } = reached;
  const counts = Object.entries(counted).map(
    ([name, all]) => `${name} ${all instanceof Set ? all.size : all}`,
  );
  return [counts.join(', '), ...errorNotices].join('\n  ');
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

test.use({ launchOptions: plainCompositing() });

for (const seed of SEEDS) {
  test(`random actions from seed ${seed} raise no error, and undo back to the start`, async ({ editor }) => {
    onlyInBrowser();
    test.setTimeout(ACTIONS * 3000);
    await startOnBusyLevel(editor);
    const atStart = await editor.level();

    const monkey = new Monkey(editor, seed);
    for (let action = 0; action <= ACTIONS; action++) {
      const sight = await monkey.look();
      const faults = [
        ...editor.errors,
        ...sight.faults,
        ...((await editor.page.title()).includes('level') ? [] : ['The level was put away.']),
        ...sight.errorNotices.filter((notice) => BREAKDOWN.test(notice)),
      ];
      if (faults.length > 0) {
        const story = [...faults, `at action ${action}, after:`, ...monkey.diary.slice(-25), report(monkey)];
        throw new Error(story.join('\n'));
      }
      if (action < ACTIONS) await monkey.act();
    }
    console.log(`Seed ${seed} reached: ${report(monkey)}`);
    expect(monkey.reached.commands.size).toBeGreaterThan(Math.min(ACTIONS / 20, 50));

    await putEverythingDown(editor);
    await repeatToTheEnd(editor, 'Control+Shift+Z');
    const atEnd = await editor.level();
    expect(await repeatToTheEnd(editor, 'Control+Z')).toBeGreaterThan(0);
    expect(await editor.level()).toEqual(atStart);
    await repeatToTheEnd(editor, 'Control+Shift+Z');
    expect(await editor.level()).toEqual(atEnd);

    // Saving puts back a script that was deleted with code still unsaved, so the objects are counted after it.
    await editor.save();
    const counts = Object.values<number>(
      JSON.parse(editor.runCli('info', 'level.navlevel', '--json')).objects,
    );
    expect(counts.reduce((sum, count) => sum + count, 0)).toBe((await editor.objects()).length);
  });
}
