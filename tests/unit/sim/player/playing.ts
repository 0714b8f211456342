import { ticksIn } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { SimInput } from '#shared/sim/inputs.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';

export const FORWARD = { do: 'controls', move: [0, 1] } as const;
export const STILL = { do: 'controls', move: [0, 0] } as const;
export const start = (fields: object) => ({ kind: 'player-start', position: [0, 0, 0], ...fields });

/** A run that the player has entered, facing +X unless told otherwise. */
export class Game {
  readonly simulation: Simulation;
  readonly events: SimEvent[] = [];

  constructor(stage: Stage, position: readonly [number, number, number] = [0, 0, 0], yaw = 90) {
    this.simulation = new Simulation(stage, 1);
    this.play(0, { do: 'enter', position, yaw });
  }

  get body() {
    return this.simulation.body.view()!;
  }

  /** Gives the inputs, and runs for at least a tick. */
  play(seconds: number, ...inputs: SimInput[]) {
    for (let left = Math.max(1, ticksIn(seconds)); left > 0; left--)
      this.events.push(...this.simulation.step(inputs.splice(0)));
    return this;
  }

  all(type: SimEvent['type'], object?: string) {
    return this.events.filter((event) => event.type === type && (object ?? event.object) === event.object);
  }
}
