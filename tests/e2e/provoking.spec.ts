import { lookDown, walker, YARD } from './support/gated-yard.ts';
import { npc, Run } from './support/playing.ts';
import { group, slab, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

test('guards are provoked, broken on, tuned and ordered while they run', async ({ editor }) => {
  const guard = (id: string, z: number) =>
    npc(id, [-8, 0, z], { prefab: 'guard', rotation: 90, squad: 'alpha' });
  await editor.openLevel([
    slab('floor', 26, 16),
    { id: 'alpha', kind: 'squad' },
    guard('ann', -2),
    guard('bob', 2),
    { id: 'den', kind: 'spawner', position: [-10, 0, 6], atStart: false, count: 1, radius: 0 },
  ]);
  const run = new Run(editor);
  await run.begin();
  await run.lane('ann').getByRole('button').click();

  await test.step('a noise is investigated, and the run breaks there', async () => {
    await editor.choose('Break for', 'ann');
    await editor.choose('Break on entering', 'investigate');
    await editor.button('Make a noise').click();
    await editor.click([0, 0, 0]);
    await editor.press('Escape');
    if (!(await run.part('break').isVisible())) await editor.press('F5');
    await expect(run.part('break')).toContainText('ann → investigate');
    await expect(run.fact('Since')).toContainText('heard');
    await editor.button(/^Remove: ann/).click();
  });

  await test.step('the threat is seen, and can be dragged', async () => {
    await editor.press('Shift+X');
    await editor.click([8, 0, -4]);
    await editor.press('Escape');
    await editor.drag(await editor.handle('threat'), [2, 0, 0]);
    await run.runTo(6);
    await expect(run.fact('Target')).toHaveText('the threat');
    await expect(editor.figure('Alert')).toHaveText('combat');
    await expect(run.lane('ann')).toContainText('attack');
    await editor.press('Shift+X');
    await editor.button('Remove the threat').click();
    await expect(editor.page.locator('[data-handle=threat]')).toHaveCount(0);
  });

  await test.step('the whole squad takes an order', async () => {
    await editor.button('Give an order').click();
    await editor.choose('Order', 'Retreat');
    await editor.click([8, 0, 5]);
    await expect(run.fact('Order')).toHaveText('retreat');
    await run.expectEvent('bob was ordered to retreat');
    await editor.press('Escape');
  });

  await test.step('a spawned NPC is watched too', async () => {
    await editor.press('Shift+U');
    await editor.click(await editor.pinAt([-10, 0, 6]));
    await editor.press('Escape');
    await run.runTo(8);
    await run.expectEvent('spawned from den');
    await editor.button('Show where').click();
    await expect(editor.figure('Health')).toHaveText('100%');
    await expect(editor.button('Edit its properties')).toHaveCount(0);
  });

  await test.step('tuning applies at once, and other edits offer a restart', async () => {
    await run.lane('ann').getByRole('button').click();
    await editor.button('Edit its properties').click();
    await editor.type('Faction', 'rebels');
    await expect(run.part('inputs-lane').locator('[data-mark=tune]')).toHaveCount(1);
    await editor.press('F6');
    await editor.tab('Play').click();
    await expect(run.fact('Faction')).toHaveText('rebels');
    await expect(run.part('stale')).toHaveCount(0);

    await editor.row('bob').click();
    await editor.press('Delete');
    await run.part('stale').getByRole('button', { name: 'Restart' }).click();
    await run.isAt(0);
    await expect(run.lane('ann')).toBeVisible();
    await expect(run.lane('bob')).toHaveCount(0);
  });
});

test('a stuck NPC is one click from the camera, and the ground opens with its gate', async ({ editor }) => {
  await editor.openLevel([...YARD, ...walker('lost', [20, 0, 3], [6, 0, 0])]);
  const run = new Run(editor);
  await run.begin();
  await lookDown(editor);
  await editor.press('Shift+U');
  await editor.click([0, 2, 0]);
  await editor.press('Escape');
  const greenness = async () => {
    const { red, green } = await editor.colorAt([0.55, 0, 0]);
    return green - red;
  };
  await run.runTo(2);
  await expect.poll(greenness).toBeGreaterThan(20);
  await run.scrubTo(0);
  await expect.poll(greenness).toBeLessThan(5);

  await editor.button('1 NPC got stuck').click();
  await expect.poll(async () => (await editor.pose()).target[0]).toBeCloseTo(20, 0);
  await expect(editor.page.getByRole('group', { name: 'Stuck' })).toContainText('20.0, 0.0, 3.0 m');
  await expect(editor.marks('play')).toContainText('(stuck)');
});

test('in a level seen from afar, NPCs are labelled, clicked, hit where aimed at and framed', async ({
  editor,
}) => {
  const red = { id: 'red', kind: 'npc', position: [-20, 0, 0], prefab: 'guard', faction: 'red team' };
  await editor.openLevel([slab('floor', 130, 130), red]);
  const run = new Run(editor);
  await editor.press('P');
  await run.begin();
  await expect(editor.marks('play')).toHaveText('idle');
  // Asked anew, since the viewport shrinks for the timeline.
  const chest = async () => {
    const { x, y } = await editor.spot(red.position);
    return { x, y: y - 13 };
  };

  await test.step('the waypoint tool has been put down', async () => {
    await expect(async () => {
      await editor.click(await chest());
      await expect(editor.marks('play')).toHaveText('red · idle', { timeout: 3000 });
    }).toPass();
    expect(await editor.objects('waypoint')).toEqual([]);
    await expect(run.lane('red').locator('.swatch')).toHaveCSS('background-color', 'rgb(255, 92, 80)');
  });

  await test.step('a figure that is drawn larger than life takes a hit to the body as one', async () => {
    await editor.press('Shift+K');
    await editor.type('Damage of a click', '10');
    await editor.click(await chest());
    await expect(editor.figure('Health')).toHaveText(/^9[05]%$/);
    await editor.press('Escape');
  });

  await editor.press('F');
  await expect.poll(async () => (await editor.pose()).target[0]).toBeCloseTo(-20, 0);
});

test('a drawn route follows the gates of the run', async ({ editor }) => {
  await editor.openLevel([
    ...YARD,
    waypoint('west', [-6, 0, 0]),
    waypoint('east', [6, 0, 0]),
    group('way', ['west', 'east'], { mode: 'once' }),
  ]);
  const brokenLegs = editor.marks('routes').getByText('✕');
  await expect(brokenLegs).toHaveCount(1);
  const run = new Run(editor);
  await run.begin();
  await lookDown(editor);
  await editor.press('Shift+U');
  await editor.click([0, 2, 0]);
  await editor.press('Escape');
  await run.runTo(1);
  await expect(brokenLegs).toHaveCount(0);
  await run.scrubTo(0);
  await expect(brokenLegs).toHaveCount(1);
});
