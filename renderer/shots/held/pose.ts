// How the weapon in hand is held at a moment. It follows from the recording alone, so it rewinds with it.
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { TICKS_A_SECOND } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import type { PlayerView } from '#shared/sim/player/contract.ts';

export interface HeldPose {
  /** Of the grip, in metres from the eyes: +X is to the right, and −Z ahead. */
  readonly offset: Vec3;
  /** Radians: the muzzle up, the muzzle to the left, and the top to the left. */
  readonly turn: Vec3;
  /** Metres. */
  readonly magazineOut: number;
}

/** No event that is older moves it. */
export const SETTLING_SECONDS = 0.3;
const AT_REST: Vec3 = [0.21, -0.2, -0.52];
const TOWARD_THE_MIDDLE = 0.04;
/** Radians a second. */
const PACE = 6;
/** Metres a second at which it sways most. */
const FULL_SWAY = 6;

/** 1 as the player's last such event happens, easing to 0. */
function aftermath(events: readonly SimEvent[], type: SimEvent['type'], time: number): number {
  const last = events.findLast((event) => event.type === type && event.object === PLAYER);
  return last ? Math.max(0, 1 - Math.max(0, time - last.time) / SETTLING_SECONDS) ** 2 : 0;
}

/** `events` are the recent ones, and `heft` is from 0 to 1. */
export function poseOf(body: PlayerView, events: readonly SimEvent[], time: number, heft: number): HeldPose {
  const { reload = 0, charge = 0 } = body.weapon ?? {};
  const kick = aftermath(events, 'fired', time) * (0.4 + heft);
  const drawn = aftermath(events, 'equipped', time);
  const tilt = Math.min(1, 2 * Math.sin(Math.PI * reload));
  const speed = body.grounded ? distance(body.position, body.positionBefore) * TICKS_A_SECOND : 0;
  const sway = 0.012 * Math.min(1, speed / FULL_SWAY);
  return {
    offset: [
      AT_REST[0] + sway * Math.sin(PACE * time) - 0.03 * tilt,
      AT_REST[1] + 0.6 * sway * Math.sin(2 * PACE * time) + 0.03 * tilt - 0.25 * drawn,
      AT_REST[2] + 0.06 * kick + 0.06 * charge,
    ],
    turn: [0.13 * kick + 0.35 * tilt - 0.7 * drawn, TOWARD_THE_MIDDLE + 0.4 * tilt, -0.6 * tilt],
    magazineOut: 0.3 * Math.sin(Math.PI * reload) ** 4,
  };
}
