import { expectAccessible } from './support/accessibility.ts';
import { expect, test } from './support/test.ts';

test('the welcome view opens each sample as a sound level of its own, and lists recent files', async ({
  editor,
  page,
}) => {
  await editor.start();
  for (const sample of [/maze/i, /outpost/i]) {
    await page
      .getByRole('group', { name: 'Samples' })
      .getByRole('button')
      .filter({ has: page.getByRole('strong').getByText(sample) })
      .click();
    await editor.baked();
    await editor.tab(/^Problems/).click();
    await expect(page.getByText('No problems found.')).toBeVisible();
    await editor.press('Control+S');
    await editor.pick(`my-${sample.source}`);
    await editor.notice('Saved');
    await editor.menu('File', 'Close level');
  }
  await expect(page.getByRole('group', { name: 'Recent' }).getByRole('button')).toHaveText([
    /^my-outpost/,
    /^my-maze/,
  ]);
});

test('every page, panel and dialog passes an accessibility scan', async ({ editor, page }) => {
  test.slow();
  await editor.start();
  await editor.button('New level').waitFor();
  await expectAccessible(page, 'the welcome view');
  await page.getByRole('group', { name: 'Samples' }).getByRole('button').first().click();
  await editor.baked();

  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    const rows = page.getByRole('tabpanel').getByRole('row');
    if ((await rows.count()) > 0) await rows.first().click();
    await expectAccessible(page, await tab.ariaSnapshot());
  }
  for (const keys of ['Control+K', 'F1', 'Control+O', 'Control+B']) {
    await editor.press(keys);
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page, `the dialog of ${keys}`);
    await editor.press('Escape');
  }
});
