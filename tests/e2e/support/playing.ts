// Drives a run through the interface.
import { expect } from '@playwright/test';
import type { Editor } from './editor.ts';

export const npc = (id: string, position: number[], rest = {}) => ({
  id,
  name: id,
  kind: 'npc',
  position,
  ...rest,
});

export class Run {
  readonly editor: Editor;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  part(testId: string) {
    return this.editor.page.getByTestId(testId);
  }

  async is(status: 'Running' | 'Paused') {
    await expect(this.part('run-status')).toContainText(status);
  }

  async time() {
    return Number.parseFloat(await this.part('run-time').innerText());
  }

  async isAt(seconds: number) {
    await expect(this.part('run-time')).toHaveText(`${seconds.toFixed(2)} s`);
  }

  /** Starts a run that waits at its beginning. */
  async begin() {
    await this.editor.press('F6');
    await this.is('Paused');
  }

  async scrubTo(seconds: number) {
    await this.editor.field('Time in the run').fill(String(seconds));
    await this.isAt(seconds);
  }

  /** Plays fast, then winds back to exactly that time. */
  async runTo(seconds: number) {
    await this.editor.choose('Speed of play', '16×');
    await this.editor.press('F5');
    await expect
      .poll(() => this.time(), { intervals: [50], timeout: 60_000 })
      .toBeGreaterThanOrEqual(seconds);
    await this.editor.press('F5');
    await this.is('Paused');
    await this.scrubTo(seconds);
  }

  /** What the command line makes of the level. */
  inNode(...flags: string[]) {
    return JSON.parse(this.editor.runCli('simulate', 'level.navlevel', '--json', ...flags));
  }

  lane(id: string) {
    return this.editor.page.locator(`[data-lane="${id}"]`);
  }

  fact(name: string) {
    return this.editor.page.locator(`[data-fact="${name}"]`);
  }

  get events() {
    return this.editor.page.getByRole('list', { name: 'Events' });
  }

  /** Filters the events, and expects one that says this. */
  async expectEvent(words: string, topic = 'Everything') {
    await this.editor.choose('Kind of event', topic);
    await this.editor.field('Filter the events').fill(words);
    await expect(this.events).toContainText(words);
    await this.editor.field('Filter the events').blur();
  }
}
