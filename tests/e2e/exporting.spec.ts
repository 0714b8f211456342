import { existsSync, readFileSync } from 'node:fs';
import { readPack } from '#shared/pack/read-pack.ts';
import { crate, FLOOR, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

test('targets are added, written with one key, kept in the level and written on save', async ({
  editor,
  page,
}) => {
  await editor.openLevel([FLOOR, waypoint('post', [5, 0, 2])]);
  const post = () => readPack(readFileSync(editor.path('yard.navpack')), 'yard.navpack').markup.waypoints[0];

  await test.step('the first Ctrl+E asks where the pack goes', async () => {
    await editor.press('Control+E');
    await editor.pick('yard.navpack');
    await editor.notice('Exported yard.navpack');
    expect(post().position).toEqual([5, 0, 2]);
  });

  await test.step('a second target, in the axes of another tool', async () => {
    await editor.tab('Export').click();
    await editor.choose('Format', 'JSON (.json)');
    await editor.choose('Axes', 'Unreal');
    await editor.button('Add target…').click();
    await editor.pick('yard.json');
    await editor.notice('Exported yard.json');
    expect(editor.readJson('yard.json').waypoints[0].position).toEqual([-500, -200, 0]);

    await page.getByRole('group', { name: 'yard.json' }).getByLabel('Axes').selectOption('Blender');
    await editor.press('Control+E');
    await editor.notice('Exported 2 targets');
    expect(editor.readJson('yard.json').waypoints[0].position).toEqual([5, -2, 0]);
  });

  await test.step('a format that is exported once is no target', async () => {
    await editor.choose('Format', 'Godot 4 scene (.tscn)');
    await editor.button('Export once…').click();
    await editor.pick('yard.tscn');
    await editor.notice('Exported yard.tscn');
    expect(readFileSync(editor.path('yard.tscn'), 'utf8')).toContain('[node name="post" type="Marker3D"');
    await expect(page.getByRole('group', { name: 'yard.tscn' })).toContainText('Wrote');
  });

  await test.step('export on save', async () => {
    await editor.field('Export on save').check();
    await editor.row('post').click();
    await editor.type('Position X', '-3');
    expect(await editor.save()).toMatchObject({
      exportOnSave: true,
      exports: [
        { file: 'yard.navpack', format: 'pack' },
        { file: 'yard.json', format: 'json', axes: 'blender' },
      ],
    });
    await expect.poll(() => post().position).toEqual([-3, 0, 2]);
  });

  await test.step('the command line writes the same bytes to the same targets', async () => {
    await expect.poll(() => editor.readJson('yard.json').waypoints[0].position[0]).toBe(-3);
    const written = () => ['yard.navpack', 'yard.json'].map((name) => readFileSync(editor.path(name), 'hex'));
    const fromEditor = written();
    editor.write('yard.navpack', '');
    editor.write('yard.json', '');
    editor.runCli('bake', 'level.navlevel');
    expect(written()).toEqual(fromEditor);
  });

  await editor.tab('Export').click();
  await editor.button('Remove the target yard.json').click();
  expect((await editor.level()).settings.exports).toHaveLength(1);
});

test('what a target could not hold is not passed over in silence', async ({ editor, page }) => {
  await editor.openLevel([FLOOR, crate('crate', [2, 0, 2])], { exports: [{ file: 'yard.obj' }] });
  await editor.press('Control+E');
  await editor.notice('The Export page has 1 warning');
  await editor.tab('Export').click();
  await expect(page.getByRole('group', { name: 'yard.obj' })).toContainText('no route opens there');
});

test("a stranger's targets replace no other file, and leave the level's folder only if allowed", async ({
  editor,
  page,
}) => {
  editor.write('package.json', '{ "name": "game" }');
  const exports = [
    { file: 'package.json' },
    { file: 'run.sh', format: 'obj' },
    { file: '../public/yard.navpack' },
  ];
  await editor.openLevel([FLOOR], { exports });
  await editor.tab('Export').click();

  await editor.button('Export all targets').click();
  await editor.answer('Allow');
  await editor.notice('2 of 3 targets could not be exported');
  await expect(page.getByRole('group', { name: 'package.json' })).toContainText(
    'it is not an earlier export',
  );
  await expect(page.getByRole('group', { name: 'run.sh' })).toContainText('has to end in .obj');
  expect(editor.readJson('package.json')).toEqual({ name: 'game' });
  expect([existsSync(editor.path('run.sh')), existsSync(editor.path('../public/yard.navpack'))]).toEqual([
    false,
    true,
  ]);
});
