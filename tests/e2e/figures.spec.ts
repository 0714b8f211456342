import type { Editor, Point } from './support/editor.ts';
import { npc, Run } from './support/playing.ts';
import { group, slab, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const BLUE = '#2040ff';

async function isBlue(editor: Editor, point: Point) {
  const { red, green, blue } = await editor.colorAt(point);
  return blue - Math.max(red, green) > 50;
}

/** The pixels round a point, once they have stopped changing. */
async function pictureAt(editor: Editor, point: Point) {
  const { x, y } = await editor.spot(point);
  const clip = { x: Math.round(x) - 40, y: Math.round(y) - 40, width: 80, height: 80 };
  let [before, now] = ['', 'none'];
  while (before !== now) [before, now] = [now, (await editor.page.screenshot({ clip })).toString('base64')];
  return now;
}

test('a mannequin walks, looks the same when wound back, is hit where it is clicked, and falls', async ({
  editor,
}) => {
  await editor.openLevel([
    slab('floor', 7, 4),
    waypoint('goal', [3, 0, -1]),
    group('way', ['goal'], { mode: 'once' }),
    npc('walker', [-3, 0, -1], { patrol: 'way', rotation: 90 }),
    npc('dummy', [-2, 0, 1], { color: BLUE, health: 1000, hitLocations: { stagger: 0 } }),
  ]);
  const run = new Run(editor);
  await run.begin();
  await editor.press('1');
  await expect.poll(async () => Math.abs((await editor.pose()).pitch)).toBeLessThan(0.01);
  await run.runTo(2.5);

  await test.step('the same moment gives the same pixels', async () => {
    const [{ position }] = run.inNode('--seconds', '2.5').npcs;
    const legs = [position[0], 0.5, position[2]];
    const woundBack = await pictureAt(editor, legs);
    await run.scrubTo(2.4);
    expect(await pictureAt(editor, legs)).not.toBe(woundBack);
    await editor.field('Time in the run').blur();
    await editor.press('F6', 'F6');
    await run.isAt(2.5);
    expect(await pictureAt(editor, legs)).toBe(woundBack);
  });

  await test.step('the Damage tool hits an arm, a side, the body and a leg', async () => {
    const clicks = { arm: [-1.76, 1.4, 1], side: [-2.21, 1.1, 1], body: [-2, 1.3, 1], leg: [-2.1, 0.4, 1] };
    await editor.press('Shift+K');
    for (const [location, point] of Object.entries(clicks)) {
      await editor.click(point);
      await run.expectEvent(`: ${location}`, 'Combat');
    }
  });

  await test.step('it falls, and stands again in the past', async () => {
    const chest = [-2.08, 1.3, 1];
    await editor.holding('Shift', () => editor.click(chest));
    await run.expectEvent('died', 'Combat');
    await run.runTo(4);
    await expect.poll(() => isBlue(editor, chest)).toBe(false);
    await run.scrubTo(1);
    await expect.poll(() => isBlue(editor, chest)).toBe(true);
  });
});

test('a flock is drawn as a box, rests in it, and scatters at a noise', async ({ editor }) => {
  await editor.openLevel([slab('floor', 14, 14)]);
  await editor.tab('NPCs').click();
  await editor.button('Add flock').click();
  await editor.drag([-2, 0, -2], [2, 0, 2]);
  await editor.click([2, 0, 2]);
  await editor.type('Birds', '60');
  await editor.type('Wingspan', '1.5');
  expect(await editor.objects('flock')).toMatchObject([{ count: 60, wingspan: 1.5 }]);

  const run = new Run(editor);
  const empty = await pictureAt(editor, [0, 0, 0]);
  await run.begin();
  await expect.poll(() => pictureAt(editor, [0, 0, 0])).not.toBe(empty);
  await editor.press('Shift+H');
  await editor.click([5, 0, 5]);
  await run.expectEvent('scattered: heard a noise');
});
