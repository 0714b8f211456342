import type { Vec3 } from '../../geometry/vec3.ts';

export const MOST_BIRDS = 200;

export interface FlockSpec {
  readonly id: string;
  readonly name: string;
  /** The box that its birds keep to: the centre of its base, its size and its yaw. */
  readonly position: Vec3;
  readonly size: Vec3;
  readonly rotation: number;
  readonly count: number;
  /** Metres a second. */
  readonly speed: number;
  /** Metres. */
  readonly wingspan: number;
  readonly color: string;
  /** Metres within which anyone scatters it. */
  readonly shyness: number;
  /** Multiplies the radius of every noise. */
  readonly hearing: number;
  /** About how many seconds it stays in the air, and on the ground. With no time to rest, it never lands. */
  readonly flyTime: number;
  readonly restTime: number;
}

export interface FlockScenario {
  readonly flocks: readonly FlockSpec[];
}

export const NO_FLOCKS: FlockScenario = { flocks: [] };
