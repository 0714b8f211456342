import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator } from '@playwright/test';
import type { Editor, Point } from './support/editor.ts';
import { Run } from './support/playing.ts';
import { block, crate, slab, waypoint } from './support/scenes.ts';
import { expect, test } from './support/test.ts';

const START = [-6, 0, -9];
const GOAL = [6, 0, -9];
const FLOOR = slab('floor', 30, 30);
const WALLED = [FLOOR, block('wall', [0, 0, -4.5], [0.5, 0.8, 21])];
const SMALL_POLYGONS = { bake: { tileSize: 24 } };

const numbersIn = async (locator: Locator) =>
  Array.from((await locator.innerText()).replaceAll(',', '').matchAll(/\d+(\.\d+)?/g), ([text]) =>
    Number(text),
  );
const lengthOf = async (editor: Editor) => (await numbersIn(editor.figure('Length')))[0];
const captionOf = (editor: Editor) => editor.page.getByTestId('replay-caption');

async function ask(editor: Editor, from: Point = START, to: Point = GOAL) {
  await editor.press('T');
  await editor.click(from);
  await editor.click(to);
  await expect(editor.figure('Search time')).toHaveText(/s$/);
}

async function exported(editor: Editor, item: string, name: string) {
  await editor.button('Export results').click();
  await editor.menu(item);
  await editor.pick(name);
  await editor.notice(`Exported ${name}`);
  return readFileSync(editor.path(name), 'utf8');
}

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

test('blockers and scores steer the path, and leave the level alone', async ({ editor, page }) => {
  await editor.openLevel(
    [
      FLOOR,
      block('north', [0, 0, -13], [0.5, 0.8, 4]),
      block('south', [0, 0, -0.5], [0.5, 0.8, 13]),
      {
        id: 'door',
        name: 'North door',
        kind: 'destructible',
        prefab: 'wall',
        position: [0, 0, -9],
        size: [0.5, 1, 4],
      },
    ],
    SMALL_POLYGONS,
  );
  await ask(editor);
  const round = await lengthOf(editor);
  expect(round).toBeGreaterThan(30);

  await editor.click([0, 1, -9]);
  await expect.poll(() => lengthOf(editor)).toBeLessThan(12.5);
  await expect(editor.marks('search')).toContainText('opened');
  await editor.button('Blockers').click();
  await editor.field('North door blocks the way').check();
  await expect.poll(() => lengthOf(editor)).toBe(round);
  await editor.field('North door blocks the way').uncheck();
  await expect.poll(() => lengthOf(editor)).toBeLessThan(12.5);

  await expect(captionOf(editor)).toContainText(/path 12\.\d\d m · cost/);

  await editor.button('Scores').click();
  await editor.button('Paint scores').click();
  await editor.type('Strength', '20');
  await editor.type('Fades in', '2');
  await editor.click([-1.5, 0, -9]);
  await expect.poll(() => lengthOf(editor)).toBeGreaterThan(30);
  await editor.holding('Shift', () => editor.drag([9, 0, 10], [9, 0, -4]));
  const { red, blue } = await editor.colorAt([9.3, 0, 9.5]);
  expect(blue).toBeGreaterThan(red + 60);
  await editor.button('Fade the scores by a second').click();
  await expect(page.getByRole('group', { name: 'Scores' })).toContainText('5 scores');
  await editor.button('Let them fade').click();
  await expect.poll(() => lengthOf(editor)).toBeLessThan(12.5);
  await expect(editor.button('Clear the scores')).toBeDisabled();
  await expect(page).not.toHaveTitle(/•/);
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

test('a query saved as a test fails once the level breaks it, here and in check', async ({
  editor,
  page,
}) => {
  await editor.openLevel(WALLED, SMALL_POLYGONS);
  await ask(editor);
  const length = await lengthOf(editor);
  await editor.button('Tests').click();
  await editor.button('Save the query as a test').click();
  const tests = page.getByRole('group', { name: 'Tests', exact: true });
  await expect(tests).toContainText('1 of 1 pass');
  await editor.type('Name', '=Round, the "wall"');
  expect((await editor.save()).objects.at(-1)).toMatchObject({
    kind: 'path-test',
    maxLength: Math.ceil(1.1 * length),
  });
  editor.runCli('check', 'level.navlevel');

  await editor.type('Max length', '20');
  await expect(tests).toContainText(
    `fails: the path is ${length.toFixed(2)} m long, over its budget of 20 m.`,
  );
  expect(await exported(editor, 'Export the test results as CSV…', 'tests.csv')).toContain(
    `,"'=Round, the ""wall""",fail,found,found,`,
  );
  await editor.save();
  expect(() => editor.runCli('check', 'level.navlevel')).toThrow(expect.objectContaining({ status: 1 }));

  await editor.tab(/^Problems/).click();
  await editor.button('Accept the new result').click();
  await expect(tests).toContainText('1 of 1 pass');
  await editor.button('Clear the path').click();
  await tests.getByRole('button', { name: /Round/ }).click();
  await expect.poll(() => lengthOf(editor)).toBeCloseTo(length, 1);
});

test('a waypoint graph is searched, and a test keeps its opened gate by reference', async ({
  editor,
  page,
}) => {
  const stops = [-4, 4].flatMap((x) =>
    [-9, 0, 9].map((z) => waypoint(`at${x}_${z}`, [x, 0, z], { range: 10 })),
  );
  const gate = { id: 'gate', name: 'South gate', kind: 'gate', position: [0, 0, 10.5], size: [0.5, 1, 9] };
  await editor.openLevel([...WALLED, gate, ...stops]);
  await editor.tab('Pathfinding').click();
  await editor.button('Compare').click();
  await editor.button('Remove search B').click();
  await editor.choose('Graph', 'The waypoint graph');
  await editor.press('T');
  await editor.click([-9, 0, -9]);
  await editor.click([9, 0, -9]);
  await expect(page.getByText('the waypoint graph does not join the ends')).toBeVisible();
  await editor.button('Blockers').click();
  await editor.field('South gate blocks the way').uncheck();
  // On each side to the nearest waypoint and down the wall, and once across.
  await expect.poll(() => lengthOf(editor)).toBeCloseTo(2 * (5 + 18) + 8, 0);

  await editor.button('Tests').click();
  await editor.button('Save the query as a test').click();
  const tests = page.getByRole('group', { name: 'Tests', exact: true });
  await expect(tests).toContainText('1 of 1 pass');
  await editor.page.getByRole('combobox', { name: 'Heuristic' }).last().selectOption({ label: 'Default' });
  await editor.button('Take South gate out of Opened').click();
  await expect(tests).toContainText('the status is unreachable, not found');
  await editor.choose('Add to Opened', 'South gate');
  await expect(tests).toContainText('1 of 1 pass');
  await editor.row('South gate').click();
  await editor.press('Delete');
  const [{ opened = [], heuristic }] = await editor.objects('path-test');
  expect([opened, heuristic]).toEqual([[], undefined]);
});

test('the ground beside a gate is hatched while a run has it closed', async ({ editor }) => {
  await editor.openLevel(
    [
      FLOOR,
      { id: 'gate', kind: 'gate', position: [0, 0, 0], size: [6, 0.6, 0.3] },
      { id: 'clock', kind: 'timer', position: [-12, 0, -12], seconds: 1 },
      { id: 'wire', kind: 'wire', source: 'clock', on: 'timer', do: 'open', target: 'gate' },
    ],
    { agents: [{ id: 'wide', radius: 2, height: 1.8, climb: 0.4, slope: 45 }] },
  );
  // Of two pixels that are four apart, one is on a stripe.
  const isHatched = async () => {
    const { x, y } = await editor.spot([0, 0, 1.3]);
    for (const along of [0, 4]) {
      const { red, green } = await editor.colorAt({ x: x + along, y });
      if (red > green + 15) return true;
    }
    return false;
  };
  const run = new Run(editor);
  await run.begin();
  await expect.poll(isHatched).toBe(true);
  await run.runTo(2);
  await expect.poll(isHatched).toBe(false);
  await run.scrubTo(0.5);
  await expect.poll(isHatched).toBe(true);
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
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
});
