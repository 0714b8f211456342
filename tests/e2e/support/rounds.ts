// Opens, bakes, plays and closes one level again and again, and says what the editor holds meanwhile.
import { type Holdings, MemoryGauge } from '../../bench/memory-gauge.ts';
import { startOnBusyLevel } from './busy-level.ts';
import type { Editor } from './editor.ts';

/** By then the barrel has gone off, the crate is in pieces and shots have been heard. */
const SECONDS_PLAYED = 0.5;

export class Rounds {
  private readonly editor: Editor;
  private readonly gauge: MemoryGauge;

  private constructor(editor: Editor, gauge: MemoryGauge) {
    this.editor = editor;
    this.gauge = gauge;
  }

  static async start(editor: Editor): Promise<Rounds> {
    const gauge = await MemoryGauge.attach(editor);
    await startOnBusyLevel(editor);
    return new Rounds(editor, gauge);
  }

  /** Each round has a viewport of its own, whose GPU objects go with it. */
  withClosing(count: number): Promise<Holdings> {
    return this.repeat(count, async () => {
      await this.editor.menu('File', 'Close level');
      await this.editor.button(/^level\.navlevel/).click();
    });
  }

  /** The level is opened over itself, so that one viewport lasts. */
  withoutClosing(count: number): Promise<Holdings> {
    return this.repeat(count, async () => {
      await this.editor.menu('File', 'Open recent', /level\.navlevel/);
      await this.editor.page.getByTestId('run-status').waitFor({ state: 'hidden' });
    });
  }

  holdings(): Promise<Holdings> {
    return this.gauge.read();
  }

  private async repeat(count: number, reopen: () => Promise<void>): Promise<Holdings> {
    for (let round = 0; round < count; round++) {
      await reopen();
      await this.play();
    }
    return this.holdings();
  }

  private async play(): Promise<void> {
    const { editor } = this;
    // An element that the page gave back would be kept for the test, with all of its workspace.
    await editor.page.waitForFunction(
      () => !!document.querySelector('[data-testid=bake-status][data-status=current]'),
    );
    await editor.press('F5');
    await editor.page.waitForFunction(
      (seconds) =>
        Number.parseFloat(document.querySelector('[data-testid=run-time]')?.textContent ?? '') >= seconds,
      SECONDS_PLAYED,
    );
    await editor.press('F5');
    // Still at work when the next run starts, it would be replaced, and whatever it had leaked would go with it.
    const debris = editor.page.workers().find((worker) => worker.url().includes('debris.worker'));
    await debris!.evaluate(() => new Promise((done) => setTimeout(done)));
  }
}
