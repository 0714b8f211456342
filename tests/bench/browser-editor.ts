// The built editor in Chromium, with a stopwatch on its UI thread.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { browserLaunchOptions } from '../e2e/support/browser.ts';
import { Editor } from '../e2e/support/editor.ts';

export async function withEditor<Result>(
  work: (editor: Editor) => Promise<Result>,
  options = browserLaunchOptions(),
): Promise<Result> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'navwright-bench-')));
  const browser = await chromium.launch(options);
  const editor = new Editor(await browser.newPage({ viewport: { width: 1280, height: 720 } }), {
    folder: root,
    userData: join(root, 'user-data'),
  });
  try {
    const result = await work(editor);
    if (editor.errors.length > 0) throw new Error(`The editor reported: ${editor.errors.join('\n')}`);
    return result;
  } finally {
    await browser.close();
    await editor.host?.stop();
    rmSync(root, { recursive: true, force: true });
  }
}

/** Processor time in ms. `all` also counts style, layout and painting. */
export interface ThreadTime {
  readonly script: number;
  readonly all: number;
}

/** Gives a clock of what the UI thread has spent so far, by Chromium's own count. */
export async function threadClock({ page }: Editor): Promise<() => Promise<ThreadTime>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const spent = (name: string): number =>
      1000 * (metrics.find((metric) => metric.name === name)?.value ?? NaN);
    return { script: spent('ScriptDuration'), all: spent('TaskDuration') };
  };
}

/** Waits until no frame has been drawn for a second. */
export async function untilIdle(editor: Editor): Promise<void> {
  let before: number;
  do {
    before = (await editor.rendering()).frames;
    await editor.page.waitForTimeout(1000);
    // In software a frame can take longer than that, and the next one waits behind it.
    await editor.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  } while ((await editor.rendering()).frames !== before);
}
