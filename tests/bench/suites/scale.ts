import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dropDrawCalls } from '../../e2e/support/busy-level.ts';
import type { Editor } from '../../e2e/support/editor.ts';
import { withEditor } from '../browser-editor.ts';
import { SESSION, settle } from '../scale/session.ts';
import { type Cost, STAGES } from '../scale/stages.ts';
import { LARGE_TOWN, USUAL_TOWN, writeTownLevel } from '../scale/town-level.ts';
import { type Figure, inFreshProcess, type Suite } from '../suite.ts';
import { uiTasksDuring } from '../ui-tasks.ts';

const MOST_GROWTH = 12;
const MOST_BAKE_MEGABYTES = 2048;
const LONGEST_TASK_MS = 100;

export const scaleSuite: Suite = {
  name: 'scale',
  title: 'The town with 10,000 objects, against a tenth of it',
  trials: {
    compare,
    usual: async () => writeTownLevel('.', USUAL_TOWN),
    large: async () => writeTownLevel('.', LARGE_TOWN),
    ...STAGES,
  },
  // On Linux a child's peak memory starts at its parent's size, so the parent has to be a small one.
  run: async () => [...inFreshProcess<Figure[]>(scaleSuite, 'compare'), ...(await withEditor(measureStalls))],
};

function costsOf(town: 'usual' | 'large'): Cost[] {
  const folder = mkdtempSync(join(tmpdir(), 'navwright-bench-'));
  try {
    inFreshProcess(scaleSuite, town, folder);
    return Object.keys(STAGES).map((stage) => inFreshProcess<Cost>(scaleSuite, stage, folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function growth(name: string, usual: number, large: number, unit: string): Figure[] {
  return [
    { name, value: large, unit },
    { name: '  against the usual town', value: large / usual, unit: '×', atMost: MOST_GROWTH },
  ];
}

async function compare(): Promise<Figure[]> {
  const [usual, large] = [costsOf('usual'), costsOf('large')];
  const stages = Object.keys(STAGES);
  const { peakMegabytes } = large[stages.indexOf('bake')];
  return [
    ...large.flatMap(({ ms }, index) =>
      Object.keys(ms).flatMap((name) => growth(name, usual[index].ms[name], ms[name], 'ms')),
    ),
    ...stages.flatMap((stage, index) =>
      growth(`Memory to ${stage}`, usual[index].megabytes, large[index].megabytes, 'MB'),
    ),
    {
      name: 'Peak of the whole process in the bake',
      value: peakMegabytes,
      unit: 'MB',
      atMost: MOST_BAKE_MEGABYTES,
    },
  ];
}

async function measureStalls(editor: Editor): Promise<Figure[]> {
  inFreshProcess(scaleSuite, 'large', editor.folder);
  await editor.page.addInitScript(dropDrawCalls);
  await editor.start();
  const figures: Figure[] = [];
  for (const [name, step] of Object.entries(SESSION)) {
    const [{ tdur = NaN }] = await uiTasksDuring(editor, async () => {
      await step(editor);
      await settle(editor);
    });
    figures.push({
      name: `Longest UI task: ${name}`,
      value: tdur / 1000,
      unit: 'ms',
      atMost: LONGEST_TASK_MS,
    });
  }
  return figures;
}
