import type { World } from '../world.ts';
import type { Sight } from './contract.ts';

export function createSight(_world: World): Sight {
  return { isClear: () => true, cast: () => undefined } as unknown as Sight;
}
