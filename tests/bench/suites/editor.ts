import type { Editor } from '../../e2e/support/editor.ts';
import { threadClock, type ThreadTime, untilIdle, withEditor } from '../browser-editor.ts';
import { type Figure, median, type Suite } from '../suite.ts';

const MARKERS = 10_000;
const FEW_MARKERS = 100;
const SPACING_M = 2.5;
const ROUNDS = 11;
const FRAME_MS = 16;
/** Long enough for the routes and the checks to follow an edit. */
const BEFORE_AUTOSAVE_MS = 450;
const IDLE_MS = 3000;

export const editorSuite: Suite = {
  name: 'editor',
  title: `The editor in Chromium with ${MARKERS.toLocaleString('en-US')} markers, median of ${ROUNDS}`,
  async run() {
    const fewCalls = await withEditor(async (editor) => (await openMarkers(editor, FEW_MARKERS)).drawCalls);
    return withEditor((editor) => measureMarkers(editor, fewCalls));
  },
};

/** Rows of a hundred: eighty waypoints in eight patrols, fifteen NPCs and five crates. */
function markerLevel(count: number): object[] {
  const side = 100 * SPACING_M;
  const objects: object[] = [
    { id: 'floor', kind: 'block', position: [side / 2, -1, side / 2], size: [side + 10, 1, side + 10] },
  ];
  for (let index = 0; index < count; index++) {
    const column = index % 100;
    const position = [column * SPACING_M, 0, Math.floor(index / 100) * SPACING_M];
    if (column < 80) objects.push({ id: `marker-${index}`, kind: 'waypoint', position });
    else if (column < 95) objects.push({ id: `marker-${index}`, kind: 'npc', position });
    else objects.push({ id: `marker-${index}`, kind: 'destructible', position });
    if (column < 80 && column % 10 === 9) {
      const waypoints = Array.from({ length: 10 }, (_, back) => `marker-${index - back}`);
      objects.push({ id: `group-${index}`, kind: 'group', waypoints, mode: 'once' });
    }
  }
  return objects;
}

async function openMarkers(editor: Editor, count: number): Promise<{ drawCalls: number }> {
  editor.writeLevel('level.navlevel', markerLevel(count));
  await editor.start('level.navlevel');
  await editor.page.locator('[data-status=current]').waitFor({ timeout: 120_000 });
  await untilIdle(editor);
  return editor.rendering();
}

async function measureMarkers(editor: Editor, fewCalls: number): Promise<Figure[]> {
  const { drawCalls } = await openMarkers(editor, MARKERS);
  const { frames } = await editor.rendering();
  await editor.page.waitForTimeout(IDLE_MS);
  const idleFrames = (await editor.rendering()).frames - frames;

  const clock = await threadClock(editor);
  const afterwards: number[] = [];
  const timeOf = async (act: () => Promise<unknown>): Promise<ThreadTime> => {
    const framesBefore = (await editor.rendering()).frames;
    const before = await clock();
    await act();
    await editor.page.waitForTimeout(BEFORE_AUTOSAVE_MS);
    while ((await editor.rendering()).frames === framesBefore) await editor.page.waitForTimeout(100);
    const shown = await clock();
    await untilIdle(editor);
    afterwards.push((await clock()).script - shown.script);
    return { script: shown.script - before.script, all: shown.all - before.all };
  };
  const times = {
    pick: [] as ThreadTime[],
    select: [] as ThreadTime[],
    edit: [] as ThreadTime[],
    undo: [] as ThreadTime[],
  };
  for (let round = 0; round < ROUNDS; round++) {
    const { x, y } = await editor.pinAt([(10 + 5 * round) * SPACING_M, 0, (90 - 7 * round) * SPACING_M]);
    times.pick.push(await timeOf(() => editor.hover({ x, y })));
    times.select.push(await timeOf(() => editor.click({ x, y })));
    const committed = await editor.page.title();
    times.edit.push(await timeOf(() => editor.press('ArrowRight')));
    if ((await editor.page.title()) === committed) throw new Error('The nudge changed nothing.');
    times.undo.push(await timeOf(() => editor.press('Control+Z')));
  }

  const figuresOf = (name: string, spent: readonly ThreadTime[], atMost?: number): Figure[] => [
    { name: `${name}: script`, value: median(spent.map((time) => time.script)), unit: 'ms', atMost },
    { name: `${name}: with layout and paint`, value: median(spent.map((time) => time.all)), unit: 'ms' },
  ];
  return [
    { name: `Draw calls with ${FEW_MARKERS} markers`, value: fewCalls, unit: '' },
    { name: 'Draw calls with all of them', value: drawCalls, unit: '', atMost: fewCalls },
    { name: `Frames in ${IDLE_MS / 1000} idle seconds`, value: idleFrames, unit: '', atMost: 0 },
    ...figuresOf('Picking under the cursor', times.pick, FRAME_MS),
    ...figuresOf('Selecting by a click', times.select),
    ...figuresOf('One edit', times.edit, FRAME_MS),
    ...figuresOf('One undo', times.undo, FRAME_MS),
    { name: 'Later work, mostly the autosave, at worst', value: Math.max(...afterwards), unit: 'ms' },
  ];
}
