import { FLOOR, group, slab, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const SQUARE = [
  FLOOR,
  waypoint('a', [-6, 0, -6], { commands: [{ do: 'wait', seconds: 5 }] }),
  waypoint('b', [6, 0, -6]),
  waypoint('c', [6, 0, 6]),
  waypoint('d', [-6, 0, 6]),
  group('beat', ['a', 'b', 'c', 'd']),
  { id: 'guard', kind: 'npc', position: [0, 0, -2], speed: 2, patrol: 'beat', start: 'b' },
];

test('a patrol is drawn by clicking along it, and closed on its first waypoint', async ({ editor }) => {
  await editor.openLevel([FLOOR]);
  await editor.button('Group').click();
  for (const point of [
    [-4, 0, 0],
    [4, 0, 0],
    [4, 0, 6],
  ])
    await editor.click(point);
  await editor.click(await editor.pinAt([-4, 0, 0]));
  await expect(editor.button('Select')).toHaveAttribute('aria-pressed', 'true');
  expect(await editor.object('group-1')).toMatchObject({
    waypoints: ['waypoint-1', 'waypoint-2', 'waypoint-3'],
  });
  await expect(editor.figure('Length')).toHaveText('24.00 m');

  await editor.button('Add waypoints').click();
  await editor.click([-4, 0, 6]);
  await expect(editor.figure('Length')).toHaveText('28.00 m');
});

test('length and lap time follow the mode, the walker and the waits', async ({ editor }) => {
  await editor.openLevel(SQUARE);
  await editor.click([3, 0, -6]);
  await expect(editor.figure('Length')).toHaveText('48.00 m');
  await expect(editor.figure('Lap time')).toHaveText('29.0 s');
  await editor.choose('Mode', 'ping-pong');
  await expect(editor.figure('Length')).toHaveText('72.00 m');
  await expect(editor.figure('Lap time')).toHaveText('41.0 s');
});

test('dragging the route inserts a waypoint; the list reorders and reverses', async ({ editor }) => {
  const stops = async () => (await editor.object('beat')).waypoints;
  await editor.openLevel(SQUARE);
  await editor.drag([6, 0, 1], [9, 0, 0]);
  expect(await stops()).toEqual(['a', 'b', 'waypoint-1', 'c', 'd']);
  expect((await editor.object('waypoint-1')).position).toEqual([9, 0, 0]);

  await editor.drag(
    await editor.middleOf(editor.button('Reorder d')),
    await editor.middleOf(editor.button('Reorder b')),
  );
  expect(await stops()).toEqual(['a', 'd', 'b', 'waypoint-1', 'c']);
  await editor.button('Reorder a').press('ArrowDown');
  await editor.button('Take waypoint-1 off the route').click();
  await editor.button('Reverse').click();
  expect(await stops()).toEqual(['c', 'b', 'a', 'd']);
});

test('a leg that cannot be walked is marked while the waypoint is still being dragged', async ({
  editor,
  page,
}) => {
  await editor.openLevel([...SQUARE, slab('island', 4, 4, [15, 0, 0])]);
  const crosses = page.locator('.badge.broken');
  await expect(crosses).toHaveCount(0);
  await editor.drag([6, 0, 6], [15, 0, 0], { meanwhile: () => expect(crosses).toHaveCount(2) });
  await editor.row('beat').click();
  await expect(page.getByRole('tabpanel', { name: 'Groups' })).toContainText('b to c cannot be walked');
});

test('deleting a waypoint mends its group and its NPC in the same undo step', async ({ editor }) => {
  await editor.openLevel(SQUARE);
  await editor.click(await editor.pinAt([6, 0, -6]));
  await editor.press('Delete');
  expect((await editor.object('beat')).waypoints).toEqual(['a', 'c', 'd']);
  expect(await editor.object('guard')).not.toHaveProperty('start');
  await editor.press('Control+Z');
  expect(await editor.objects()).toEqual(SQUARE);
  expect(await editor.selection()).toEqual(['b']);
});

test('an NPC that is placed on a waypoint joins its patrol there', async ({ editor }) => {
  await editor.openLevel(SQUARE);
  await editor.press('N');
  await editor.click([6, 0, 6]);
  expect(await editor.object('npc-1')).toMatchObject({ patrol: 'beat', start: 'c' });
});

test('a cut patrol takes its waypoints along, and each lands on the floor when it is pasted', async ({
  editor,
}) => {
  const stops = [waypoint('low', [-8, 0, 0]), waypoint('high', [-6, 2, -6])];
  await editor.openLevel([
    FLOOR,
    slab('deck', 4, 4, [-6, 2, -6]),
    ...stops,
    group('beat', ['low', 'high']),
    SQUARE[6],
  ]);
  await editor.row('beat').click();
  await editor.press('Control+X');
  await editor.notice('References from guard were cleared');
  expect(await editor.objects('waypoint')).toEqual([]);
  await editor.hover([5, 0, 3]);
  await editor.press('Control+V');
  await expect
    .poll(() => editor.objects('waypoint'))
    .toMatchObject([{ position: [4, 0, 6] }, { position: [6, 0, 0] }]);
});
