import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PlayTest } from './support/play-test.ts';
import { npc } from './support/playing.ts';
import { block, crate, slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const YARD = [slab('floor', 30, 30), block('wall', [0, 0, 8], [10, 3, 0.5]), crate('crate', [3, 0, 5])];
const START = { id: 'start', kind: 'player-start', position: [0, 0, 0], weapons: ['pistol'] };

test('the level is played from under the pointer, left, watched and played on', async ({ editor }) => {
  await editor.openLevel([...YARD, crate('other', [-3, 0, 5])]);
  const game = new PlayTest(editor);
  await editor.row('crate').or(editor.row('Crate')).first().click();
  const before = { pose: await editor.pose(), level: await editor.level() };

  await editor.hover([2, 0, -3]);
  await editor.press('F7');
  await game.isPlaying();
  await expect(game.view).toHaveAttribute('data-pointer', 'locked');
  const entered = { x: expect.closeTo(2, 0), z: expect.closeTo(-3, 0), yaw: before.pose.yaw - 180 };

  await test.step('keys move it in real time, and the editor’s shortcuts do nothing', async () => {
    await game.pause();
    expect(await game.place()).toMatchObject(entered);
    await editor.press('Delete', 'h', 'Control+D', 'p');
    await editor.holding('w', () => expect(game.part('hud-place')).toContainText(/, -[4-9]\.\d m/));
    expect(await game.framesDrawnOf(12)).toBeGreaterThanOrEqual(11);
    await game.pause();
    await game.step(5);
  });

  await test.step('the mouse and the arrow keys turn it', async () => {
    const { yaw } = await game.place();
    expect((await game.step(5, 'ArrowLeft')).yaw).toBe(yaw + 30);
    await game.walkTo([0, 0, 6]);
    await game.aimAt([0, 1.65, 20]);
    expect((await game.step(20, 'w')).z).toBeCloseTo(7.4, 0);
  });

  await test.step('losing the focus lets go of the keys', async () => {
    const { z } = await game.step(5);
    await editor.page.keyboard.down('s');
    await editor.page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await expect(game.part('hud-pointer')).toHaveText('Click to look with the mouse');
    expect((await game.step(5)).z).toBe(z);
    await editor.page.keyboard.up('s');
  });

  const { tick } = await game.place();
  await editor.press('Escape');
  await expect(game.view).toHaveCount(0);
  await game.is('Paused');
  await game.isAt(tick / 20);
  expect({ pose: await editor.pose(), level: await editor.level() }).toEqual(before);

  await test.step('any recorded moment can be looked at, and played on from', async () => {
    await editor.button('Look through the player’s eyes').click();
    await expect(game.view).toHaveAttribute('data-mode', 'watching');
    await game.scrubTo(0.05);
    expect(await game.place()).toMatchObject(entered);
    await editor.press('F8');
    await game.isPlaying();
    await expect.poll(() => game.time()).toBeGreaterThan(0.2);
    await game.pause();
    expect(await game.place()).toMatchObject(entered);
    // As a browser does when it keeps Escape for itself.
    await expect(game.view).toHaveAttribute('data-pointer', 'locked');
    await editor.page.evaluate(() => document.exitPointerLock());
    await expect(game.view).toHaveCount(0);
    await expect(game.part('recorded')).toHaveText(`${(await game.time()).toFixed(2)} s recorded`);
  });
});

test('a death says why and offers another try, and a refused pointer lock leaves it playable', async ({
  editor,
}) => {
  const guard = npc('Sentry', [0, 0, 6], { prefab: 'guard', rotation: 180 });
  await editor.openLevel([...YARD, guard, { ...START, health: 5 }]);
  await editor.page.evaluate(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused'));
  });
  const game = new PlayTest(editor);
  await editor.choose('Speed of play', '0.25×');
  await editor.menu('Play', 'Play from the start');
  const death = editor.page.getByRole('alertdialog', { name: 'You died' });
  await expect(death).toContainText('was killed by Sentry', { timeout: 60_000 });
  await expect(game.part('hud-health')).toHaveText('0hp');

  await expect(editor.button('Try again')).toBeFocused();
  await editor.press('Enter', 'p');
  await game.is('Paused');
  await expect(game.part('hud-health')).toHaveText('5hp');
  await expect(game.part('hud-pointer')).toContainText('drag to look');
  await editor.drag({ x: 600, y: 400 }, { x: 750, y: 400 }, { button: 'right' });
  expect((await game.step(1)).yaw).toBe(-18);

  await editor.press('p');
  await editor.button(/Return to the editor/).click({ timeout: 60_000 });
  await expect(game.view).toHaveCount(0);
  await expect(editor.button('Go on playing')).toBeDisabled();
});

test('a fall out of the world can be taken back by five seconds', async ({ editor }) => {
  await editor.openLevel([slab('ledge', 4, 4)]);
  const game = new PlayTest(editor);
  await editor.click([0, 0, 0], 'right');
  await editor.menu('Play from here');
  await game.isPlaying();
  await expect.poll(() => game.time(), { timeout: 60_000 }).toBeGreaterThan(6);
  const death = editor.page.getByRole('alertdialog', { name: 'You died' });
  await editor.holding('w', () => expect(death).toContainText('fell out of the world'));
  const diedAt = await game.time();

  await expect(editor.button('Try again')).toBeFocused();
  await editor.press('Tab', 'Enter', 'p');
  await game.is('Paused');
  await expect(game.part('hud-health')).toHaveText('100hp');
  expect(await game.time()).toBeGreaterThan(diedAt - 5);
  // The walk that was recorded is not walked again.
  expect(await game.step(80)).toMatchObject({ x: 0, y: 0, z: 0 });
});

test('controls are rebound in the dialog and in their file, also while playing', async ({ editor }) => {
  await editor.openLevel([...YARD, START]);
  const game = new PlayTest(editor);
  const file = join(editor.userData, 'controls.json');
  const dialog = editor.page.getByRole('dialog', { name: 'Play test controls' });

  await editor.menu('Play', 'Controls…');
  await expect(dialog).toContainText('controls.json');
  await editor.button('Take W from Forward').click();
  await editor.button('Add a key to Forward').click();
  await editor.press('e');
  await expect(editor.button('Take E from Forward')).toBeVisible();
  await expect(editor.button('Take E from Use')).toHaveCount(0);
  await editor.button('Add a key to Jump').click();
  await editor.page.mouse.wheel(0, -100);
  await expect(editor.button('Take Wheel up from Jump')).toBeVisible();
  await editor.type('Turning by keys', '200');
  await editor.choose('How Back fires', 'On or off');
  await expect
    .poll(() => readFileSync(file, 'utf8').replace(/\s/g, ''))
    .toMatch(/"version":1.*"forward":\["ArrowUp","KeyE"\].*"mode":"toggle".*"turnSpeed":200/);
  await editor.button('Close').click();

  await editor.press('Shift+F7');
  await game.isPlaying();
  await game.pause();
  expect((await game.step(5, 'w')).z).toBe(0);
  expect((await game.step(10, 'e')).z).toBeGreaterThan(1);
  await editor.press('s');
  expect((await game.step(30)).z).toBeLessThan(-1);
  await editor.press('s');
  await editor.page.mouse.wheel(0, -100);
  expect((await game.step(5)).y).toBeGreaterThan(0.5);
  expect((await game.step(2, 'ArrowLeft')).yaw).toBe(20);

  await test.step('an edit of the file applies at once, and a fault falls back to its default', async () => {
    editor.write(file, '// mine\n{ "actions": {\n  "step": ["N", "."],\n  "turn-left": "Lfet" } }');
    await expect(editor.page.getByText(/controls\.json.*line 4.*"Lfet" is not a key/)).toBeVisible();
    await expect(game.view.getByText('N', { exact: true })).toBeVisible();
    expect((await game.step(2, 'ArrowLeft')).yaw).toBe(32);
  });

  await editor.press('F1');
  await expect(dialog).toContainText('"Lfet" is not a key');
  await editor.press('Escape');
  await expect(dialog).toHaveCount(0);
  await game.isPlaying();
});

test('a ladder is climbed, a charge and a wound show round the crosshair, and a replay draws every frame', async ({
  editor,
}) => {
  const ladder = { id: 'ladder', kind: 'link', from: [0, 0, 0.5], to: [0, 3, 2.2], traversal: 'ladder' };
  const hearth = { id: 'hearth', kind: 'fire', position: [0, 3, 5], lit: true };
  const tower = block('tower', [0, 0, 4.2], [6, 3, 6]);
  await editor.openLevel([slab('floor', 20, 20), tower, ladder, hearth, { ...START, weapons: ['crossbow'] }]);
  const game = new PlayTest(editor);
  const reticle = editor.page.locator('canvas.hud-reticle');
  const warmthAt = (right: number, down: number) =>
    reticle.evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const [middle, scale] = [canvas.width / 2, canvas.width / canvas.clientWidth];
        const { data } = canvas.getContext('2d')!.getImageData(middle + x * scale, middle + y * scale, 1, 1);
        return data[0] - data[2];
      },
      [right, down],
    );

  await editor.choose('Speed of play', '0.05×');
  await editor.press('Shift+F7');
  await game.isPlaying();
  await game.pause();
  await game.step(8);
  await expect(game.part('hud-prompt')).toContainText('Climb up');
  await editor.press('e');
  expect(await game.step(55)).toMatchObject({ y: 3, z: 2.2 });

  expect(await warmthAt(17, 0)).toBe(0);
  await editor.holding('f', async () => {
    await game.step(12);
    await expect.poll(() => warmthAt(17, 0)).toBeGreaterThan(80);
  });

  expect(await warmthAt(0, -92)).toBe(0);
  await game.step(15, 'w');
  await game.step(10);
  await expect(game.part('hud-health')).not.toHaveText('100hp');
  await expect.poll(() => warmthAt(0, -92)).toBeGreaterThan(80);

  await editor.press('Escape');
  await game.scrubTo(0.05);
  await editor.press('F5');
  await game.is('Running');
  expect(await game.framesDrawnOf(12)).toBeGreaterThanOrEqual(11);
});

test('the HUD calls what has no name by what it is, and not by its id', async ({ editor, page }) => {
  await editor.openLevel([
    slab('floor', 30, 30),
    { ...START, weapons: ['weapon-1'], health: 5 },
    { id: 'weapon-1', kind: 'weapon' },
    { id: 'key-1', kind: 'pickup', prefab: 'key', position: [0, 0, 0] },
    { id: 'key-2', kind: 'pickup', prefab: 'key', position: [9, 0, 9] },
    { id: 'gate-1', kind: 'gate', position: [0, 0, 1.5], size: [2, 2.5, 0.2], key: 'key-2' },
    { id: 'guard-3', kind: 'npc', prefab: 'guard', position: [0, 0, -9] },
  ]);
  const game = new PlayTest(editor);
  await editor.choose('Speed of play', '0.05×');
  await editor.menu('Play', 'Play from the start');
  await game.isPlaying();
  await game.pause();
  await game.step(8);
  await expect(game.part('hud-weapon')).toContainText(/^Weapon18/);
  await expect(game.part('hud-prompt')).toHaveText('Gate needs Key 2');
  await expect(page.getByRole('log', { name: 'Picked up' })).toHaveText('Picked up Key');
  await expect(page.getByRole('list', { name: 'Keys carried' })).toHaveText('Key');
  await expect(game.part('hud-noticing')).toContainText('by Guard 3');
  await editor.press('i');
  await expect(page.getByRole('listbox', { name: 'Inventory' }).getByRole('option')).toHaveText([
    /^Weapon/,
    /^Key/,
  ]);
  await editor.press('Escape', 'Escape');
  await editor.choose('Speed of play', '1×');
  await editor.press('F8');
  const death = page.getByRole('alertdialog', { name: 'You died' });
  await expect(death).toContainText('was killed by Guard 3', { timeout: 60_000 });
});
