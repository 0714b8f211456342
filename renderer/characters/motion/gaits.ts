// Walking and running. All gaits share one phase, which advances by distance, so their feet fall together in any blend.
import { MathUtils } from 'three';
import { clamp } from '#shared/base/values.ts';
import type { RigClip } from '#shared/formats/gltf/rig.ts';
import type { Character } from '../rig/character.ts';
import { type ClipMeasure, measureClip, valueAt } from '../rig/measure-clip.ts';
import { fraction, type Layer } from './mixer.ts';

/** Metres a second below which a clip does not go anywhere that could be measured. */
const STILL = 0.05;
/** What such a clip is taken to do. */
export const ASSUMED_SPEEDS: Readonly<Record<string, number>> = {
  walk: 1.4,
  run: 4,
  sprint: 6.5,
  'crouch-walk': 1,
};
/** A gait gives way to the next at twice its own speed, or halfway to the other's, and has at this many times that. */
const CHANGE_OVER = 1.2;
const SHORTEST_STRIDE = 0.3;
const LONGEST_STRIDE = 1.1;

interface Gait extends Pick<ClipMeasure, 'cycles' | 'firstStance' | 'swings'> {
  readonly clip: RigClip;
  readonly speed: number;
  /** Metres in two steps. */
  readonly stride: number;
}

export interface GaitBlend {
  /** The weights add up to 1. */
  readonly parts: readonly { readonly gait: Gait; readonly weight: number }[];
  /** What the clips' stride is multiplied by, by moving the feet. */
  readonly stretch: number;
  /** Metres in two steps, with that. */
  readonly stride: number;
}

/** One character's gaits. */
export class Gaits {
  /** Slowest first. */
  private readonly upright: readonly Gait[];
  readonly crouched: Gait | undefined;

  constructor(character: Character, seed: number) {
    const gaitOf = (action: string): Gait[] => {
      const clip = character.gaitClip(action, seed);
      if (!clip || clip.duration === 0) return [];
      const { cycles, firstStance, swings } = measureClip(character.body, clip);
      const known = character.groundSpeedOf(clip);
      const speed = known < STILL ? ASSUMED_SPEEDS[action] : known;
      return [{ clip, speed, cycles, firstStance, swings, stride: (speed * clip.duration) / cycles }];
    };
    this.upright = ['walk', 'run', 'sprint'].flatMap(gaitOf).toSorted((a, b) => a.speed - b.speed);
    this.crouched = gaitOf('crouch-walk').at(0);
  }

  /** `speed` is in the body's space. Undefined if it has no gait. */
  blendAt(speed: number, crouch: number, canStretch: boolean): GaitBlend | undefined {
    const { upright, crouched } = this;
    const reached = upright.map((gait, index) => {
      if (index === 0) return 1;
      const slower = upright[index - 1].speed;
      const start = Math.min(2 * slower, (slower + gait.speed) / 2);
      return MathUtils.smoothstep(speed, start, CHANGE_OVER * start);
    });
    const low = crouched ? crouch : 0;
    const parts = upright
      .map((gait, index) => ({ gait, weight: (1 - low) * (reached[index] - (reached[index + 1] ?? 0)) }))
      .concat(crouched ? [{ gait: crouched, weight: upright.length > 0 ? low : 1 }] : [])
      .filter(({ weight }) => weight > 0);
    if (parts.length === 0) return undefined;
    const mean = (key: 'speed' | 'stride'): number =>
      parts.reduce((sum, { gait, weight }) => sum + weight * gait[key], 0);
    // People change pace about as much by the length of their steps as by their number.
    const stretch = canStretch ? clamp(Math.sqrt(speed / mean('speed')), SHORTEST_STRIDE, LONGEST_STRIDE) : 1;
    return { parts, stretch, stride: stretch * mean('stride') };
  }
}

function shareAt({ firstStance, cycles }: Gait, phase: number): number {
  return fraction(firstStance + phase / cycles);
}

/** Layers that together replace `amount` of what is under them. */
export function layersOfGaits({ parts }: GaitBlend, phase: number, amount: number): Layer[] {
  let laid = 1 - amount;
  return parts.map(({ gait, weight }) => {
    laid += amount * weight;
    const part = laid > 0 ? (amount * weight) / laid : 0;
    return { clip: gait.clip, share: shareAt(gait, phase), upper: part, lower: part, pin: 'pace' };
  });
}

/** From 0 while the leg is planted to 1 while it swings. */
export function swingOf({ parts }: GaitBlend, phase: number, leg: number): number {
  return parts.reduce(
    (sum, { gait, weight }) => sum + weight * valueAt(gait.swings[leg], shareAt(gait, phase), MathUtils.lerp),
    0,
  );
}
