// Drives the crowd directly, with no NPCs.
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import type { Move, WalkerSpec } from '#shared/sim/crowd/contract.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';

export const specOf = (id: string, position: Vec3, rest: Partial<WalkerSpec> = {}): WalkerSpec => ({
  id,
  agent: 'human',
  position,
  rotation: 0,
  acceleration: 8,
  turnRate: 360,
  steering: { separation: 1, avoidance: 1, cohesion: 1 },
  ...rest,
});

/** A simulation, and all that its walkers did. */
export class Walk {
  readonly simulation: Simulation;
  readonly events: SimEvent[] = [];
  /** For each walker, where it was before the first tick and after each. */
  readonly tracks: Vec3[][] = [];

  constructor(stage: Stage) {
    this.simulation = new Simulation({ ...stage, scenario: { ...stage.scenario, npcs: [] } }, 1);
  }

  get crowd() {
    return this.simulation.crowd;
  }

  add(position: Vec3, spec: Partial<WalkerSpec> = {}) {
    const walker = this.crowd.add(specOf(`w${this.crowd.count}`, position, spec));
    this.tracks.push([this.placeOf(walker)]);
    return walker;
  }

  send(from: Vec3, goal: Vec3, move: Partial<Move> = {}, spec: Partial<WalkerSpec> = {}) {
    const walker = this.add(from, spec);
    this.crowd.move(walker, { goal, speed: 2, ...move });
    return walker;
  }

  placeOf(walker: number) {
    return pointAt(this.crowd.positions, walker);
  }

  step() {
    this.events.push(...this.simulation.step());
    for (const [walker, track] of this.tracks.entries()) track.push(this.placeOf(walker));
  }

  run(seconds: number) {
    for (let left = ticksIn(seconds); left > 0; left--) this.step();
  }

  /** The seconds until all who were sent have arrived, or Infinity if that takes more than `most`. */
  finish(most: number) {
    const started = this.simulation.time;
    const isDone = (walker: number) => ['arrived', 'idle'].includes(this.crowd.statusOf(walker));
    while (![...this.tracks.keys()].every(isDone)) {
      if (this.simulation.time - started > most) return Infinity;
      this.step();
    }
    return this.simulation.time - started;
  }

  eventsOf(type: SimEvent['type']) {
    return this.events.filter((event) => event.type === type);
  }

  /** The least distance that there ever was between two walkers. All must have been added before the first tick. */
  closest() {
    let least = Infinity;
    for (const [index, track] of this.tracks.entries()) {
      for (const other of this.tracks.slice(0, index)) {
        for (const [tick, [x, y, z]] of track.entries())
          least = Math.min(least, Math.hypot(x - other[tick][0], y - other[tick][1], z - other[tick][2]));
      }
    }
    return least;
  }
}
