// The sounds of the player's feet, which enemies hear.
import { distance } from '../../geometry/vec3.ts';
import { PLAYER } from '../inputs.ts';
import type { Movement } from './motion.ts';
import type { Self } from './state.ts';

/** The length of a stride as a share of the body's height, and how far it is heard as a multiple of a walk's. */
const GAITS = {
  crouch: { stride: 0.6, loudness: 0 },
  walk: { stride: 0.9, loudness: 1 },
  run: { stride: 1.1, loudness: 2.5 },
} as const;
/** Metres a second. A softer landing is silent, and one of twice this carries as far as a walk. */
const SOFTEST_LANDING = 2;

export function soundFootfalls(self: Self, { jumped, landedAt = 0 }: Movement): void {
  const { world, state, settings } = self;
  const { position } = state;
  if (jumped) world.emit({ type: 'jumped', object: PLAYER, position: state.positionBefore });
  if (landedAt > SOFTEST_LANDING) {
    world.emit({ type: 'landed', object: PLAYER, position, amount: landedAt });
    state.stride = 0;
    return carry(self, landedAt / (2 * SOFTEST_LANDING), 'heard someone land');
  }
  if (state.floor === undefined) return;
  const upright = state.held.includes('run') ? GAITS.run : GAITS.walk;
  const { stride, loudness } = state.crouching ? GAITS.crouch : upright;
  state.stride += distance(position, state.positionBefore);
  if (state.stride < stride * settings.height) return;
  state.stride %= stride * settings.height;
  world.emit({ type: 'stepped', object: PLAYER, position, amount: loudness * settings.footsteps });
  carry(self, loudness, 'heard footsteps');
}

function carry({ world, state, settings }: Self, loudness: number, heard: string): void {
  const radius = loudness * settings.footsteps;
  if (radius > 0) world.npcs.makeNoise(state.position, radius, PLAYER, { heard, isFootfall: true });
}
