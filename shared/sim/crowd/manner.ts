import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import { TICK } from '../clock.ts';
import type { WalkerSpec } from './contract.ts';

/** How a walker moves. It is read at every tick, so those who move alike share one, which stays in the cache. */
export interface Manner {
  readonly acceleration: number;
  /** Of the most that it turns in a tick. */
  readonly turnCosine: number;
  readonly turnSine: number;
  readonly separation: number;
  readonly avoidance: number;
  readonly cohesion: number;
  readonly breaks: boolean;
}

export class Manners {
  private readonly known = new Map<string, Manner>();

  of({ acceleration, turnRate, steering, breaking }: WalkerSpec): Manner {
    const { separation, avoidance, cohesion } = steering;
    const degrees = Math.min(180, turnRate * TICK);
    const breaks = breaking !== undefined;
    const key = [acceleration, degrees, separation, avoidance, cohesion, breaks].join();
    const manner = this.known.get(key) ?? {
      acceleration,
      turnCosine: cosDegrees(degrees),
      turnSine: sinDegrees(degrees),
      separation,
      avoidance,
      cohesion,
      breaks,
    };
    this.known.set(key, manner);
    return manner;
  }
}
