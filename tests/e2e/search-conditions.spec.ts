import type { Editor } from './support/editor.ts';
import { Run } from './support/playing.ts';
import { block, waypoint } from './support/scenes.ts';
import { ask, captionOf, exported, FLOOR, numbersIn, SMALL_POLYGONS, WALLED } from './support/search-lab.ts';
import { expect, test } from './support/test.ts';

const lengthOf = async (editor: Editor) => (await numbersIn(editor.figure('Length')))[0];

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
