import type { Editor, Point } from './support/editor.ts';
import { block, crate, FLOOR, slab, waypoint } from './support/scenes.ts';
import { expect, onlyInBrowser, test } from './support/test.ts';

const legend = (editor: Editor, part: string) =>
  editor.page.getByRole('group', { name: part, exact: true }).getByRole('list', { name: 'Legend' });

async function hueAt(editor: Editor, point: Point) {
  const { red, green, blue } = await editor.colorAt(point);
  if (red > green + 10 && blue > green) return 'pink';
  if (red > blue + 50) return 'amber';
  return green > red + 30 ? 'teal' : 'other';
}

test('the brush paints cells a stroke at a time, and the path on the grid follows', async ({ editor }) => {
  await editor.openLevel([FLOOR]);
  await editor.press('7', 'T');
  await editor.choose('Graph', 'The grid');
  await editor.click([-6, 0, 0]);
  await editor.click([6, 0, 0]);
  await expect(editor.figure('Length')).toHaveText(/^1(1\.9|2\.0)\d m$/);

  await editor.tab('Graphs').click();
  await expect(editor.figure('Cells of 1 m')).toHaveText('361');
  await expect(editor.figure('Clusters')).toHaveText('4');
  await expect(editor.figure('Portals')).toHaveText('6');
  await editor.button('Block cells').click();
  await editor.hover([0, 0, 5]);
  await expect(editor.page.getByText(/Paint cells blocked: 9 cells/)).toBeVisible();
  await editor.press('Shift+BracketLeft', 'Shift+BracketLeft');
  await expect(editor.page.getByText(/Paint cells blocked: 1 cell\./)).toBeVisible();

  const painted = (text: string) => expect(legend(editor, 'Grid')).toContainText(text);
  const takeBack = async () => {
    await painted('19 blocked');
    await expect(editor.figure('Zones')).toHaveText('2');
    await editor.press('Escape');
  };
  await editor.drag([0, 0, -9], [0, 0, 9], { meanwhile: takeBack });
  await expect(editor.figure('Zones')).toHaveText('1');
  expect(await editor.objects('grid-paint')).toEqual([]);

  await editor.drag([0, 0, -9], [0, 0, 6]);
  await painted('16 blocked');
  await editor.button('Make costly').click();
  await editor.type('Brush size', '3');
  await editor.type('Brush cost', '5');
  await editor.drag([-5, 0, -6], [3, 0, -6]);
  await painted('13 blocked33 costly');
  await editor.hover([7, 0, 7]);
  await expect.poll(() => hueAt(editor, [-3.3, 0, -6.3])).toBe('amber');
  expect(await hueAt(editor, [0.25, 0, -2.75])).toBe('pink');
  expect(await hueAt(editor, [-7.25, 0, -8.25])).toBe('teal');
  await editor.press('Control+Z');
  await painted('16 blocked0 costly');

  await editor.tab('Pathfinding').click();
  await expect(editor.figure('Length')).toHaveText(/^(19|20)\.\d\d m$/);
  await expect.poll(() => hueAt(editor, [0.25, 0, -2.75])).toBe('pink');
  await editor.menu('Level', 'Grid', 'Paint the grid');
  await painted('16 blocked');
  await editor.holding('Shift', () => editor.drag([0, 0, -9], [0, 0, 6]));
  await expect.poll(() => editor.objects('grid-paint')).toEqual([]);
  await editor.tab('Pathfinding').click();
  await expect(editor.figure('Length')).toHaveText(/^1(1\.9|2\.0)\d m$/);
});

test('storeys are painted apart, and a grid that is too large says what to do', async ({ editor, page }) => {
  const volume = { id: 'hall', kind: 'nav-volume', position: [0, 0, 0], size: [20, 10, 20] };
  await editor.openLevel([FLOOR, slab('upper', 10, 10, [0, 4, 0]), volume]);
  await editor.press('7', 'Alt+B');
  await expect(editor.figure('Storeys')).toHaveText('2');
  await editor.click([2, 4, 2]);
  await expect(legend(editor, 'Grid')).toContainText('9 blocked');
  await editor.hover([8, 0, 8]);
  await expect.poll(() => hueAt(editor, [2.25, 4, 2.25])).toBe('pink');
  await editor.press('K');
  while ((await hueAt(editor, [2.25, 0, 2.25])) === 'pink') await editor.press('Shift+PageDown');
  await editor.click([-2, 0, -2]);
  await expect(legend(editor, 'Grid')).toContainText('18 blocked');
  const [{ strips }] = await editor.objects('grid-paint');
  expect(strips.map(([from]: Point[]) => Math.round(from[1]))).toEqual([0, 0, 0, 4, 4, 4]);

  await editor.row('hall').click();
  await editor.type('Cell size', '0.01');
  await expect(page.getByRole('group', { name: 'Grid', exact: true })).toContainText(
    /more than 2,200,000 cells of 0\.01 m\. Give the nav volume "hall"/,
  );
  await editor.type('Cell size', '2');
  await expect(editor.figure('Cells of 2 m')).toHaveText('106');
});

test('waypoints are connected by hand, and one with no way on foot is a problem', async ({
  editor,
  page,
}) => {
  const [a, b, c, d, far] = [
    [-6, 0, -6],
    [6, 0, -6],
    [-6, 0, 6],
    [6, 0, 6],
    [15, 0, 0],
  ];
  await editor.openLevel([
    FLOOR,
    slab('island', 4, 4, [15, 0, 0]),
    block('wall', [0, 0, -5], [0.5, 1, 10]),
    crate('box', [0, 0, 6]),
    ...Object.entries({ a, b, c, d, far }).map(([id, position]) => waypoint(id, position, { range: 13 })),
  ]);
  const connections = legend(editor, 'Waypoint graph');
  const join = async (from: Point, to: Point) =>
    editor.drag(await editor.pinAt(from), await editor.pinAt(to));
  await editor.press('Alt+C');
  await expect(connections).toContainText('3 automatic0 by hand1 shut by a blocker');
  await expect(editor.figure('Networks')).toHaveText('3');

  await join(a, b);
  await expect(connections).toContainText('1 by hand');
  await expect(editor.figure('Networks')).toHaveText('2');
  await join(b, a);
  await expect(connections).toContainText('0 by hand');
  expect(await editor.object('a')).not.toHaveProperty('connections');
  await editor.click(await editor.pinAt(a));
  await editor.click(await editor.pinAt(b));
  await join(d, far);
  await expect(connections).toContainText('1 by hand1 shut by a blocker1 with no way on foot');

  await editor.row('far').click();
  const partners = page.getByRole('list', { name: 'Connected by hand' });
  await expect(partners).toHaveText(/^d\s*No way on foot$/);

  await editor.tab(/^Problems/).click();
  await expect(page.getByText(/d is connected by hand to far, but there is no way there/)).toBeVisible();
  await editor.button('Disconnect it from far').click();
  await expect(partners.getByRole('listitem')).toHaveCount(0);

  await editor.row('b').click();
  await editor.choose('Connect to', 'c');
  await expect(partners.getByRole('listitem')).toHaveText([/^a/, /^c/]);
  await editor.button('Disconnect a').click();
  expect((await editor.objects('waypoint')).map((each) => each.connections)).toEqual([
    undefined,
    ['c'],
    undefined,
    undefined,
    undefined,
  ]);
});

const MAP = ['type octile', 'height 4', 'width 6', 'map', '..@...', '..@.@.', '..@.@.', '....@.', ''].join(
  '\n',
);
const SCENARIOS = [
  'version 1',
  '0\tmaps/yard.map\t6\t4\t0\t0\t5\t3\t13.41421356',
  '0\tmaps/yard.map\t6\t4\t0\t0\t1\t0\t2',
  '',
].join('\n');

test('a scenario file opens with its map, and each scenario is a click from its replay', async ({
  editor,
  page,
}) => {
  editor.write('yard.map', MAP);
  editor.write('trials.scen', SCENARIOS);
  editor.write('lost.scen', SCENARIOS.replaceAll('yard', 'lost'));
  await editor.start('trials.scen');
  const scenarios = page.getByRole('group', { name: 'Scenarios', exact: true });
  const rows = page.getByRole('group', { name: 'Scenario list' }).getByRole('button');
  await expect(rows).toHaveText(['1 13.41 m 13.41 m', '2 2.00 m 1.00 m']);
  await expect(scenarios).toContainText('1 of 2 lengths as published');
  expect(await editor.pose()).toMatchObject({ pitch: 90, orthographic: true });
  await rows.first().click();
  await expect(editor.figure('Length')).toHaveText('13.41 m');

  await editor.button('Close the scenarios').click();
  await editor.tab('Graphs').click();
  await expect(editor.figure('Cells of 1 m')).toHaveText('18');
  await editor.button('Block cells').click();
  await editor.click([5, 0, 2]);
  await editor.press('Control+O');
  await editor.pick('trials.scen');
  await expect(rows.first()).toHaveText('1 13.41 m no path');

  await editor.press('Control+Z', 'Control+O');
  await editor.pick('lost.scen');
  await expect(page.getByText(/lost\.scen.*its map lost\.map is not beside it/)).toBeVisible();
  await expect(rows.first()).toHaveText('1 13.41 m 13.41 m');
});

test('a dropped map becomes the level, with the lab on its grid and nothing to mend', async ({
  editor,
  page,
}) => {
  onlyInBrowser();
  await editor.openLevel([FLOOR]);
  const drop = async (name: string, text: string) => {
    const dataTransfer = await page.evaluateHandle(
      ([fileName, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], fileName));
        return transfer;
      },
      [name, text],
    );
    await page.locator('.viewport-surface').dispatchEvent('drop', { dataTransfer });
  };
  await drop('yard.map', MAP);
  await expect(page).toHaveTitle(/^yard/);
  await expect(editor.field('Graph')).toHaveValue('grid');
  expect((await editor.level()).settings.geometry).toMatchObject([{ asNavmesh: true }]);
  await editor.baked();
  await drop('yard.map.scen', SCENARIOS);
  await expect(page.getByRole('group', { name: 'Scenario list' })).toContainText('13.41 m');
  await expect(editor.tab('Problems')).toBeVisible();

  await editor.press('Control+O');
  await editor.pick('level.navlevel');
  await expect(page).toHaveTitle(/^level/);
  await editor.tab('Pathfinding').click();
  await expect(editor.field('Graph')).toHaveValue('mesh');
});
