// What the parts of a simulation know of each other.
import type { Vec3 } from '../geometry/vec3.ts';
import type { Navigator } from '../search/navigator.ts';
import type { Crowd } from './crowd/contract.ts';
import type { SimEvent } from './events.ts';
import type { Flocks } from './flocks/contract.ts';
import type { Items } from './items/contract.ts';
import type { Npcs } from './npcs/contract.ts';
import type { PlayerBody } from './player/contract.ts';
import type { Props, Sight } from './props/contract.ts';
import type { Stage } from './scenario.ts';
import type { Scripts } from './scripts/contract.ts';
import type { Shots } from './weapons/contract.ts';

export interface Player {
  /** At the feet. */
  readonly position: Vec3;
  readonly faction?: string;
  /** Only a body has these. A marker is the size of the default agent. */
  readonly size?: { readonly radius: number; readonly height: number };
  readonly crouching?: boolean;
}

export interface World {
  readonly stage: Stage;
  /** How many ticks have been finished. */
  readonly tick: number;
  /** What NPCs and triggers see. Only an input and the body set it. */
  player: Player | undefined;
  /** In [0, 1). Its state is part of a snapshot. */
  random(): number;
  emit(event: Omit<SimEvent, 'time'>): void;
  /** The events of this tick so far. */
  readonly events: readonly SimEvent[];
  readonly navigator: Navigator;
  readonly sight: Sight;
  readonly crowd: Crowd;
  readonly npcs: Npcs;
  readonly props: Props;
  readonly scripts: Scripts;
  readonly items: Items;
  readonly flocks: Flocks;
  readonly body: PlayerBody;
  readonly shots: Shots;
}
