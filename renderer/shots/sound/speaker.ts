// The only part that touches Web Audio.
import type { Placing } from './placing.ts';
import { type Recipe, SAMPLE_RATE, synthesize } from './synthesis.ts';

const MOST_VOICES = 24;
const VOLUME = 0.6;

export class Speaker {
  readonly #context = new AudioContext({ latencyHint: 'interactive' });
  /** It keeps a volley from clipping. */
  readonly #limiter = new DynamicsCompressorNode(this.#context, { threshold: -12, ratio: 12 });
  readonly #buffers = new WeakMap<Recipe, AudioBuffer>();
  readonly #voices = new Set<AudioBufferSourceNode>();

  constructor() {
    this.#limiter.connect(this.#context.destination);
  }

  /** When too many sound at once, the oldest gives way. */
  play(recipe: Recipe, { gain, pan }: Placing): void {
    const context = this.#context;
    if (context.state === 'suspended') void context.resume();
    const [oldest] = this.#voices;
    if (this.#voices.size >= MOST_VOICES) this.#end(oldest);
    const voice = new AudioBufferSourceNode(context, { buffer: this.#bufferOf(recipe) });
    const panner = new StereoPannerNode(context, { pan });
    voice
      .connect(new GainNode(context, { gain: VOLUME * gain }))
      .connect(panner)
      .connect(this.#limiter);
    voice.addEventListener('ended', () => {
      this.#voices.delete(voice);
      panner.disconnect();
    });
    this.#voices.add(voice);
    voice.start();
  }

  hush(): void {
    for (const voice of this.#voices) this.#end(voice);
  }

  #end(voice: AudioBufferSourceNode): void {
    this.#voices.delete(voice);
    voice.stop();
  }

  #bufferOf(recipe: Recipe): AudioBuffer {
    const known = this.#buffers.get(recipe);
    if (known) return known;
    const samples = synthesize(recipe);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(recipe, buffer);
    return buffer;
  }
}
