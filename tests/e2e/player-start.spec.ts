import { slab } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

test('a player start is placed and armed, and a weapon is given a projectile', async ({ editor }) => {
  await editor.openLevel([slab('floor', 30, 30), { id: 'flare', name: 'Flare gun', kind: 'weapon' }]);
  await editor.tab('Play').click();
  await editor.button('Add player start').click();
  await editor.click([2, 0, 2]);
  await editor.type('Jump height', '1.5');
  await editor.choose('Add to Weapons', 'shotgun (built in)');
  await editor.choose('Add to Weapons', 'Flare gun');
  expect(await editor.objects('player-start')).toMatchObject([
    { jumpHeight: 1.5, weapons: ['shotgun', 'flare'] },
  ]);

  await editor.row('Flare gun').click();
  await editor.choose('Trigger', 'charged');
  await editor.field('Projectile').click();
  await editor.type('Projectile: Speed', '12');
  expect(await editor.object('flare')).toMatchObject({ trigger: 'charged', projectile: { speed: 12 } });

  // Deleting a weapon takes it from the start, and leaves the built-in one.
  await editor.row('Flare gun').click();
  await editor.press('Delete');
  expect(await editor.objects('player-start')).toMatchObject([{ weapons: ['shotgun'] }]);
});
