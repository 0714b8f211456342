// A NaN from a game would spread through all that it touches, far from its cause. So it is stopped at the door.
import type { Vec3 } from '../geometry/vec3.ts';

export type PackBytes = Uint8Array | ArrayBuffer;

/** What errors call a pack that came as bytes. */
export const PACK_NAME = 'navpack';

export function asBytes(bytes: PackBytes): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // Not instanceof, which a buffer from another frame or realm would fail.
  if (typeof bytes?.byteLength === 'number') return new Uint8Array(bytes);
  throw new TypeError('Give the bytes of a pack, as from `await response.arrayBuffer()`.');
}

export function expectPoint(point: Vec3, what: string): void {
  const isPoint = point?.length === 3 && point.every?.(Number.isFinite);
  if (!isPoint) throw new RangeError(`${what} must be [x, y, z], three finite numbers.`);
}

/** For a query, where a NaN does no harm. An engine's `{ x, y, z }` would otherwise pass for a point off the mesh. */
export function asPoint(point: Vec3): Vec3 {
  if (typeof point?.[2] === 'number') return point;
  throw new RangeError('A point must be [x, y, z], three numbers.');
}

export function expectSeconds(seconds: number): void {
  if (!(seconds >= 0 && seconds < Infinity))
    throw new RangeError(`The seconds are ${seconds}; they must be 0 or more.`);
}
