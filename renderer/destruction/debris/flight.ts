// How the pieces of one break move: worked out once, then played back at any time.
import type { Pose } from '#shared/geometry/primitives.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { Piece } from './piece.ts';

export const SAMPLES_A_SECOND = 60;
export const LONGEST_FLIGHT = 5;
/** A piece's centre from the object's position, its scale, and its rotation as a quaternion. */
export const POSE_FLOATS = 8;

export interface Launch extends Pose {
  readonly pieces: readonly Pick<Piece, 'hull' | 'centre'>[];
  /** Where the push came from, and its speed. Without one, it collapses. */
  readonly from?: Vec3;
  readonly speed: number;
  readonly seed: number;
}

/** For each sample, the pose of each piece. After the last, they lie still. */
export type Flight = Float32Array;

/** Writes the poses of a flight of `pieces` pieces into `poses`, from float `at` on. */
export function samplePoses(
  flight: Flight,
  pieces: number,
  age: number,
  poses: Float32Array,
  at: number,
): void {
  const stride = pieces * POSE_FLOATS;
  const last = flight.length / stride - 1;
  const place = Math.min(age * SAMPLES_A_SECOND, last);
  const sample = Math.floor(place);
  const [before, after] = [sample * stride, Math.min(sample + 1, last) * stride];
  for (let part = 0; part < stride; part++) {
    const start = flight[before + part];
    poses[at + part] = start + (flight[after + part] - start) * (place - sample);
  }
}
