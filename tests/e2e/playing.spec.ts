import type { Editor } from './support/editor.ts';
import { lookDown, walker, YARD } from './support/gated-yard.ts';
import { npc, Run } from './support/playing.ts';
import { crate, slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const BARREL = crate('barrel', [6, 0, 5], { prefab: 'barrel' });

const blueness = async (editor: Editor, point: number[]) => {
  const { red, green, blue } = await editor.colorAt(point);
  return blue - Math.max(red, green);
};

test('a level plays, pauses, steps, rewinds and stops, and the document is untouched', async ({ editor }) => {
  await editor.openLevel([
    slab('floor', 26, 16),
    ...walker('ann', [-10, 0, 0], [10, 0, 0], { color: '#2040ff' }),
  ]);
  const run = new Run(editor);
  const before = await editor.level();

  await editor.menu('Play', /^Play or pause the level/);
  await run.is('Running');
  await expect.poll(() => run.time()).toBeGreaterThan(0.3);
  await editor.button('Pause the level').click();
  await run.is('Paused');
  await run.runTo(5);
  await editor.button('Single step').click();
  await run.isAt(5.05);
  await editor.press(',', ',');
  await run.isAt(4.95);

  await test.step('the figure is drawn where the command line has it, and not at its start', async () => {
    const [{ position }] = run.inNode('--seconds', '4.95').npcs;
    const chest = [position[0], 1.2, position[2]];
    await expect.poll(() => blueness(editor, chest)).toBeGreaterThan(60);
    expect(await blueness(editor, [-10, 1.2, 0])).toBeLessThan(20);
    await editor.click(chest);
    await expect(editor.figure('State')).toHaveText('patrol');
    await expect(run.fact('Moving')).toContainText(/walking, .* m to go/);
    await expect(editor.marks('play')).toContainText('ann · patrol');
    await expect(run.lane('ann')).toContainText('patrol');
  });

  await test.step('a paused run draws no frames', async () => {
    await editor.page.waitForTimeout(500);
    const { frames } = await editor.rendering();
    await editor.page.waitForTimeout(500);
    expect((await editor.rendering()).frames).toBe(frames);
  });

  await test.step('the timeline is scrubbed with the mouse, and zooms', async () => {
    const track = (await run.lane('ann').locator('.lane-track').boundingBox())!;
    await editor.click({ x: track.x + track.width / 10, y: track.y + 6 });
    await expect.poll(() => run.time()).toBeCloseTo(3, 0);
    await editor.button('Zoom in on the timeline').click();
    await expect(editor.page.locator('.ruler')).toContainText('4 s');
    await editor.press('Shift+,');
    await run.isAt(0);
    await expect.poll(() => blueness(editor, [-10, 1.2, 0])).toBeGreaterThan(60);
  });

  await test.step('the camera follows it', async () => {
    await editor.press('Shift+G');
    await expect.poll(async () => (await editor.pose()).target[0]).toBeCloseTo(-10);
    await run.scrubTo(4);
    expect((await editor.pose()).target[0]).toBeGreaterThan(-7);
    await editor.press('Shift+G', 'Shift+F');
  });

  await test.step('the search behind the move opens in the visualizer', async () => {
    await run.scrubTo(2);
    await editor.button('Replay the search behind its move').click();
    await expect(editor.tab('Search replay')).toHaveAttribute('aria-selected', 'true');
    const goal = await editor.spot([10, 0, 0]);
    await expect.poll(async () => (await editor.handle('goal')).x).toBeCloseTo(goal.x, -1);
  });

  await editor.press('Shift+F5');
  await expect(run.part('run-status')).toHaveCount(0);
  await expect(editor.button('Undo')).toBeDisabled();
  expect(await editor.level()).toEqual(before);
});

test('a fight with fire and blasts has the same hash in Chromium and in Node', async ({ editor }) => {
  const side = (faction: string, x: number) =>
    [-2, 0, 2].flatMap((z) => walker(`${faction}${z}`, [x, 0, z], [-x, 0, z], { prefab: 'guard', faction }));
  const crates = [7.5, 8.5].map((x, index) =>
    crate(`crate${index}`, [x, 0, 5], { flammable: true, health: 400 }),
  );
  await editor.openLevel([...YARD, ...side('red', -11), ...side('blue', 11), BARREL, ...crates]);
  const run = new Run(editor);
  await editor.tab('Play').click();
  await editor.type('Seed of the run', '42');
  await run.begin();
  await lookDown(editor);

  await test.step('a click opens or closes the gate, as it stands at the shown time', async () => {
    await run.runTo(1);
    await editor.button('Use').click();
    await editor.click([0, 2, 0]);
    await expect(run.part('inputs-lane').locator('[data-mark=open]')).toHaveCount(1);
    await run.expectEvent('gate opened');
    await expect(run.part('run-status')).toContainText('1.05 s');
    await editor.click([0, 0, 0]);
    await run.expectEvent('gate closed');
    await run.scrubTo(1);
    await editor.click([0, 2, 0]);
    await expect(run.part('recorded')).toHaveText('1.05 s recorded');
    await expect(run.part('inputs-lane').locator('[data-mark=close]')).toHaveCount(0);
  });

  await test.step('a barrel is set alight, and goes when it explodes', async () => {
    const redness = async () => {
      const { red, green } = await editor.colorAt([6, 1, 5]);
      return red - green;
    };
    await editor.press('Shift+I');
    await editor.click([6, 1, 5]);
    await expect(editor.marks('play')).toContainText('burning');
    await editor.press('Escape');
    await run.runTo(25);
    await run.expectEvent('barrel exploded', 'Destruction');
    await editor.click([6, 1, 5]);
    expect(await editor.selection()).toEqual(['floor']);
    await run.scrubTo(0.5);
    await expect.poll(redness).toBeGreaterThan(40);
    await editor.click([6, 1, 5]);
    expect(await editor.selection()).toEqual(['barrel']);
    await run.scrubTo(25);
  });

  await editor.tab('Play').click();
  await editor.button('Save the inputs…').click();
  await editor.pick('fight.json');
  await expect(run.part('replay-command')).toContainText('--seconds 25 --seed 42 --inputs');
  const { hash, events } = run.inNode('--seconds', '25', '--seed', '42', '--inputs', 'fight.json');
  const types = events.map(({ type }: any) => type);
  expect(types).toEqual(expect.arrayContaining(['fired', 'died', 'ignited', 'exploded', 'destroyed']));
  await expect(run.part('run-hash')).toHaveText(hash);

  await test.step('heat maps have legends', async () => {
    await editor.choose('Heat map', 'Deaths');
    await expect(run.part('heat-legend')).toContainText(/\d+ dead/);
    await editor.menu('Play', 'Heat maps', 'Heat map: never seen');
    await expect(run.part('heat-legend')).toContainText(/\d+% of the ground/);
  });

  await test.step('an input in the past drops the future', async () => {
    await run.scrubTo(0.5);
    await editor.button('Damage').click();
    await editor.click([8.5, 1, 5]);
    await expect(run.part('recorded')).toHaveText('0.55 s recorded');
    await run.expectEvent('crate1 lost 25 hp');
    await expect(run.part('inputs-lane').locator('[data-mark]')).toHaveCount(1);
  });
});

test('a thousand NPCs take a few draw calls, and only the lanes in view', async ({ editor }) => {
  const crowd = Array.from({ length: 1000 }, (_, index) =>
    npc(`n${index}`, [(index % 40) * 1.5 - 30, 0, Math.floor(index / 40) * 1.5 - 18], { prefab: 'wanderer' }),
  );
  await editor.openLevel([slab('floor', 70, 50), ...crowd]);
  const run = new Run(editor);
  const { drawCalls } = await editor.rendering();
  await run.begin();
  await editor.press('F6', 'F6');
  await run.isAt(0.1);
  await run.lane('n1').getByRole('button').click();
  await expect(editor.marks('play')).toContainText('n1 · ');
  expect((await editor.rendering()).drawCalls).toBeLessThanOrEqual(drawCalls + 4);
  expect(await editor.page.locator('[data-lane]').count()).toBeLessThan(20);
});
