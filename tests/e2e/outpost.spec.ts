import { readFileSync } from 'node:fs';
import { Run } from './support/playing.ts';
import { expect, test } from './support/test.ts';

const FIRST_BARREL = [24.3, 0.6, -9];
const BARRICADE = [22.85, 0.8, 7.2];

test('a shot at the first barrel of the outpost burns the crates and opens a way for the picket', async ({
  editor,
}) => {
  editor.write('level.navlevel', readFileSync('resources/samples/outpost.navlevel'));
  await editor.start('level.navlevel');
  await editor.baked();
  await editor.button('Camera').click();
  await editor.menu(/Breach/);
  const run = new Run(editor);
  const metresToGo = async () => Number(/([\d.]+) m to go/.exec(await run.fact('Moving').innerText())?.[1]);

  await run.begin();
  await editor.press('F6', 'F6', 'F6', 'F6');
  await run.isAt(0.2);
  await editor.tab('Play').click();
  await run.lane('scout-1').getByRole('button').click();
  await expect(run.fact('Patrol')).toContainText('Picket');
  await expect.poll(metresToGo).toBeGreaterThan(50);
  const standing = await editor.colorAt(BARRICADE);
  expect(standing.red).toBeGreaterThan(standing.green + 10);

  await test.step('the chain runs', async () => {
    await editor.button('Damage').click();
    await editor.click(FIRST_BARREL);
    await run.isAt(0.25);
    await run.runTo(9);
    await run.expectEvent('Supply crate 1 caught fire: the blast of Powder barrel 1');
    await run.expectEvent('Supply crate 4 caught fire: the heat of Supply crate');
    await run.expectEvent('Breach barricade was destroyed: the blast of Powder keg');
    await expect(editor.page.locator('[data-marks]').getByText('burning').first()).toBeVisible();
    expect(await editor.colorAt(BARRICADE)).not.toEqual(standing);
  });

  await test.step('the scout turns back, and takes the short way through the breach', async () => {
    // Its goal is 7 m outside the breach, and was over 50 m away by the gate.
    await expect.poll(metresToGo).toBeLessThan(10);
    await expect(run.fact('Patrol')).toContainText('Picket');
    await run.scrubTo(2);
    await expect.poll(metresToGo).toBeGreaterThan(50);
  });
});
