export const TICKS_A_SECOND = 20;
/** Seconds. */
export const TICK = 1 / TICKS_A_SECOND;

/** The first tick at or after a time. The margin keeps 0.15 s from rounding up to four ticks. */
export function ticksIn(seconds: number): number {
  return Math.max(0, Math.ceil(seconds * TICKS_A_SECOND - 1e-6));
}

export function secondsAt(tick: number): number {
  return tick / TICKS_A_SECOND;
}
