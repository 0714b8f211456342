import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npc, Run } from './support/playing.ts';
import { FLOOR } from './support/scenes.ts';
import { script, Scripts } from './support/scripts.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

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
  // Only the level's own three are not for a wire, whatever else begins as they do.
  await scripts.code.click();
  await editor.press('Control+Home');
  await editor.page.keyboard.insertText(
    'function on_start() end\nfunction on_bell(...) raise_alarm(...) end\n',
  );
  await editor.press('Control+Enter');
  await expect(editor.field('Functions')).toContainText('on_bell');
  await editor.choose('Call it from', 'bell');
  await expect(editor.field('Function to call')).toHaveValue('on_bell');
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

test('the keys that save and apply code follow the settings file', async ({ editor }) => {
  onlyInBrowser();
  const scripts = new Scripts(editor);
  const shortcuts = { 'file.save': 'Alt+S', 'script.apply': 'Alt+A' };
  editor.write(join(editor.userData, 'settings.json'), JSON.stringify({ shortcuts }));
  await editor.openLevel([FLOOR, script('one')]);
  await scripts.open('one');
  await scripts.write('-- first');
  await editor.press('Control+S', 'Alt+A');
  await expect.poll(async () => (await editor.object('one')).source).toEqual(['-- first']);
  await expect(editor.page).toHaveTitle(/•/);
  await scripts.write('-- second');
  await editor.press('Alt+S');
  await expect(editor.page).not.toHaveTitle(/•/);
  expect(editor.readJson('level.navlevel').objects[1].source).toEqual(['-- second']);
});
