// The cues that show one action in the preview, as a function of time.
import { Vector3 } from 'three';
import type { SimEvent } from '#shared/sim/events.ts';
import { isClimbed } from '#shared/sim/traversals.ts';
import { type Cues, standingCues } from '../motion/cues.ts';
import { ASSUMED_SPEEDS } from '../motion/gaits.ts';
import { actionNamed } from '../rig/actions.ts';
import { Character } from '../rig/character.ts';
import type { Showing } from './workshop.ts';

/** Seconds that the preview lasts, that pass before a gesture, and between two. */
export const REHEARSAL_SECONDS = 30;
const LEAD_IN = 0.4;
const PAUSE = 0.8;
const LINK_SECONDS = 1;
const JUMP_HEIGHT = 0.6;

export function isAimed(action: string | undefined): boolean {
  return action === 'aim' || action === 'shoot' || action === 'reload';
}

function durationsOf(character: Character, name: string): number[] {
  return Object.keys(character.poolOf(name)).flatMap((clip) => character.clips.get(clip)?.duration ?? []);
}

/** What to ask of whom. A gait's clip is shown as a gait, by a character that has no other. */
export function castFor(
  character: Character,
  { action, clip }: Showing,
): { character: Character; name: string } {
  const found = character.clips.get(clip ?? '');
  if (!found || character.actionOf(found)?.type !== 'gait') return { character, name: action ?? clip };
  const actions = { ...character.settings.actions, walk: { [found.name]: 1 }, run: {}, sprint: {} };
  return { character: new Character(character.body.rig, { ...character.settings, actions }), name: 'walk' };
}

/** Metres a second: a gait's own, and otherwise none. */
export function usualSpeed(character: Character, name: string, seed: number): number {
  if (actionNamed(name)?.type !== 'gait') return 0;
  const clip = character.gaitClip(name, seed);
  return clip ? character.groundSpeedOf(clip) * (character.settings.scale ?? 1) : ASSUMED_SPEEDS[name];
}

function onLink(action: string, time: number): Partial<Cues> & { lift?: number } {
  const [traversal, phase] = action.split('-');
  const progress = ((time % (LEAD_IN + LINK_SECONDS + PAUSE)) - LEAD_IN) / LINK_SECONDS;
  if (progress < 0 || progress > 1) return {};
  const climbs = isClimbed(traversal);
  const way = phase === 'down' ? 'down' : 'up';
  const link = {
    traversal,
    progress,
    seconds: LINK_SECONDS,
    phase: climbs ? way : undefined,
  } as const;
  return { link, lift: JUMP_HEIGHT * 4 * progress * (1 - progress) };
}

export function rehearse(character: Character, name: string, speed: number): (time: number) => Cues {
  const action = actionNamed(name);
  const period = LEAD_IN + Math.max(0.5, ...durationsOf(character, name)) + PAUSE;
  const gestures = Array.from({ length: Math.ceil(REHEARSAL_SECONDS / period) }, (_, turn): SimEvent[] => {
    const time = turn * period + LEAD_IN;
    return [{ time, object: '', type: name === 'death' ? 'died' : 'animation', target: name }];
  });
  return (time) => {
    const pace = action?.id === 'death' ? 0 : speed;
    const cues = {
      ...standingCues(new Vector3(0, 0, pace * time)),
      time,
      travelled: pace * time,
      velocity: new Vector3(0, 0, pace),
    };
    const aim = Number(isAimed(name));
    if (!action || action.type === 'gesture')
      return { ...cues, aim, events: gestures[Math.floor(time / period)] ?? [] };
    if (action.type === 'link') {
      const { link, lift = 0 } = onLink(name, time);
      return { ...cues, link, position: cues.position.setY(lift) };
    }
    // It sweeps its aim, to show the chest and the head following.
    const gaze = aim
      ? new Vector3(0.7 * Math.sin(time), 0.4 * Math.sin(1.7 * time), 1).normalize()
      : cues.gaze;
    return { ...cues, aim, gaze, crouch: Number(name.startsWith('crouch')) };
  };
}
