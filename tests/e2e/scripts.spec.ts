import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Editor } from './support/editor.ts';
import { npc, Run } from './support/playing.ts';
import { FLOOR } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const script = (id: string, ...source: string[]) => ({ id, name: id, kind: 'script', source });

class Scripts {
  readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  get code() {
    return this.editor.page.getByRole('textbox', { name: 'Code', exact: true });
  }

  get foot() {
    return this.editor.page.getByTestId('script-foot');
  }

  get output() {
    return this.editor.page.getByRole('list', { name: 'Console output' });
  }

  get prompt() {
    return this.editor.page.getByRole('textbox', { name: 'Lua to evaluate' });
  }

  row(name: string) {
    return this.editor.page.getByRole('list', { name: 'All scripts' }).getByRole('button', { name });
  }

  async open(name: string) {
    await this.editor.tab('Scripts').click();
    await this.row(name).click();
    await this.code.click();
  }

  async write(...lines: string[]) {
    await this.code.click();
    await this.editor.press('Control+A');
    await this.editor.page.keyboard.insertText(lines.join('\n'));
  }

  async hasProblem(line: number, message: RegExp) {
    await expect(this.code.locator('.cm-line').nth(line - 1)).toHaveAttribute('data-problem', message);
    await expect(this.code.locator('[data-problem]')).toHaveCount(1);
  }

  /** Gives the last line of the console. */
  async evaluate(code: string) {
    const typed = this.output.locator('[data-sort=code]');
    const before = await typed.count();
    await this.prompt.fill(code);
    await this.editor.press('Enter');
    await expect(typed).toHaveCount(before + 1);
    return this.output.locator('.console-text').last().innerText();
  }

  async isAccessible() {
    const { violations } = await new AxeBuilder({ page: this.editor.page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  }
}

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

test('typed code sets off no shortcut, and is never lost', async ({ editor }) => {
  const scripts = new Scripts(editor);
  await editor.openLevel([FLOOR, script('one'), script('two')]);
  await editor.row('one').click();
  await scripts.code.click();
  await editor.page.keyboard.type('-- h l w b 1 2 xx');
  await editor.press('Backspace', 'ArrowLeft', 'Delete', 'Enter', 'Tab');
  await editor.page.keyboard.type('print(1)');
  await expect(scripts.code).toHaveText('-- h l w b 1 2   print(1)');
  await expect(editor.button(/^Undo/)).toBeDisabled();
  await expect(editor.page).toHaveTitle(/•/);
  await scripts.code.getByText('print').hover();
  await expect(editor.page.locator('.cm-tooltip')).toContainText('Writes to the console');
  await editor.press('Control+F');
  await editor.page.keyboard.type('print');
  await expect(scripts.code.locator('.cm-searchMatch')).toHaveCount(1);
  await editor.press('Escape', 'Escape', 'Tab');
  await expect(editor.button('Save code')).toBeFocused();
  await editor.press('Tab', 'Tab', 'Tab');
  await expect(scripts.code).toBeFocused();
  await editor.press('Tab');
  await expect(scripts.code).not.toBeFocused();

  await scripts.open('two');
  await scripts.write('-- second');
  await scripts.open('one');
  await expect(scripts.code).toContainText('print(1)');
  await editor.button('Go back to the saved code').click();
  await expect(scripts.code).toHaveText('');
  await scripts.code.click();
  await editor.press('Control+Z');
  await expect(scripts.code).toContainText('print(1)');

  await editor.row('two').click();
  await editor.press('Delete');
  await expect(scripts.row('two')).toContainText('deleted');
  await editor.menu('File', 'Close level');
  await editor.answer('Cancel');
  await expect.poll(() => editor.storedRecoveries()).toMatch(/print\(1\).*-- second/);
  const saved = await editor.save();
  expect(saved.objects.slice(1).map(({ source }: any) => source.at(-1).trim())).toEqual([
    'print(1)',
    '-- second',
  ]);

  await scripts.open('one');
  await scripts.write('-- before the crash');
  await expect.poll(() => editor.storedRecoveries()).toContain('before the crash');
  await editor.restart();
  await editor.button('Restore').click();
  await scripts.open('one');
  await expect(scripts.code).toHaveText('-- before the crash');
});

test('templates work from a brain and a wire, and scripts go to and from files', async ({ editor }) => {
  const [scripts, run] = [new Scripts(editor), new Run(editor)];
  const graph = {
    start: 'root',
    nodes: [
      { id: 'root', type: 'sequence', children: ['test', 'act'] },
      { id: 'test', type: 'script-test' },
      { id: 'act', type: 'script' },
    ],
  };
  const bell = { id: 'bell', kind: 'timer', position: [3, 0, 3], seconds: 1, running: true };
  await editor.openLevel([
    FLOOR,
    npc('ann', [0, 0, 0], { brain: 'mind' }),
    { id: 'mind', kind: 'brain', graph },
    bell,
  ]);
  for (const [node, name] of [
    ['test', 'is_alone'],
    ['act', 'follow_player'],
  ]) {
    await editor.tab('Brains').click();
    await editor.row('mind').click();
    await editor.tab('Brain').click();
    await editor.page.locator(`.react-flow__node[data-id=${node}] strong`).click();
    await editor.button('Start a new script for it').click();
    await expect(scripts.code).toContainText(`function ${name}`);
  }
  await editor.page
    .getByRole('list', { name: 'Uses' })
    .getByRole('button', { name: 'follow_player' })
    .click();
  await expect(editor.field('Function to call')).toHaveValue('follow_player');
  await editor.button('Go to the code').click();
  await expect(scripts.code.locator('.cm-activeLine')).toContainText('function follow_player');

  await editor.menu('Level', 'Scripts', 'New level flow');
  await editor.menu('Level', 'Scripts', 'New trigger script');
  await expect(editor.field('Functions')).toContainText('raise_alarm');
  await editor.choose('Call it from', 'bell');
  await expect(editor.field('Function to call')).toHaveValue('raise_alarm');
  await editor.tab('Console').click();
  await run.begin();
  await editor.button('Place the threat').click();
  await editor.click([5, 0, -5]);
  await run.runTo(8);
  await expect(scripts.output).toContainText('Defeat everyone');
  await expect(scripts.output).toContainText(/set off\s+bell\s+1/);
  expect(Number(await scripts.evaluate('world.distance("ann", "player")'))).toBeLessThan(2.5);
  await scripts.evaluate('world.damage("ann")');
  await editor.press('F6');
  await expect(run.part('outcome')).toContainText('Nobody is left standing');
  await expect(scripts.output.locator('[data-sort=error]')).toHaveCount(0);

  editor.write('théirs.lua', Buffer.from('\ufeff-- é\r\nfunction f() end\r\n', 'utf16le'));
  await editor.menu('Level', 'Scripts', 'Import a Lua file…');
  await editor.pick('théirs.lua');
  await expect(scripts.row('théirs')).toBeVisible();
  await editor.button('Export as a Lua file…').click();
  await editor.pick('out.lua');
  await editor.notice('Exported out.lua');
  expect(readFileSync(editor.path('out.lua'), 'utf8')).toBe('-- é\nfunction f() end\n');
  editor.write('newer.lua', 'function g() end');
  await editor.button('Replace the code from a Lua file…').click();
  await editor.pick('newer.lua');
  await expect(editor.field('Functions')).toHaveText('gline 1');
});
