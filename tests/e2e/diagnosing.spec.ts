import { block, EAST, FLOOR, group, slab, waypoint, WEST } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

test('the probe measures the obstruction, and its fix gets past it', async ({ editor, page }) => {
  const finding = page.getByTestId('finding');
  await editor.openLevel([FLOOR, block('dais', [5, 0, 0], [10, 0.7, 20])]);
  await editor.tab('Probe').click();
  await editor.click(WEST);
  await expect(finding).toContainText(/walkable/i);
  await editor.click([7, 0.7, 0]);
  await expect(finding).toContainText('step 0.70 m, this agent climbs 0.40 m');
  await expect(editor.marks('probe')).toContainText('0.70 m');
  await finding.getByRole('button', { name: /link/i }).click();
  await expect(finding).toContainText(/connected/i);
  expect(await editor.objects('link')).toHaveLength(1);
  await editor.button('Test this path').click();
  await expect(editor.figure('Length')).toBeVisible();
});

test('the stages of the bake are drawn for the tile under the cursor', async ({ editor }) => {
  const byTheEdge = [5.07, 0, 9.8];
  await editor.openLevel([FLOOR]);
  await editor.tab('Probe').click();
  await editor.choose('Bake stage', '1. Voxels');
  await editor.hover([5, 0, 5]);
  const yellowness = async () => {
    const { red, blue } = await editor.colorAt(byTheEdge);
    return red - blue;
  };
  await expect.poll(yellowness).toBeGreaterThan(60);
  await editor.choose('Bake stage', 'Nothing');
  await expect.poll(yellowness).toBeLessThan(10);
});

test('suggested links are accepted or rejected', async ({ editor, page }) => {
  const suggestions = page.getByRole('list', { name: 'Suggested links' }).getByRole('listitem');
  await editor.openLevel([
    slab('west', 8, 4, [-5, 0, 0]),
    slab('east', 8, 4, [5, 0, 0]),
    slab('pit', 8, 4, [5, -3, 4.5]),
  ]);
  await editor.tab('Links').click();
  await editor.type('Jump distance', '0.5');
  await editor.button('Suggest links').click();
  await expect(page.getByText('No jump or drop within these abilities')).toBeVisible();

  await editor.type('Jump distance', '3.2');
  await editor.button('Suggest links').click();
  await suggestions
    .filter({ hasText: 'drop' })
    .first()
    .getByRole('button', { name: /^Reject/ })
    .click();
  await suggestions
    .filter({ hasText: 'jump' })
    .first()
    .getByRole('button', { name: /^Accept/ })
    .click();
  expect(await editor.objects('link')).toMatchObject([{ traversal: 'jump' }]);
  await expect(page.getByTestId('mesh-summary')).toContainText('2 zones');
});

test('problems appear as the level changes, and are fixed from the list', async ({ editor, page }) => {
  const problems = page.getByRole('list', { name: 'Problems' });
  await editor.openLevel([
    FLOOR,
    block('dais', [5, 0, 0], [10, 0.3, 20]),
    waypoint('low', WEST),
    waypoint('high', [7, 0.7, 0]),
    group('beat', ['low', 'high', 'gone']),
  ]);
  await editor.tab(/^Problems/).click();
  await expect(problems).toContainText('"gone"');
  await problems.getByRole('listitem').filter({ hasText: '"gone"' }).getByRole('button').last().click();
  await expect(page.getByText('No problems found.')).toBeVisible();

  await editor.row('dais').click();
  await editor.type('Size Y', '0.7');
  await expect(problems).toContainText('step 0.70 m');
  await problems.getByRole('button', { name: 'Show' }).first().click();
  expect(Math.abs((await editor.pose()).target[0])).toBeLessThan(1);
  await problems.getByRole('button', { name: /link/i }).first().click();
  await expect(page.getByText('No problems found.')).toBeVisible();
});

test('a probe that is still looking is cancelled, and the next one answers', async ({ editor, page }) => {
  onlyInBrowser();
  // The first worker's script is held back, which stands for a long search.
  let workers = 0;
  await page.route(/analysis\.worker/, (route) => workers++ > 0 && route.continue());
  await editor.openLevel([FLOOR, waypoint('lost', [40, 0, 0])]);
  const finding = page.getByTestId('finding');
  await editor.tab('Probe').click();
  await editor.click(WEST);
  await expect(finding).toHaveText('Looking…');
  await editor.button('Cancel').click();
  await expect(finding).toBeEmpty();
  await editor.click(EAST);
  await expect(finding).toContainText(/walkable/i);
  await expect(editor.tab(/^Problems/)).toContainText('1');
});
