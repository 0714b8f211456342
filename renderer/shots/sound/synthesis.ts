// Sounds are sums of a few decaying layers, worked out sample by sample. There are no files.
import { seededRandom } from '#shared/geometry/random.ts';

export const SAMPLE_RATE = 32_000;
/** Seconds. Without it, a layer would begin and end with a click. */
const EDGE = 0.002;
/** A layer fades by this power of e over its length. */
const FADE = 5;

export interface Layer {
  /** A `tone` is a sine at its pitch. `noise` is filtered to what lies below that. */
  readonly source: 'tone' | 'noise';
  /** Hertz, at its start and at its end. */
  readonly pitch: readonly [from: number, to: number];
  readonly seconds: number;
  readonly gain: number;
  /** Seconds before it begins. */
  readonly delay?: number;
}

export type Recipe = readonly Layer[];

/** From −1 to 1, and always the same for the same recipe. */
export function synthesize(recipe: Recipe): Float32Array<ArrayBuffer> {
  const end = Math.max(...recipe.map(({ seconds, delay = 0 }) => delay + seconds));
  const samples = new Float32Array(Math.ceil(end * SAMPLE_RATE) + 1);
  recipe.forEach((layer, index) => addLayer(samples, layer, index + 1));
  return samples.map(Math.tanh);
}

function addLayer(samples: Float32Array, layer: Layer, seed: number): void {
  const { source, pitch, seconds, gain, delay = 0 } = layer;
  const next = source === 'tone' ? sine() : lowNoise(seed);
  const start = Math.floor(delay * SAMPLE_RATE);
  const count = Math.floor(seconds * SAMPLE_RATE);
  for (let index = 0; index < count; index++) {
    const share = index / count;
    const edge = Math.min(1, Math.min(index, count - index) / (EDGE * SAMPLE_RATE));
    const hertz = pitch[0] * (pitch[1] / pitch[0]) ** share;
    samples[start + index] += gain * edge * Math.exp(-FADE * share) * next(hertz);
  }
}

type Oscillator = (hertz: number) => number;

function sine(): Oscillator {
  let phase = 0;
  return (hertz) => Math.sin((phase += (2 * Math.PI * hertz) / SAMPLE_RATE));
}

function lowNoise(seed: number): Oscillator {
  const random = seededRandom(seed);
  let once = 0;
  let twice = 0;
  return (hertz) => {
    const follow = 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
    once += follow * (2 * random() - 1 - once);
    twice += follow * (once - twice);
    // A lower cut leaves less of the noise, which this makes up for.
    return (1.5 * twice) / Math.sqrt(follow);
  };
}
