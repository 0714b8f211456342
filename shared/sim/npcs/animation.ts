// A request for a clip, which a brain's action and a waypoint's command make alike.
import type { MarkupValue } from '../../nav/markup.ts';
import type { ClipOverrides } from '../events.ts';
import { amount, choice, text } from './brains/parameters.ts';
import { type Npc, positionOf } from './npc.ts';

export const ANIMATION_PARAMETERS = {
  clip: text('Clip', 'The name of the clip, or of a pool.'),
  start: choice('Start', 'Whether it cuts in now, or waits for the clip that is playing to end.', [
    'default',
    'now',
    'wait',
  ]),
  blend: { ...amount('Blend', "How long it fades in. 0 keeps the clip's own time.", 's', 10, 0), step: 0.05 },
  repeat: choice('Repeat', 'Whether it plays once, or loops until the next.', ['default', 'once', 'loop']),
  speed: { ...amount('Speed', "Multiplies the clip's own speed.", '×', 10, 1), min: 0.05, step: 0.05 },
};

type Request = Readonly<Record<string, MarkupValue | undefined>>;

function overridesOf({ start, blend, repeat, speed }: Request): ClipOverrides {
  return {
    ...((start === 'now' || start === 'wait') && { start }),
    ...(typeof blend === 'number' && blend > 0 && { blend }),
    ...((repeat === 'once' || repeat === 'loop') && { loop: repeat === 'loop' }),
    ...(typeof speed === 'number' && speed > 0 && speed !== 1 && { speed }),
  };
}

export function requestAnimation(npc: Npc, request: Request): void {
  const overrides = overridesOf(request);
  npc.world.emit({
    type: 'animation',
    object: npc.mind.id,
    target: String(request.clip),
    position: positionOf(npc),
    ...(Object.keys(overrides).length > 0 && { overrides }),
  });
}
