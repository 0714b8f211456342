import { readFileSync } from 'node:fs';
import { npc, Run } from './support/playing.ts';
import { FLOOR } from './support/scenes.ts';
import { script, Scripts } from './support/scripts.ts';
import { expect, test } from './support/test.ts';

const walkTo = (x: number) => ['function walk(id)', `  return body.move_to(vec(${x}, 0, 0))`, 'end'];

const WALKER = [
  FLOOR,
  npc('ann', [0, 0, 0], { brain: 'mind' }),
  {
    id: 'mind',
    kind: 'brain',
    graph: {
      start: 'go',
      states: [{ id: 'go', action: { type: 'script', args: { script: 'legs', function: 'walk' } } }],
    },
  },
];

test('a script saved during a run changes what an NPC does, and the command line agrees', async ({
  editor,
}) => {
  const [scripts, run] = [new Scripts(editor), new Run(editor)];
  await editor.openLevel([...WALKER, { id: 'legs', kind: 'script', source: walkTo(9).join('\r\n') }]);
  editor.write('before.navlevel', readFileSync(editor.path('level.navlevel')));
  await run.begin();
  await run.runTo(3);
  await editor.press('Control+J');
  expect(Number(await scripts.evaluate('world.position("ann").x'))).toBeGreaterThan(2);

  await scripts.open('legs');
  await expect(scripts.row('legs')).toContainText('1 useRunning');
  await scripts.write(...walkTo(-8));
  await expect(scripts.row('legs')).toContainText('unsaved');
  await editor.press('Control+S');
  await expect(scripts.foot).toContainText('Swapped into the run at 3.0 s');
  await expect(scripts.code).toBeFocused();
  await editor.notice('Saved level.navlevel');
  expect(editor.readJson('level.navlevel').objects.at(-1).source).toEqual(walkTo(-8));
  await run.isAt(3);
  await expect(run.part('stale')).toHaveCount(0);
  await editor.press('Escape');
  await run.runTo(14);
  await editor.press('Control+J');
  expect(Number(await scripts.evaluate('world.position("ann").x'))).toBeLessThan(-7);

  // The inputs hold the swap, so they replay on the level as it was when the run began.
  await editor.tab('Play').click();
  await editor.button('Save the inputs…').click();
  await editor.pick('swap.json');
  await expect(run.part('replay-command')).toContainText('--seconds 14');
  const replay = ['simulate', 'before.navlevel', '--json', '--seconds', '14', '--inputs', 'swap.json'];
  await expect(run.part('run-hash')).toHaveText(JSON.parse(editor.runCli(...replay)).hash);

  // The save was one step.
  await editor.menu('Edit', /^Undo/);
  await editor.tab('Script').click();
  await expect(scripts.code).toContainText('vec(9, 0, 0)');
  await expect(editor.button(/^Undo/)).toBeDisabled();
});

test('errors show on their line, and stop only their script', async ({ editor }) => {
  const [scripts, run] = [new Scripts(editor), new Run(editor)];
  const clock = script('clock', 'function on_tick(t)', '  level.set("t", t)', 'end');
  await editor.openLevel([FLOOR, clock, script('faulty')]);
  await scripts.open('faulty');
  await scripts.write('function on_tick()', '  local x = = 1', 'end');
  await scripts.hasProblem(2, /unexpected symbol near '='/);
  await expect(scripts.foot).toContainText('Line 2');

  await scripts.write(
    'function on_tick(t)',
    '  local nobody',
    '  if t >= 1 then print(nobody.name) end',
    'end',
  );
  await expect(scripts.code.locator('[data-problem]')).toHaveCount(0);
  await editor.press('Control+Enter', 'Escape');
  await run.begin();
  await run.runTo(2);
  await scripts.hasProblem(3, /index a nil value \(local 'nobody'\)/);
  await expect(scripts.row('faulty')).toContainText('Stopped');
  await editor.button('Reference').click();
  await editor.field('Find a function').fill('blackboard');
  await expect(editor.field('API reference')).toContainText('level.set(key, value)');
  await scripts.isAccessible();
  await run.scrubTo(0.5);
  await expect(scripts.row('faulty')).toContainText('Running');
  await expect(scripts.code.locator('[data-problem]')).toHaveCount(0);
  await run.scrubTo(2);

  const hogs: [string, RegExp][] = [
    ['while true do end', /too long/],
    ['while true do pcall(function() while true do end end) end', /too long/],
    ['local all = "x" while true do all = all .. all end', /memory/],
  ];
  for (const [index, [hog, message]] of hogs.entries()) {
    await scripts.write('function on_tick()', ...Array(index).fill(''), hog, 'end');
    await editor.press('Control+Enter', 'Escape');
    await expect(scripts.row('faulty')).toContainText('Running');
    await editor.press('F6');
    await scripts.hasProblem(index + 2, message);
    await expect(scripts.row('faulty')).toContainText('Stopped');
  }
  await run.runTo(4);
  await expect(scripts.row('clock')).toContainText('Running');
  await editor.tab('Console 1 stopped').click();
  expect(await scripts.evaluate('level.get("t")')).toBe('3.95');
  await expect(scripts.output.locator('[data-sort=error]')).toHaveCount(4);
  await scripts.output.getByRole('button', { name: 'faulty:4' }).click();
  await expect(scripts.code).toBeFocused();
  await expect(scripts.code.locator('.cm-activeLine')).toContainText('local all');

  // Outside any function, it would hang the check that is made while typing.
  await scripts.write('', 'while true do end');
  await scripts.hasProblem(2, /too long/);
});

test('the console asks and acts, rewinds, and shows text as text', async ({ editor }) => {
  const [scripts, run] = [new Scripts(editor), new Run(editor)];
  const markup = '<img src=x onerror=alert(1)>';
  const flow = script('flow', `function on_tick(t) if t == 1 then print("${markup}") end end`);
  await editor.openLevel([FLOOR, npc('ann', [0, 0, 0]), { ...flow, name: markup }]);
  await editor.tab('Console').click();
  await editor.button('Start a run').click();
  await run.is('Running');
  await editor.press('F5');
  await run.is('Paused');
  await run.runTo(2);
  await expect(scripts.output).toContainText(markup + markup);

  expect(await scripts.evaluate('1 + 1, npc.all()')).toBe('2, {"ann"}');
  expect(await scripts.evaluate('npc.health("anne")')).toContain('Did you mean "ann"?');
  expect(await scripts.evaluate('while true do end')).toMatch(/too long/);
  expect(await scripts.evaluate('io.open("level.navlevel")')).toContain("'io' is not available");
  await run.isAt(2);

  await editor.page.keyboard.type('local hp = npc.hea');
  await expect(editor.page.getByRole('option', { name: 'npc.health' })).toBeVisible();
  await editor.page.getByRole('option', { name: 'npc.health' }).click();
  await editor.page.keyboard.type('("ann")');
  await editor.press('Shift+Enter');
  await editor.page.keyboard.type('return hp * 5');
  await editor.press('Enter');
  await expect(scripts.output.locator('.console-text').last()).toHaveText(/^5/);
  await editor.press('ArrowUp');
  await expect(scripts.prompt).toContainText('return hp * 5');
  await editor.press('ArrowDown');
  await expect(scripts.prompt).not.toContainText('return');

  await scripts.evaluate(`level.win("${markup}")`);
  await expect(run.part('outcome')).toContainText(`Level won at 2.0 s${markup}`);
  await expect(editor.page.locator('img[src=x]')).toHaveCount(0);
  await scripts.isAccessible();
  await run.scrubTo(0.5);
  await expect(run.part('outcome')).toHaveCount(0);
  await expect(scripts.output.getByRole('listitem')).toHaveCount(0);
  await run.scrubTo(2.05);
  await expect(scripts.output).toContainText('Level won');
  // Acting in the past drops what was typed after it.
  await run.scrubTo(0.5);
  await expect(scripts.output.getByRole('listitem')).toHaveCount(0);
  await scripts.evaluate('level.lose()');
  await editor.tab('Console').focus();
  await run.runTo(3);
  await expect(run.part('outcome')).toContainText('Level lost');
  await expect(scripts.output.locator('[data-sort=code]')).toHaveCount(1);
});

test('a new run and an export take the typed code, and code that would do nothing is pointed out', async ({
  editor,
}) => {
  const [scripts, run] = [new Scripts(editor), new Run(editor)];
  const winning = (words: string) => ['function on_start()', `  level.win("${words}")`, 'end'];
  await editor.openLevel([FLOOR, script('flow')]);
  await scripts.open('flow');
  await scripts.write('function onStart() end');
  await expect(scripts.foot).toContainText('Did you mean on_start?');
  await scripts.write(...winning('First'));
  await editor.press('F5');
  await expect(run.part('outcome')).toContainText('First');

  await scripts.write(...winning('Second'));
  await editor.press('Control+Enter');
  await editor.button(/^on_start has run already/).click();
  await expect(run.part('outcome')).toContainText('Second');
  await expect(scripts.foot).not.toContainText('on_start');
  await editor.press('Shift+F5');

  await scripts.write('function on_start() level.wn() end');
  await editor.press('Escape');
  await editor.hover([0, 0, 0]);
  await editor.press('F7');
  await expect(run.part('script-stop')).toContainText(/^flow stopped at line 1: .* Did you mean level.win\?/);
  await editor.press('Escape');
  await expect(run.part('script-stop')).toHaveCount(0);
  await editor.press('Shift+F5');
  await editor.tab('Script').click();

  await scripts.write(...winning('Third'));
  await editor.tab('Export').click();
  await editor.button('Export once…').click();
  await editor.pick('level.navpack');
  await editor.notice('Exported level.navpack');
  expect(readFileSync(editor.path('level.navpack'), 'latin1')).toContain('Third');
});
