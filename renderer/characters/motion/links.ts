// The clips for a link: its take-off, the way across, and its landing.
import { isAirborne } from '#shared/sim/traversals.ts';
import type { Character } from '../rig/character.ts';
import type { Cues } from './cues.ts';
import { type Layer, shareAfter } from './mixer.ts';
import { fadeIn } from './queue.ts';

type Link = NonNullable<Cues['link']>;

/** Shares of the link at which the take-off is over and the landing begins. */
const TAKEN_OFF = 0.35;
const LANDING = 0.85;
/** Seconds after the link that a landing goes on for. */
export const RECOVERY = 0.3;

/** Whether its feet are off the ground on it. */
export function isAloft({ traversal, phase }: Link): boolean {
  return isAirborne(traversal) || phase === 'up' || phase === 'down';
}

/** `elapsed` is the seconds since it set off, which go on after it has landed. */
export function layersOfLink(character: Character, link: Link, elapsed: number, seed: number): Layer[] {
  const { traversal, animation, phase, seconds } = link;
  const hasOwn = (name: string): boolean => Object.keys(character.poolOf(name)).length > 0;
  const asked = animation ? [animation] : [];
  const tokens = asked.some(hasOwn) ? asked : [...asked, traversal];
  const edges = tokens.includes(traversal) && isAirborne(traversal) ? [...tokens, 'jump'] : tokens;
  const climbing = phase === 'up' || phase === 'down' ? tokens.map((token) => `${token}-${phase}`) : [];

  const layerOf = (names: string[], from: number, to: number, until: number): Layer[] => {
    const name = names.find(hasOwn) ?? names[names.length - 1];
    const clip = character.pick(name, seed);
    if (!clip) return [];
    const { blend, rate, loop, upperBody } = character.playingOf(clip, name);
    const isWalkedWith = upperBody && !isAloft(link);
    const upper = fadeIn(elapsed - from, blend) * fadeIn(until - elapsed, blend);
    const share = loop ? shareAfter(clip, (elapsed - from) * rate, true) : (elapsed - from) / (to - from);
    return upper > 0 ? [{ clip, share, upper, lower: isWalkedWith ? 0 : upper, pin: 'all' }] : [];
  };
  const [takenOff, recovered] = [TAKEN_OFF * seconds, seconds + RECOVERY];
  return [
    ...layerOf([...climbing, ...tokens], 0, seconds, seconds + RECOVERY / 2),
    ...layerOf(
      edges.map((token) => `${token}-take-off`),
      0,
      takenOff,
      takenOff,
    ),
    ...layerOf(
      edges.map((token) => `${token}-land`),
      LANDING * seconds,
      recovered,
      recovered,
    ),
  ];
}
