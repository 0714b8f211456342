import { readFileSync } from 'node:fs';
import { PlayTest } from './support/play-test.ts';
import { expect, test } from './support/test.ts';

const POSTERN = [-23, 1.3, 12.8];
const ON_POSTERN = [-23.15, 1.5, 13.2];
const BARREL = [-9, 0.5, 12.8];
const ON_BARREL = [-9.25, 0.85, 13.02];

test('the outpost is entered by the postern, wound back, and replayed on the command line', async ({
  editor,
}) => {
  test.slow();
  editor.write('level.navlevel', readFileSync('resources/samples/outpost.navlevel'));
  await editor.start('level.navlevel');
  await editor.baked();
  const { page } = editor;
  const game = new PlayTest(editor);
  const warmthAt = async (point: number[]) => {
    const { red, blue } = await editor.colorAt(point);
    return red - blue;
  };

  // So that the guards are in the same places however long the first frames take.
  await editor.choose('Speed of play', '0.05×');
  await editor.press('Shift+F7');
  await game.isPlaying();
  await game.pause();
  await game.step(40 - (await game.place()).tick);
  await expect(game.view).toHaveAttribute('data-pointer', 'locked');
  await expect(game.part('hud-weapon')).toHaveCount(0);

  await test.step('a key and a rifle lie along the wall', async () => {
    await game.walkTo([-25, 0, 9]);
    await expect(page.getByRole('log', { name: 'Picked up' })).toContainText(/Postern key.*Rifle/);
    await expect(page.getByRole('list', { name: 'Keys carried' })).toHaveText('Postern key');
    await expect(game.part('hud-weapon')).toContainText(/Rifle\s*18/);
    await editor.press('j');
    await expect(page.getByRole('dialog', { name: 'Journal' })).toContainText('The key to the postern');
    await editor.press('Escape');
    await expect(game.view).toHaveAttribute('data-pointer', 'locked');
  });

  const atGate = await test.step('the key opens the postern', async () => {
    await game.walkTo([-24.4, 0, 12.8]);
    await game.aimAt(POSTERN);
    await expect(game.part('hud-prompt')).toContainText('Open Postern');
    const time = await game.time();
    await editor.press('e');
    await game.step(2);
    await game.walkTo([-18, 0, 12.8]);
    return time;
  });

  const atBarrel = await test.step('the barrel is shot', async () => {
    await game.aimAt(BARREL);
    const time = await game.time();
    await page.mouse.down();
    await game.step(20);
    await page.mouse.up();
    await expect(game.part('hud-weapon')).toContainText(/Rifle\s*1[0-6]/);
    return time;
  });

  await test.step('a guard sees the player', async () => {
    for (let seconds = 0; seconds < 30; seconds++) {
      await game.step(20);
      if (await game.part('hud-noticing').filter({ hasText: 'Seen by' }).isVisible()) break;
    }
    await expect(game.part('hud-noticing')).toContainText('Seen by');
  });

  const end = await game.time();
  await editor.press('Escape');
  await expect(game.view).toHaveCount(0);
  await game.expectEvent('Postern opened');
  await game.expectEvent('Postern barrel was destroyed');
  await game.expectEvent('saw the player');

  await test.step('the saved inputs replay to the hash that is shown', async () => {
    await editor.tab('Play').click();
    await editor.button('Save the inputs…').click();
    await editor.pick('postern.json');
    await expect(game.part('replay-command')).toContainText(`--seconds ${end} --seed 1`);
    const { hash, events } = game.inNode('--seconds', String(end), '--inputs', 'postern.json');
    await expect(game.part('run-hash')).toHaveText(hash);
    expect(events).toContainEqual(
      expect.objectContaining({ type: 'destroyed', object: 'postern-barrel', source: 'player' }),
    );
    expect(editor.readJson('postern.json').length).toBeLessThan(60);
  });

  await test.step('wound back, the barrel is whole, the gate is shut and the key is not yet taken', async () => {
    await editor.press('Shift+F8');
    await expect(game.view).toHaveAttribute('data-mode', 'watching');
    await expect.poll(() => warmthAt(ON_BARREL), { timeout: 60_000 }).toBeLessThan(80);
    await game.scrubTo(atBarrel);
    await expect(game.part('hud-weapon')).toContainText(/Rifle\s*18/);
    await expect.poll(() => warmthAt(ON_BARREL)).toBeGreaterThan(80);
    await game.scrubTo(Math.round(20 * atGate + 2) / 20);
    await expect.poll(() => warmthAt(ON_POSTERN)).toBeLessThan(15);
    await game.scrubTo(atGate);
    await expect(game.part('hud-prompt')).toContainText('Open Postern');
    await expect.poll(() => warmthAt(ON_POSTERN)).toBeGreaterThan(20);
    await game.scrubTo(0.05);
    await expect(page.getByRole('list', { name: 'Keys carried' })).toBeEmpty();
    await editor.press('Escape');
    await expect(game.view).toHaveCount(0);
  });
});
