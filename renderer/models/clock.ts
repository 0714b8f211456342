import { createStore } from 'zustand/vanilla';

/** Seconds that pass with the wall clock, a frame at a time, but only while they are wanted. */
export class Clock {
  readonly store = createStore(() => ({ time: 0, isRunning: false }));
  #frame: number | undefined;

  /** It stops by itself at `end`. */
  start(end = Infinity, speed = 1): void {
    this.stop();
    let before = performance.now();
    const advance = (): void => {
      const now = performance.now();
      const time = Math.min(end, this.store.getState().time + (speed * (now - before)) / 1000);
      before = now;
      const frame = this.#frame;
      this.store.setState({ time, isRunning: time < end });
      // After the drawing that this has asked for, or every other frame would go undrawn.
      if (this.#frame === frame) this.#frame = time < end ? requestAnimationFrame(advance) : undefined;
    };
    this.#frame = requestAnimationFrame(advance);
    this.store.setState({ isRunning: true });
  }

  stop(): void {
    if (this.#frame === undefined) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.store.setState({ isRunning: false });
  }

  seek(time: number): void {
    this.stop();
    this.store.setState({ time });
  }
}
