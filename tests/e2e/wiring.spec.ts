import { Run } from './support/playing.ts';
import { crate, FLOOR, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const thing = (id: string, kind: string, position: number[], rest = {}) => ({ id, kind, position, ...rest });

test('wires are dragged, clicked, read as sentences, picked, and pulse in a run', async ({
  editor,
  page,
}) => {
  await editor.openLevel([
    FLOOR,
    thing('lever', 'switch', [-6, 0, 4]),
    thing('door', 'gate', [4, 0, 4], { color: '#0000ff' }),
    thing('hatch', 'gate', [4, 0, -5], { open: true, color: '#0000ff' }),
    thing('clock', 'timer', [-6, 0, -5], { seconds: 1 }),
    crate('box', [0, 0, 8]),
    waypoint('post', [-2, 0, 0]),
  ]);
  const isBlue = async (at: number[]) => (await editor.colorAt(at)).green < 60;
  const wires = page.getByRole('list', { name: 'Wires' });
  const ports = editor.marks('wires').locator('.port');
  expect([await isBlue([4.6, 1.8, 4]), await isBlue([4.6, 1.8, -5])]).toEqual([true, false]);

  await editor.press('Shift+W');
  await expect(ports).toHaveCount(3);
  await editor.click([4, 1.25, 4]);
  await editor.notice('door gives no signal');
  await editor.drag([-6, 1, 4], [4, 1.25, 4], { meanwhile: () => expect(ports).toHaveCount(4) });
  await expect(wires).toHaveText('When lever is used, open door.');

  await editor.click([-6, 1, -5]);
  await editor.click(await editor.pinAt([-2, 0, 0]));
  await editor.notice('A wire can do nothing to post');
  await editor.click([4, 1.25, -5]);
  await expect(wires).toContainText('When clock runs out, close hatch.');
  await expect(editor.marks('wires')).toContainText('timer → close');
  await expect(editor.field('On').locator('option')).toHaveText(['timer']);
  await expect(editor.field('Do').locator('option')).toHaveText(['open', 'close', 'toggle']);
  await expect(editor.field('Damage')).toHaveCount(0);
  await editor.choose('Target', 'box');
  await editor.type('Damage', '5');
  await expect(wires).toContainText('When clock runs out, damage box by 5 hp.');
  await editor.press('Control+Z', 'Control+Z', 'Escape', 'Escape');

  // The top of the bow between the lever and the door.
  await editor.click([-1, 2.925, 4]);
  expect(await editor.selection()).toEqual(['wire-1']);
  await editor.row('lever').click();
  await expect(page.getByRole('list', { name: 'Chain' })).toContainText('door opens');
  await editor.row('door').click();
  await editor.type('Position Z', '8');
  await editor.press('Escape');
  await editor.click([-1, 3.02, 6]);
  expect(await editor.selection()).toEqual(['wire-1']);

  const run = new Run(editor);
  const bead = [-1, 2.925, -5];
  await run.begin();
  await run.runTo(3);
  await expect.poll(() => isBlue([4.6, 1.8, -5])).toBe(true);
  await run.scrubTo(1.4);
  await expect.poll(() => editor.colorAt(bead)).toEqual({ red: 255, green: 255, blue: 255 });
  await run.scrubTo(0.5);
  await expect.poll(async () => (await editor.colorAt(bead)).blue).toBeLessThan(240);
  expect(await isBlue([4.6, 1.8, -5])).toBe(false);
});

test('a selected barrel shows its chain, which follows a drag', async ({ editor, page }) => {
  const barrel = (id: string, x: number) => crate(id, [x, 0, 0], { prefab: 'barrel' });
  await editor.openLevel([
    FLOOR,
    barrel('first', -6),
    barrel('second', -3),
    barrel('third', 0),
    crate('box', [3.5, 0, 0]),
  ]);
  const chain = page.getByRole('group', { name: 'Chain' });
  await editor.click([-6, 0.5, 0]);
  await expect(chain).toContainText('If first is destroyed, it affects 3 other objects.');
  await expect(chain).toContainText(/0\.40 s\s*second explodes/);
  await expect(chain).toContainText('box catches fire');
  await expect(editor.marks('chain')).toContainText('0.60 s explodes');

  await editor.press('Escape');
  await editor.drag([-6, 0.5, 0], [-6, 0, 8], {
    meanwhile: () => expect(chain).toContainText('it affects nothing else'),
  });
  await editor.press('Control+Z');
  await chain.getByRole('button', { name: /third explodes/ }).click();
  await expect(chain).toContainText('If third is destroyed');
});
