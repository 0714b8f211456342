// Plays in first person a tick at a time, steering by what the HUD shows, so that no frame rate is too low.
import { expect } from '@playwright/test';
import { wrapDegrees } from '../../../shared/geometry/angles.ts';
import type { Point } from './editor.ts';
import { Run } from './playing.ts';

const DEGREES_A_PIXEL = 0.12;
const EYES = 1.65;
const METRES_A_TICK = 3.5 / 20;

const degrees = (y: number, x: number) => (Math.atan2(y, x) * 180) / Math.PI;

export class PlayTest extends Run {
  private mouse = { x: 640, y: 360 };

  get view() {
    return this.part('first-person');
  }

  async isPlaying() {
    await expect(this.view).toHaveAttribute('data-mode', 'playing');
    await expect(this.part('hud-place')).toBeVisible();
  }

  async pause() {
    await this.editor.press('p');
    await this.is('Paused');
    // For a moment the clock still shows a time between two ticks.
    const { tick } = await this.place();
    await expect.poll(() => this.time(), { intervals: [40] }).toBeCloseTo(tick / 20);
  }

  /** What the HUD says, once it has caught up with the paused run. */
  async place() {
    const read = () =>
      this.editor.page.evaluate(() => {
        const place = document.querySelector<HTMLElement>('[data-testid=hud-place]');
        const clock = document.querySelector('[data-testid=run-time]')?.textContent ?? '';
        return {
          text: place?.textContent ?? '',
          tick: Number(place?.dataset.pausedAt),
          clock: Number.parseFloat(clock),
        };
      });
    let shown = await read();
    const isSettled = async () => (shown = await read()).tick === Math.round(shown.clock * 20);
    await expect.poll(isSettled, { intervals: [40] }).toBe(true);
    const [x, y, z, yaw, pitch] = shown.text.match(/-?[\d.]+/g)!.map(Number);
    return { x, y, z, yaw, pitch, tick: shown.tick };
  }

  /** How many of the browser's next frames the viewport draws. */
  framesDrawnOf(count: number): Promise<number> {
    return this.editor.page.evaluate(async (frames) => {
      const { rendering } = (window as any).navwright;
      const first = rendering().frames;
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      return rendering().frames - first;
    }, count);
  }

  /** Steps the paused run with these keys down. */
  async step(ticks: number, ...held: string[]) {
    const { tick } = await this.place();
    const { keyboard } = this.editor.page;
    for (const key of held) await keyboard.down(key);
    await Promise.all(Array.from({ length: ticks }, () => keyboard.press('Period')));
    await expect.poll(() => this.time(), { intervals: [40] }).toBeCloseTo((tick + ticks) / 20);
    for (const key of held) await keyboard.up(key);
    return this.place();
  }

  /** Moves the captured mouse, which has no edge to stop at. */
  async moveMouse(x: number, y: number) {
    this.mouse = { x: this.mouse.x + Math.round(x), y: this.mouse.y + Math.round(y) };
    await this.editor.page.mouse.move(this.mouse.x, this.mouse.y);
  }

  async aimAt([x, y, z]: Point) {
    for (let tries = 0; tries < 6; tries++) {
      const now = await this.place();
      const left = wrapDegrees(degrees(x - now.x, z - now.z) - now.yaw);
      const up = degrees(y - now.y - EYES, Math.hypot(x - now.x, z - now.z)) - now.pitch;
      if (Math.abs(left) < 1.5 && Math.abs(up) < 1.5) return;
      await this.moveMouse(-left / DEGREES_A_PIXEL, -up / DEGREES_A_PIXEL);
      await this.step(1);
    }
    throw new Error(`The mouse does not bring the view round to ${[x, y, z].join(', ')}.`);
  }

  async walkTo([x, y, z]: Point, within = 0.6) {
    for (let tries = 0; tries < 6; tries++) {
      const now = await this.place();
      const away = Math.hypot(x - now.x, z - now.z);
      if (away < within) return;
      await this.aimAt([x, y + EYES, z]);
      await this.step(Math.round(away / METRES_A_TICK), 'w');
      await this.step(3);
    }
    throw new Error(
      `The player does not get to ${[x, y, z].join(', ')}: ${JSON.stringify(await this.place())}.`,
    );
  }
}
