import { expectAccessible } from './support/accessibility.ts';
import type { Point } from './support/editor.ts';
import { block, crate, slab } from './support/scenes.ts';
import {
  ask,
  captionOf,
  exported,
  GOAL,
  numbersIn,
  SMALL_POLYGONS,
  START,
  WALLED,
} from './support/search-lab.ts';
import { expect, test } from './support/test.ts';

test('searches are compared in split views, queued, and exported', async ({ editor, page }) => {
  await editor.openLevel(WALLED, SMALL_POLYGONS);
  await ask(editor);
  const figuresOf = async (letter: string) => {
    const row = page.locator(`[data-run=${letter}] tr`).last();
    await expect(row).toContainText(/[µm]s.*%/);
    const [, expanded, length, excess] = await numbersIn(row);
    return { expanded, length, excess };
  };

  const pose = await editor.pose();
  await editor.button('Compare').click();
  const [astar, dijkstra] = [await figuresOf('A'), await figuresOf('B')];
  expect(dijkstra.expanded).toBeGreaterThan(astar.expanded);

  // Only Dijkstra strays into the far corner, and each view shows its own search.
  const { width } = (await page.getByTestId('viewport').boundingBox())!;
  const isRedIn = async (pane: number) => {
    const { x, y } = await editor.spot([9.3, 0, 11.9]);
    const { red, green } = await editor.colorAt({ x: x + pane * width, y });
    return red > green + 40;
  };
  await expect.poll(() => isRedIn(1)).toBe(true);
  expect(await isRedIn(0)).toBe(false);
  await editor.press('Shift+,');
  await expect.poll(() => isRedIn(1)).toBe(false);

  await editor.button('Compare').click();
  await editor.choose('Algorithm', 'Exact');
  await expect(page.locator('[data-run=C]')).toContainText('Exact');
  const exact = await figuresOf('C');
  expect(exact.excess).toBe(0);
  expect(astar.excess).toBeCloseTo(100 * (astar.length / exact.length - 1), 1);
  await editor.button('Compare').click();
  await expect(editor.button('Compare')).toBeDisabled();
  await figuresOf('D');

  // The goal can be moved from any of the views.
  const pane = (await page.getByTestId('viewport').boundingBox())!;
  const { x, y } = await editor.spot([6, 0, 0]);
  await editor.click({ x: x + pane.width, y: y + pane.height });
  await expect.poll(async () => (await figuresOf('A')).length).toBeLessThan(astar.length - 5);

  await editor.button('Remove search D').click();
  await expect(page.locator('[data-run]')).toHaveCount(3);
  await editor.button('Remove search C').click();
  await expect(page.locator('[data-run]')).toHaveCount(2);
  const [a, b] = [await figuresOf('A'), await figuresOf('B')];
  const rows = (await exported(editor, 'Export the searches as CSV…', 'searches.csv')).trim().split('\r\n');
  expect(rows).toHaveLength(3);
  expect(rows[2]).toMatch(new RegExp(`,mesh,dijkstra,,,found,[\\d.]+,${b.expanded},`));
  const trace = JSON.parse(await exported(editor, 'Export the trace as JSON…', 'trace.json'));
  expect(trace.order).toHaveLength(b.expanded);
  expect(trace.visits[trace.order[0]]).toMatchObject({ g: 0, parent: null });

  await editor.button('Queue').click();
  await editor.field('Use the queue').check();
  await editor.type('Budget', '20');
  const answered = (row: number) =>
    page.getByRole('table', { name: 'Requests' }).locator('tbody tr').nth(row);
  await expect(answered(0)).toContainText(`frame ${Math.ceil(a.expanded / 20)}`);
  await editor.type('Priority of B', '1');
  await expect(answered(1)).toContainText(`frame ${Math.ceil(b.expanded / 20)}`);
  await editor.button('Go to the start of the search').click();
  await editor.button('Forward one frame of the queue').click();
  await editor.button('Forward one frame of the queue').click();
  await expect(captionOf(editor)).toContainText(/^Frame 2 of \d+ · Node 40 of/);
  await page.locator('.split-caption').first().click();
  await expect(captionOf(editor)).toContainText(/^Frame 2 of \d+ · Node 0 of/);

  await editor.menu('Level', 'Search lab', 'Stop comparing');
  await expect(page.locator('.split-views')).toHaveCount(0);
  await expect.poll(() => editor.pose()).toEqual(pose);

  await editor.field('Use the queue').uncheck();
  await editor.choose('Graph', 'The grid');
  const expanded = async () => (await numbersIn(editor.figure('Expanded')))[0];
  await expect.poll(expanded).toBeGreaterThan(2 * a.expanded);
  await editor.choose('Algorithm', 'Jump point search');
  await expect.poll(expanded).toBeLessThan(a.expanded);
  await editor.choose('Graph', 'The waypoint graph');
  await expect(page.getByText(/^No path: .* waypoint graph/)).toBeVisible();
});

test('the open list follows the replay, which runs until a node and is coloured by cost', async ({
  editor,
  page,
}) => {
  await editor.openLevel(WALLED, SMALL_POLYGONS);
  await ask(editor);
  await editor.button('Open list').click();
  // Left where it is, the pointer would come to lie on a row, whose node then gets a ring too.
  await editor.tab('Pathfinding').hover();
  await editor.press('Shift+,', '.', '.', '.', '.', '.', '.', '.', '.');
  const table = page.getByRole('table', { name: 'Open list' });
  const row = (place: number) => numbersIn(table.locator('tbody tr').nth(place));
  const [, , open] = await numbersIn(captionOf(editor));
  await expect(table).toContainText(`of ${open} open, least f first`);
  const [g, h, f, expansion] = await row(0);
  expect(expansion).toBe(9);
  expect((await row(1))[2]).toBeGreaterThanOrEqual(f);
  await editor.press('.');
  expect((await numbersIn(captionOf(editor))).slice(3)).toEqual([g, h, f]);
  const ninth = await editor.middleOf(page.locator('.node-ring'));

  const later = (await row(3))[3];
  await editor.button('Run until the node in row 4').click();
  await expect(captionOf(editor)).toContainText(`Node ${later} of`);
  await expect(editor.button('Play')).toBeVisible();
  await editor.hover(ninth);
  await editor.holding('Control', () => editor.click(ninth));
  await expect(captionOf(editor)).toContainText('Node 9 of');

  await editor.choose('Graph', 'The grid');
  await expect(captionOf(editor)).not.toContainText('Node 9 of');
  await editor.press('Shift+.');
  await expect(table).toContainText(/1–12 of \d+ left open/);
  const [, , size] = await numbersIn(table.locator('caption'));
  const twelfth = await row(11);
  await table.hover();
  await page.mouse.wheel(0, 100_000);
  await expect(table).toContainText(`${size - 11}–${size} of ${size}`);
  await expect(table.locator('tbody tr').last()).toBeInViewport({ ratio: 0.9 });
  expect((await row(11))[2]).toBeGreaterThan(twelfth[2]);
  await editor.choose('Graph', 'The navmesh');
  await editor.button('Colours and legend').click();
  const lightness = async (point: Point) => {
    const { red, green } = await editor.colorAt(point);
    return red + green;
  };
  const startIsLighterBy = async () =>
    (await lightness([-7.3, 0, -10.9])) - (await lightness([2.1, 0, -4.1]));
  await editor.choose('Colour by', 'g: cost so far');
  await expect(page.getByRole('img', { name: /^Colours from 0\.00 m to 3\d\.\d\d m/ })).toBeVisible();
  await expect.poll(startIsLighterBy).toBeLessThan(-60);
  await expect(page.locator('.colour-scale')).toContainText('g: cost so far');
  await editor.choose('Colour by', 'h: estimate to go');
  await expect.poll(startIsLighterBy).toBeGreaterThan(20);
});

test('the heat map finds a dead end, and shows that opening it helped', async ({ editor, page }) => {
  // A wall down the middle, with a pocket on its west side that only seems to lead east.
  const pocket = [
    block('back', [0, 0, 0], [0.5, 0.8, 8]),
    ...[-1, 1].flatMap((side) => [
      block(`wall${side}`, [0, 0, 8 * side], [0.5, 0.8, 8]),
      block(`side${side}`, [-3, 0, 4 * side], [6, 0.8, 0.5]),
    ]),
  ];
  await editor.openLevel([slab('floor', 40, 30), ...pocket], SMALL_POLYGONS);
  await editor.tab('Pathfinding').click();
  await editor.button('Heat map').click();
  await editor.choose('Graph', 'The grid');
  await editor.type('Sample size', '100000');
  await editor.button('Sample the level').click();
  await expect(editor.field('Sampling')).toBeVisible();
  await editor.button('Cancel').click();
  await editor.choose('Graph', 'The navmesh');
  await editor.type('Sample size', '1500');
  await editor.button('Sample the level').click();
  await expect(page.getByText('1,500 queries by A*, Euclidean')).toBeVisible();
  const redAt = async (point: Point) => (await editor.colorAt(point)).red;
  await expect.poll(() => redAt([-2.1, 0, -2.7])).toBeGreaterThan(200);
  expect(await redAt([17.3, 0, 12.1])).toBeLessThan(80);
  await expect(editor.marks('search')).toContainText('Hottest');
  const rows = (await exported(editor, 'Export the sampled queries as CSV…', 'queries.csv'))
    .trim()
    .split('\r\n');
  expect(rows).toHaveLength(1501);

  const scale = page.getByRole('img', { name: /astray$/ });
  const firstScale = await scale.innerText();
  const worst = page.getByRole('list', { name: 'Worst queries' }).getByRole('button').first();
  const [, expanded] = await numbersIn(worst);
  await worst.click();
  await expect(captionOf(editor)).toContainText(`Node ${expanded} of ${expanded}`);

  await editor.row('back').click();
  await editor.press('Delete');
  await editor.tab('Pathfinding').click();
  await expect(page.getByText('The navmesh has changed since')).toBeVisible();
  await editor.button('Sample again').click();
  const [before] = await numbersIn(editor.figure('Waste before'));
  expect((await numbersIn(editor.figure('Mean waste')))[0]).toBeLessThan(0.8 * before);
  expect(await scale.innerText()).toBe(firstScale);
  await editor.choose('Algorithm', 'Dijkstra');
  await expect(page.getByText('The method has changed since')).toBeVisible();
});

test('the lab passes an accessibility scan with everything unfolded', async ({ editor, page }) => {
  const pathTest = { id: 'across', kind: 'path-test', from: START, to: GOAL, maxLength: 5 };
  await editor.openLevel([...WALLED, crate('crate', [10, 0, 10]), pathTest], SMALL_POLYGONS);
  await ask(editor);
  await editor.button('Compare').click();
  const folded = page.locator('.fold [aria-expanded=false]');
  while ((await folded.count()) > 0) await folded.first().click();
  await editor.field('Use the queue').check();
  await editor.button('Sample the level').click();
  await editor.figure('Mean waste').waitFor();
  await expectAccessible(page, 'the lab');
});

test('a search with one node open at a time has one row in its open list', async ({ editor, page }) => {
  await editor.openLevel([slab('floor', 6, 6, [6, 0, 6])]);
  await ask(editor, [5, 0, 5], [7, 0, 7]);
  await editor.button('Open list').click();
  await expect(page.locator('.plot-title')).toHaveText('Frontier, up to 1 node');
  await expect(page.locator('.open-list tbody tr')).toHaveCount(1);
});
