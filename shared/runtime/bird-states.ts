import { lerp, type Vec3 } from '../geometry/vec3.ts';
import type { BirdView } from '../sim/flocks/contract.ts';

/** A bird as it should be drawn now. Its pose is blended between the last two ticks. */
export interface BirdState extends Pick<BirdView, 'flock' | 'activity' | 'since'> {
  /** Of its feet. */
  readonly position: Vec3;
  /** Yaw in degrees: 0 faces +Z and 90 faces +X. */
  readonly rotation: number;
}

export function birdStateOf(bird: BirdView, share: number): BirdState {
  const { flock, activity, since } = bird;
  const [x, , z] = lerp(bird.headingBefore, bird.heading, share);
  const position = lerp(bird.positionBefore, bird.position, share);
  // Only drawn, so engines may differ in its last bits.
  return { flock, activity, since, position, rotation: (Math.atan2(x, z) * 180) / Math.PI };
}
