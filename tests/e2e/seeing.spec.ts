import { block, FLOOR, objOfBoxes, slab, waypoint, YARD } from './support/scenes.ts';
import { expect, near, test } from './support/test.ts';

const TWO_STOREYS = [FLOOR, slab('roof', 20, 20, [0, 4, 0])];

test('orbit, pan, zoom to the cursor, and frame the selection', async ({ editor, page }) => {
  await editor.openLevel([FLOOR, waypoint('far', [8, 0, 8])]);
  const anchor = await editor.spot([-5, 0, 3]);
  const { distance, yaw } = await editor.pose();
  const expectAnchorAt = async (x: number, y: number) =>
    expect(Object.values(await editor.spot([-5, 0, 3]))).toEqual(near([x, y], 2));

  await editor.hover(anchor);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await editor.pose()).distance).toBeLessThan(distance * 0.75);
  await expectAnchorAt(anchor.x, anchor.y);

  await editor.drag(anchor, { x: anchor.x + 100, y: anchor.y }, { button: 'middle' });
  expect((await editor.pose()).yaw).toBeCloseTo(yaw - 35, 0);
  await expectAnchorAt(anchor.x, anchor.y);

  await editor.holding('Shift', () =>
    editor.drag(anchor, { x: anchor.x + 60, y: anchor.y - 40 }, { button: 'middle' }),
  );
  await expectAnchorAt(anchor.x + 60, anchor.y - 40);

  await editor.row('far').click();
  await editor.press('F');
  expect((await editor.pose()).target).toEqual([8, 0, 8]);
});

test('the right button and WASD fly, without running the commands on those keys', async ({
  editor,
  page,
}) => {
  await editor.openLevel([FLOOR]);
  const before = await editor.pose();
  await editor.hover([0, 0, 0]);
  await page.mouse.down({ button: 'right' });
  await editor.holding('E', () =>
    expect.poll(async () => (await editor.pose()).target[1]).toBeGreaterThan(before.target[1] + 1),
  );
  await editor.holding('W', () =>
    expect.poll(async () => (await editor.pose()).target[2]).toBeLessThan(before.target[2] - 1),
  );
  await page.mouse.up({ button: 'right' });
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(editor.button('Rotate')).toHaveAttribute('aria-pressed', 'false');
});

test('flat views from the view cube and the keys, and bookmarks that are saved', async ({ editor }) => {
  await editor.openLevel([FLOOR]);
  await editor.click(await editor.handle('top'));
  expect(await editor.pose()).toMatchObject({ yaw: 0, pitch: 90, orthographic: true });
  await editor.press('P');
  await editor.click([3, 0, -4]);
  expect((await editor.object('waypoint-1')).position).toEqual([3, 0, -4]);

  await editor.press('Control+B');
  await editor.type('Name', 'Plan');
  await editor.press('3');
  expect(await editor.pose()).toMatchObject({ yaw: 90, pitch: 0, orthographic: true });
  await editor.press('Alt+1');
  expect(await editor.pose()).toMatchObject({ yaw: 0, pitch: 90 });
  expect((await editor.save()).bookmarks).toMatchObject([{ name: 'Plan', pitch: 90, orthographic: true }]);
});

test('the section cut takes off the upper storey, for the eye and for clicks', async ({ editor }) => {
  await editor.openLevel([...TWO_STOREYS, waypoint('upstairs', [5, 4, 5])]);
  await editor.press('P');
  await editor.click([-3, 0, 0]);
  expect((await editor.object('waypoint-1')).position[1]).toBe(4);

  await editor.press('Escape', 'Escape');
  await editor.button('Section cut').click();
  await editor.field('Section height').press('ArrowUp');
  await expect(editor.field('Section height')).toHaveValue('1.9');
  await editor.press('P');
  await editor.click([-3, 0, 0]);
  expect((await editor.object('waypoint-2')).position).toEqual([-3, 0, 0]);
  await editor.press('Escape');
  await editor.click(await editor.pinAt([5, 4, 5]));
  expect(await editor.selection()).toEqual(['floor']);
});

test('a wall fades when it hides the selection, and clicks pass through it', async ({ editor }) => {
  const wall = block('wall', [0, 0, 2], [12, 6, 0.4], { color: '#ff0000' });
  await editor.openLevel([FLOOR, wall, waypoint('behind', [-1, 0, -1])]);
  const beside = [0.5, 0, -1.5];
  const redness = async () => {
    const { x, y } = await editor.spot(beside);
    const colors = [await editor.colorAt({ x, y }), await editor.colorAt({ x: x + 1, y })];
    return Math.min(...colors.map(({ red, green }) => red - green));
  };
  expect(await redness()).toBeGreaterThan(60);
  await editor.row('behind').click();
  await expect.poll(redness).toBeLessThan(0);
  await editor.press('P');
  await editor.click(beside);
  expect((await editor.object('waypoint-1')).position).toEqual(beside);
});

test('geometry is shown as clay, in its own colours, or as wireframe', async ({ editor }) => {
  editor.write('yard.obj', objOfBoxes(YARD));
  editor.write('yard.mtl', 'newmtl grass\nKd 0.6 0.05 0.05\n');
  await editor.start('yard.obj');
  await editor.baked();
  const ground = () => editor.colorAt([-10.5, 0, 3.5]);
  await editor.press('V');
  await expect.poll(async () => (await ground()).red).toBeGreaterThan(130);
  await editor.button('Textured').click();
  await expect.poll(async () => (await ground()).green).toBeLessThan(100);
  expect((await ground()).red).toBeGreaterThan(150);
  await editor.button('Wireframe').click();
  await expect.poll(async () => (await ground()).red).toBeLessThan(70);
});

test('the measuring tool and the human figure', async ({ editor, page }) => {
  await editor.openLevel([FLOOR, block('step', [4, 0, 0], [2, 3, 2])]);
  await editor.press('M');
  await editor.click([0, 0, 0]);
  await editor.click([4, 3, 0]);
  await expect(editor.marks('feedback')).toHaveText(/^(4\.9\d|5\.0\d) m$/);
  await expect(page.getByTestId('hint')).toContainText(/up 3\.00 m · slope 3[67]° · no way on foot/);

  await editor.button('Overlays').click();
  await editor.menu('Human figure at the cursor');
  // A single move of the pointer can come while the menu is still closing.
  await expect(async () => {
    await editor.hover([-4, 0, 5]);
    await editor.hover([-5, 0, 5]);
    const position = await page.evaluate(() => (window as any).navwright.positionOf('scale-figure'));
    expect(position).toEqual(near([-5, 0, 5], 0.1));
  }).toPass({ timeout: 20_000 });
});
