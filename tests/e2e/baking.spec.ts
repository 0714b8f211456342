import { block, crate, FLOOR, slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

test('an edit rebakes only the tiles that it touches', async ({ editor }) => {
  await editor.openLevel([slab('floor', 60, 60), block('hut', [6, 0, 6], [2, 2, 2])]);
  await editor.tab('Nav').click();
  await expect(editor.figure('Tiles redone')).toHaveText('36 of 36');
  await editor.row('hut').click();
  await editor.type('Position X', '7');
  await editor.tab('Nav').click();
  await expect(editor.figure('Tiles redone')).toHaveText('1 of 36');
});

test('a destructible closes the way, and zones can be coloured', async ({ editor }) => {
  await editor.openLevel([FLOOR, crate('barricade', [0, 0, 0], { size: [0.5, 1, 20] })]);
  await editor.tab('Nav').click();
  await expect(editor.figure('Zones')).toHaveText('2');
  const difference = async () => {
    const [west, east] = [await editor.colorAt([-5.5, 0, 3.5]), await editor.colorAt([5.5, 0, 3.5])];
    return (
      Math.abs(west.red - east.red) + Math.abs(west.green - east.green) + Math.abs(west.blue - east.blue)
    );
  };
  expect(await difference()).toBeLessThan(30);
  await editor.button('Colour by zone').click();
  await expect.poll(difference).toBeGreaterThan(80);

  await editor.row('barricade').click();
  await editor.press('Delete');
  await editor.tab('Nav').click();
  await expect(editor.figure('Zones')).toHaveText('1');
});

test('a long bake shows progress and can be cancelled; one too large is refused; neither spoils the next', async ({
  editor,
  page,
}) => {
  const status = page.getByTestId('bake-status');
  await editor.openLevel([slab('floor', 200, 200)], { bake: { cellSize: 0.4 } });
  await editor.tab('Nav').click();
  await editor.type('Cell size', '0.02');
  await expect(page.getByRole('progressbar', { name: 'Bake progress' })).toBeVisible();
  await editor.button('Cancel the bake').click();
  await expect(status).toHaveAttribute('data-status', 'cancelled');

  await editor.type('Cell size', '0.005');
  await expect(status).toHaveAttribute('data-status', 'failed');
  await expect(page.getByRole('tabpanel', { name: 'Nav' })).toContainText('raise the cell size');

  await editor.type('Cell size', '0.4');
  await editor.baked();
  await expect(editor.figure('Walkable')).toHaveText(/^39,\d{3} m²$/);
});
