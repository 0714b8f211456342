// A designer's session on the town, step by step. Each step waits until what it asked for has happened.
import { existsSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Editor } from '../../e2e/support/editor.ts';
import { untilIdle } from '../browser-editor.ts';
import { onGround, TOWN_LEVEL } from './town-level.ts';

type Step = (editor: Editor) => Promise<unknown>;

/** On the first lane, which the level's bookmark looks down at. */
const [WEST, MIDDLE, EAST] = [14, 20, 40].map((x) => onGround(x, 27));
const PATIENCE_MS = 600_000;

/** Fails unless `act` adds or takes back a step of the history. */
function editing(act: Step): Step {
  const stepsDone = ({ page }: Editor): Promise<number> =>
    page.evaluate(() => (window as any).navwright.stepsDone());
  return async (editor) => {
    const before = await stepsDone(editor);
    await act(editor);
    if ((await stepsDone(editor)) === before) throw new Error('The edit changed nothing.');
  };
}

function shown({ page }: Editor, testId: string, text: string | RegExp): Promise<void> {
  return page.getByTestId(testId).filter({ hasText: text }).waitFor();
}

/** Takes in the rebake, the routes and the autosave that follow a step. */
export async function settle(editor: Editor): Promise<void> {
  await editor.page.locator('[data-status=current]').waitFor();
  await untilIdle(editor);
}

export const SESSION: Readonly<Record<string, Step>> = {
  async 'open and bake'(editor) {
    editor.page.setDefaultTimeout(PATIENCE_MS);
    await editor.button('Open a level or a model…').click();
    await editor.pick(TOWN_LEVEL);
  },
  'place a crate': editing(async (editor) => {
    await editor.press('C');
    // As a hand does it. `click` sends its three events at once, and they would make one task.
    await editor.hover(MIDDLE);
    await editor.page.mouse.down();
    await editor.page.mouse.up();
    await editor.press('Escape');
  }),
  'drag it': editing((editor) => editor.drag(onGround(MIDDLE[0], MIDDLE[2], 0.5), onGround(24, 29))),
  async search(editor) {
    await editor.press('T');
    await editor.click(WEST);
    await editor.click(EAST);
    await shown(editor, 'replay-caption', /\d/);
    await editor.press('Escape');
  },
  async 'start a run'(editor) {
    await editor.press('F6');
    await shown(editor, 'run-status', 'Paused');
  },
  async 'step and play it'(editor) {
    await editor.press('F6');
    await shown(editor, 'run-time', '0.05');
    await editor.press('F5');
    await shown(editor, 'run-time', /^[1-9]/);
    await editor.press('F5');
  },
  'stop it': (editor) => editor.press('Shift+F5'),
  async save(editor) {
    await editor.press('Control+S');
    await editor.page.waitForFunction(() => !document.title.includes('•'));
  },
  async export(editor) {
    await editor.press('Control+E');
    await editor.pick('town.navpack');
    await expect.poll(() => existsSync(editor.path('town.navpack')), { timeout: PATIENCE_MS }).toBe(true);
  },
  'select all': (editor) => editor.press('Control+A'),
  'delete all': editing((editor) => editor.press('Delete')),
  'undo that': editing((editor) => editor.press('Control+Z')),
  async 'copy all'(editor) {
    await editor.press('Control+C');
    await editor.page.getByRole('status').filter({ hasText: 'Copied' }).waitFor();
  },
  'paste them': editing(async (editor) => {
    await editor.press('Control+V');
    await editor.page.waitForFunction(() => (window as any).navwright.level().objects.length > 20_000);
  }),
};
