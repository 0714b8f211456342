// Every picture of the manual, taken from the real editor by `npm run screenshots`.
import type { Editor } from '../e2e/support/editor.ts';
import { PlayTest } from '../e2e/support/play-test.ts';
import { Run } from '../e2e/support/playing.ts';
import { Scripts } from '../e2e/support/scripts.ts';
import { ask } from '../e2e/support/search-lab.ts';
import { expect } from '../e2e/support/test.ts';
import { lookAway, open, picture } from './picture.ts';

const OUTPOST = 'samples/outpost.navlevel';
const MAZE = 'samples/maze.navlevel';
const YARD = 'example-game/yard.navlevel';

async function watch(editor: Editor, id: string, seconds: number): Promise<void> {
  const run = new Run(editor);
  await run.begin();
  await run.runTo(seconds);
  await editor.choose('Speed of play', '1×');
  await editor.field('Speed of play').blur();
  await editor.tab('Play').click();
  await run.lane(id).getByRole('button').first().click();
}

picture('editor', async (editor) => {
  await open(editor, OUTPOST, {
    view: { target: [24, 1, 3], yaw: 58, pitch: 30, distance: 30 },
    preferences: { bottomHeight: 200, showRoutes: false, showCones: false },
  });
  const simulated = JSON.parse(editor.runCli('simulate', 'outpost.navlevel', '--seconds', '120', '--json'));
  const breach = simulated.events.find(
    ({ type, object }: any) => type === 'exploded' && object === 'powder-keg',
  );
  await watch(editor, 'east-sentry-1', Math.round(20 * breach.time + 5) / 20);
  await lookAway(editor);
});

picture('play-test', async (editor) => {
  await open(editor, OUTPOST);
  const game = new PlayTest(editor);
  await editor.choose('Speed of play', '0.05×');
  await editor.press('Shift+F7');
  await game.isPlaying();
  await game.pause();
  await game.step(40 - (await game.place()).tick);
  await game.walkTo([-25, 0, 9]);
  await game.walkTo([-24.4, 0, 12.8]);
  await game.aimAt([-23, 1.3, 12.8]);
  await editor.press('e');
  await game.step(2);
  await game.walkTo([-16, 0, 12.8]);
  await game.aimAt([-9, 0.9, 12.6]);
  await game.step(20);
});

picture('search-lab', async (editor) => {
  await open(editor, MAZE, { view: { target: [0, 0, 0], yaw: 90, pitch: 80, distance: 46 } });
  await ask(editor, [-13.2, 0, 0.4], [10.8, 0, 0.4]);
  await editor.button('Compare').click();
  await editor.choose('Algorithm', 'A*');
  await editor.choose('Heuristic', 'Landmarks (what games use)');
  await expect(editor.page.locator('[data-run=B]')).not.toContainText('…');
  await lookAway(editor);
});

picture('probe', async (editor) => {
  await open(editor, YARD, { view: { target: [5, 1, 0], yaw: 35, pitch: 35, distance: 20 } });
  await editor.tab('Probe').click();
  await editor.click([9, 0, 3]);
  await editor.click([4, 2.8, 0]);
  await expect(editor.page.getByTestId('finding')).toContainText('this agent climbs');
  await lookAway(editor);
});

picture('brain-editor', async (editor) => {
  await open(editor, OUTPOST, {
    view: { target: [25, 2.5, 2], yaw: 58, pitch: 30, distance: 16 },
    preferences: { bottomHeight: 480, showRoutes: false, showStates: false },
  });
  await watch(editor, 'east-sentry-1', 40);
  await editor.press('Shift+N');
  await lookAway(editor);
});

picture('script-editor', async (editor) => {
  await open(editor, YARD, {
    view: { target: [0, 0, 0], yaw: 10, pitch: 35, distance: 24 },
    preferences: { bottomHeight: 520 },
  });
  await editor.menu('Level', 'Scripts', 'New level flow');
  await new Scripts(editor).code.click();
  await editor.button('Reference').click();
  await lookAway(editor);
});

// Steps 3 to 5 of docs/tutorial.md. The yard's own triangles stand in for the export from Blender.
picture('tutorial', async (editor) => {
  await open(editor, YARD);
  editor.runCli('bake', 'yard.navlevel', '--format', 'collision', '-o', 'level.obj');
  await editor.click([-3, 0, 9]);
  await editor.press('Control+A', 'Delete', 'Control+I');
  await editor.pick('level.obj');
  await editor.button('Import').click();
  await editor.baked();

  await editor.press('Shift+P');
  for (const [x, z] of [
    [-2, -7],
    [9, -4],
    [9, 7],
    [-10, 4],
  ])
    await editor.click([x, 0, z]);
  await editor.press('Enter');
  await editor.button('AI').click();
  await editor.button('Guard').click();
  await editor.click([-2, 0, -3]);
  await editor.press('Escape');
  await editor.page.getByRole('combobox', { name: 'Group', exact: true }).selectOption({ index: 1 });
  await editor.press('P');
  await editor.click([-13, 0, -7]);
  await editor.type('Add to Tags', 'start');
  await editor.click([13, 0, 8]);
  await editor.type('Add to Tags', 'goal');
  await editor.press('Escape');

  await watch(editor, (await editor.objects('npc'))[0].id, 14);
  await editor.hover([1, 0, 0]);
  await editor.page.mouse.wheel(0, -150);
  await lookAway(editor);
});
