import type { RigClip } from '#shared/formats/gltf/rig.ts';
import { randomAt, scramble } from '#shared/geometry/random.ts';
import type { Character } from '../rig/character.ts';
import { type Layer, shareAfter } from './mixer.ts';
import { fadeIn } from './queue.ts';

/** Seconds. A shorter clip is repeated before another is drawn. */
const SHORTEST_TURN = 1;
/** Each character is up to this many seconds into its idles at the start, so that they do not move as one. */
const HEAD_START = 10;

interface Turn {
  readonly number: number;
  readonly start: number;
  readonly end: number;
  readonly clip: RigClip;
  readonly rate: number;
  readonly blend: number;
}

/** The clips of a stance's pool, drawn one after another. What plays depends only on the seed and the time. */
export class Idling {
  private readonly character: Character;
  private readonly action: string;
  private readonly seed: number;
  private turn: Turn | undefined;
  private before: Turn | undefined;

  constructor(character: Character, action: string, seed: number) {
    this.character = character;
    this.action = action;
    this.seed = seed;
  }

  /** None if the action has no clip. */
  layersAt(time: number, weight: number): Layer[] {
    if (!this.turn || time < this.turn.start) {
      this.before = undefined;
      this.turn = this.draw(0, -HEAD_START * randomAt(this.seed));
    }
    while (this.turn && time >= this.turn.end) {
      this.before = this.turn;
      this.turn = this.draw(this.turn.number + 1, this.turn.end);
    }
    const { turn, before } = this;
    if (!turn) return [];
    const layerOf = ({ clip, start, rate }: Turn, amount: number): Layer => {
      return {
        clip,
        share: shareAfter(clip, (time - start) * rate, true),
        upper: amount,
        lower: amount,
        pin: 'level',
      };
    };
    const faded = fadeIn(time - turn.start, turn.blend);
    if (!before || before.clip === turn.clip || faded === 1) return [layerOf(turn, weight)];
    return [layerOf(before, weight), layerOf(turn, weight * faded)];
  }

  private draw(number: number, start: number): Turn | undefined {
    const clip = this.character.pick(this.action, scramble(this.seed) + number);
    if (!clip) return undefined;
    const { rate, blend } = this.character.playingOf(clip, this.action);
    const lap = clip.duration / rate || SHORTEST_TURN;
    return { number, start, end: start + lap * Math.ceil(SHORTEST_TURN / lap), clip, rate, blend };
  }
}
