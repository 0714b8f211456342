import type { World } from '../world.ts';
import type { Npcs } from './contract.ts';

export function createNpcs(_world: World): Npcs {
  return {
    step() {},
    snapshot: () => null,
    restore() {},
    count: 0,
    indexOf: () => -1,
    makeNoise() {},
  } as unknown as Npcs;
}
