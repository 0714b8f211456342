// What a character can be asked to do, and the names that clips for it usually have.
import type { Playing } from '#shared/level/rig-settings.ts';

export interface Action {
  readonly id: string;
  readonly label: string;
  /** A gait is played by distance, a link's clip over the link, and a gesture through the queue. */
  readonly type: 'stance' | 'gait' | 'gesture' | 'link';
  /** Tried on a name's words, best first. The first that fits any clip decides. */
  readonly names: readonly RegExp[];
  /** The action that stands in when it has no clip. */
  readonly fallback?: string;
  readonly playing?: Partial<Playing>;
}

const UPPER_BODY = { upperBody: true, blend: 0.08 };
const HIT = '(hit|hits|hurt|damage|flinch|impact)';

function hitTo(location: string, parts: string): Action {
  const names = [new RegExp(`(?=.* ${HIT} ).* (${parts}) `)];
  const playing = { ...UPPER_BODY, upperBody: location !== 'leg' };
  return {
    id: `hit-${location}`,
    label: `Hit: ${location}`,
    type: 'gesture',
    names,
    fallback: location === 'body' ? 'hit' : 'hit-body',
    playing,
  };
}

function link(id: string, label: string, names: RegExp[], fallback?: string): Action {
  return { id, label, type: 'link', names, fallback, playing: { blend: 0.12 } };
}

export const ACTIONS: readonly Action[] = [
  {
    id: 'idle',
    label: 'Idle',
    type: 'stance',
    names: [/ (idle|idling) /, / (stand|standing|breathing|rest) /],
  },
  { id: 'walk', label: 'Walk', type: 'gait', names: [/ (walk|walking) /] },
  { id: 'run', label: 'Run', type: 'gait', names: [/ (run|running) /, / (jog|jogging) /] },
  { id: 'sprint', label: 'Sprint', type: 'gait', names: [/ (sprint|sprinting) |(?=.* fast ).* run(ning)? /] },
  {
    id: 'crouch',
    label: 'Crouch',
    type: 'stance',
    names: [/^(?!.* (fwd|forward|walk\w*) ).* (crouch\w*|duck) /],
  },
  {
    id: 'crouch-walk',
    label: 'Crouch walk',
    type: 'gait',
    names: [/(?=.* crouch\w* ).* (fwd|forward|walk\w*) /, / sneak\w* /],
  },
  {
    id: 'aim',
    label: 'Aim',
    type: 'stance',
    names: [/^(?!.* (up|down) ).* (aim|aiming) /, /(?=.* (gun|rifle|pistol) ).* idle /],
    playing: UPPER_BODY,
  },
  {
    id: 'shoot',
    label: 'Shoot',
    type: 'gesture',
    names: [/ (shoot|fire|gunplay) /, / (shooting|firing) /, / attack /],
    playing: { ...UPPER_BODY, loop: false },
  },
  { id: 'reload', label: 'Reload', type: 'gesture', names: [/ reload\w* /], playing: UPPER_BODY },
  { id: 'hit', label: 'Hit', type: 'gesture', names: [new RegExp(` ${HIT} `)], playing: UPPER_BODY },
  hitTo('head', 'head|face'),
  hitTo('body', 'body|chest|stomach|torso|gut'),
  hitTo('side', 'side|rib'),
  hitTo('arm', 'arm|shoulder'),
  hitTo('leg', 'leg|knee'),
  { id: 'death', label: 'Death', type: 'gesture', names: [/ (death|die|dying) /, / (dead|defeat) /] },
  link('jump-take-off', 'Jump: take-off', [/(?=.* jump\w* ).* (start|takeoff|take off|up) /]),
  link('jump', 'Jump', [/(?=.* jump\w* ).* (loop|idle|air) /, /^(?!.* (start|land) ).* jump(ing)? /]),
  link('jump-land', 'Jump: land', [/ (land|landing) /]),
  link('drop', 'Drop', [/^(?!.* (death|land\w*) ).* (drop|fall|falling) /], 'jump'),
  link('vault', 'Vault', [/ vault\w* /], 'jump'),
  link('flight', 'Flight', [/ (fly|flying|flight) /], 'jump'),
  link('climb', 'Climb', [/^(?!.* down ).* climb\w* /]),
  link('climb-down', 'Climb: down', [/(?=.* climb\w* ).* down /], 'climb'),
  link('ladder', 'Ladder', [/^(?!.* down ).* ladder /], 'climb'),
  link('ladder-down', 'Ladder: down', [/(?=.* ladder ).* down /], 'ladder'),
];

export function actionNamed(id: string): Action | undefined {
  return ACTIONS.find((action) => action.id === id);
}
