// A NaN from a game would spread through all that it touches, far from its cause. So it is stopped at the door.
import type { Vec3 } from '../geometry/vec3.ts';

export type PackBytes = Uint8Array | ArrayBuffer;

/** What errors call a pack that came as bytes. */
export const PACK_NAME = 'navpack';

export function asBytes(bytes: PackBytes): Uint8Array {
  return ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes);
}

export function expectPoint(point: Vec3, what: string): void {
  const isPoint = Array.isArray(point) && point.length === 3 && point.every(Number.isFinite);
  if (!isPoint) throw new RangeError(`${what} must be [x, y, z], three finite numbers.`);
}

export function expectSeconds(seconds: number): void {
  if (!(seconds >= 0 && seconds < Infinity))
    throw new RangeError(`The seconds are ${seconds}; they must be 0 or more.`);
}
