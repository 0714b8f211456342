import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Editor } from '../../e2e/support/editor.ts';
import { threadClock, withEditor } from '../browser-editor.ts';
import { type Figure, median, millisecondsOf, type Suite } from '../suite.ts';

const ROUNDS = 5;
const CLI = resolve('dist/cli/navwright.js');
const SAMPLE = resolve('resources/samples/outpost.navlevel');

export const startSuite: Suite = {
  name: 'start',
  title: `Starting with the Outpost sample, median of ${ROUNDS}`,
  run: async () => [...commandLineFigures(), ...(await editorFigures())],
};

function commandLineFigures(): Figure[] {
  const cwd = mkdtempSync(join(tmpdir(), 'navwright-bench-'));
  const figureOf = (name: string, ...words: string[]): Figure => {
    const run = (): unknown => execFileSync(process.execPath, words, { cwd });
    return { name, value: median(Array.from({ length: ROUNDS }, () => millisecondsOf(run))), unit: 'ms' };
  };
  try {
    return [
      figureOf('Node, doing nothing', '-e', '0'),
      figureOf('navwright --version', CLI, '--version'),
      figureOf('navwright info, of the level', CLI, 'info', SAMPLE),
      figureOf('navwright bake', CLI, 'bake', SAMPLE, '-o', 'a.navpack'),
      figureOf('navwright path, in its pack', CLI, 'path', 'a.navpack', '--from', '17,0,6', '--to', '29,0,6'),
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Notes when the workspace is first in the page, and when its bake is first current. */
function watchStart(): void {
  const times: Record<string, number> = {};
  Object.assign(window, { times });
  new MutationObserver(() => {
    if (document.querySelector('.workspace')) times.shown ??= performance.now();
    if (document.querySelector('[data-status=current]')) times.baked ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-status'] });
}

async function startOnce(editor: Editor): Promise<Record<'shown' | 'baked' | 'busy', number>> {
  editor.write('level.navlevel', readFileSync(SAMPLE));
  await editor.page.addInitScript(watchStart);
  const clock = await threadClock(editor);
  await editor.start('level.navlevel');
  await editor.page.waitForFunction(() => (window as any).times.baked, undefined, { polling: 50 });
  const { all: busy } = await clock();
  return { ...(await editor.page.evaluate(() => (window as any).times)), busy };
}

async function editorFigures(): Promise<Figure[]> {
  const starts: Awaited<ReturnType<typeof startOnce>>[] = [];
  for (let round = 0; round < ROUNDS; round++) starts.push(await withEditor(startOnce));
  return [
    {
      name: 'Editor: until its workspace is shown',
      value: median(starts.map(({ shown }) => shown)),
      unit: 'ms',
    },
    { name: 'Editor: until the level is baked', value: median(starts.map(({ baked }) => baked)), unit: 'ms' },
    { name: "  the UI thread's work in that", value: median(starts.map(({ busy }) => busy)), unit: 'ms' },
  ];
}
