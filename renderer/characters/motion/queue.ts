// The animation queue. What plays is worked out from the requests alone, so it is the same after any scrubbing.
import { MathUtils } from 'three';
import type { RigClip } from '#shared/formats/gltf/rig.ts';
import { seedOfText } from '#shared/geometry/random.ts';
import type { Playing } from '#shared/level/rig-settings.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { Character } from '../rig/character.ts';
import { firingPartOf } from '../rig/firing.ts';
import { type Layer, shareAfter } from './mixer.ts';

export interface Span extends Playing {
  readonly clip: RigClip;
  readonly start: number;
  /** When it has faded out. */
  end: number;
  /** The seconds before its end over which it does. */
  fade: number;
  /** It keeps its last pose for ever. */
  readonly isFinal: boolean;
}

/** The action or clip that an event asks for. */
export function requestOf({ type, target, location }: SimEvent): string | undefined {
  if (type === 'animation') return target ?? '';
  if (type === 'fired') return 'shoot';
  if (type === 'died') return 'death';
  if (type === 'hit') return location && `hit-${location}`;
  return undefined;
}

function lengthOf({ clip, rate }: Pick<Span, 'clip' | 'rate'>): number {
  return clip.duration / rate;
}

/** When a clip that waits can start. One that loops is left to finish its lap. */
function turnAfter(last: Span, time: number, blend: number): number {
  const lap = lengthOf(last);
  if (last.end < Infinity || lap === 0) return Math.max(time, last.start, lap > 0 ? last.end - blend : 0);
  return last.start + lap * Math.max(1, Math.ceil((time - last.start) / lap));
}

function cutOff(spans: Span[], time: number, blend: number, isReplaced: boolean): Span[] {
  const started = spans.filter(({ start }) => start <= time);
  for (const span of started) {
    // It stays whole under a clip that fades in over it, or the legs' own pose would show between them.
    const end = time + (isReplaced ? 2 : 1) * blend;
    if (span.end - span.fade >= time) Object.assign(span, { end, fade: blend });
  }
  return started;
}

export function scheduleOf(character: Character, events: readonly SimEvent[], seed: number): Span[] {
  let spans: Span[] = [];
  for (const event of events) {
    const { time, type, overrides = {} } = event;
    const name = requestOf(event);
    const last = spans.at(-1);
    if (name === undefined || last?.isFinal) continue;
    const picked = character.pick(name, seed ^ seedOfText(`${time} ${name}`));
    const clip = picked && name === 'shoot' ? firingPartOf(character, picked) : picked;
    if (name === '' || (type === 'died' && !clip))
      spans = cutOff(spans, time, overrides.blend ?? last?.blend ?? 0, false);
    if (!clip) continue;

    const isFinal = type === 'died';
    const usual = character.playingOf(clip, name);
    const { blend = usual.blend, speed = 1 } = overrides;
    const loop = !isFinal && (overrides.loop ?? usual.loop);
    const waits = !isFinal && (overrides.start ? overrides.start === 'wait' : usual.wait);
    const start = waits && last ? turnAfter(last, time, blend) : time;
    const rate = usual.rate * speed;
    const length = Math.max(lengthOf({ clip, rate }), 2 * blend);
    const end = loop || isFinal ? Infinity : start + length;
    spans = [
      ...cutOff(spans, start, blend, true),
      { ...usual, clip, blend, rate, loop, start, end, fade: blend, isFinal },
    ];
  }
  return spans;
}

/** From 0 to 1 as `seconds` passes `blend`, which may be 0. */
export function fadeIn(seconds: number, blend: number): number {
  return seconds >= blend ? 1 : MathUtils.smoothstep(seconds, 0, blend);
}

/** `freedom` is how far the legs are free to join in: 0 while they walk. */
export function layersOfQueue(spans: readonly Span[], time: number, freedom: number): Layer[] {
  return spans
    .filter(({ start, end }) => start <= time && time < end)
    .map(({ clip, start, end, blend, fade, rate, loop, upperBody, isFinal }) => {
      const upper = fadeIn(time - start, blend) * fadeIn(end - time, fade);
      const share = shareAfter(clip, (time - start) * rate, loop);
      if (isFinal) return { clip, share, upper, lower: upper, pin: 'none' };
      return { clip, share, upper, lower: upperBody ? 0 : upper * freedom, pin: 'level' };
    });
}
