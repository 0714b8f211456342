// A whole run from start to end, as the command line does it.
import { appendTo } from '../../base/append-to.ts';
import { lerp, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { TICKS_A_SECOND, ticksIn } from '../clock.ts';
import type { SimEvent } from '../events.ts';
import type { TimedInput } from '../inputs.ts';
import type { Simulation } from '../simulation.ts';

export interface Sample {
  readonly time: number;
  /** Of each NPC's feet, by its id. */
  readonly positions: Readonly<Record<string, Vec3>>;
}

export interface RunPlan {
  readonly seconds: number;
  readonly inputs?: readonly TimedInput[];
  /** Seconds between samples. */
  readonly sample?: number;
  readonly onMissed?: (input: TimedInput) => void;
  readonly onTick?: (done: number, total: number) => void;
}

export interface RunOutcome {
  readonly events: SimEvent[];
  readonly samples?: Sample[];
}

/** The inputs that take effect at each tick. Those of one tick keep their order. */
function inputsByTick(inputs: readonly TimedInput[]): Map<number, TimedInput[]> {
  const byTick = new Map<number, TimedInput[]>();
  for (const input of inputs) appendTo(byTick, ticksIn(input.time), input);
  return byTick;
}

/** `simulation` is at its start. */
export function runThrough(simulation: Simulation, plan: RunPlan): RunOutcome {
  const inputs = inputsByTick(plan.inputs ?? []);
  const sampler = plan.sample === undefined ? undefined : new Sampler(simulation, plan.sample, plan.seconds);
  const total = ticksIn(plan.seconds);
  const events: SimEvent[] = [];
  sampler?.catchUp();
  while (simulation.tick < total) {
    for (const event of simulation.step(inputs.get(simulation.tick), plan.onMissed)) events.push(event);
    sampler?.catchUp();
    plan.onTick?.(simulation.tick, total);
  }
  return { events, samples: sampler?.samples };
}

class Sampler {
  readonly samples: Sample[] = [];
  private readonly simulation: Simulation;
  private readonly interval: number;
  private readonly lastTime: number;
  private before = new Float64Array(0);

  constructor(simulation: Simulation, interval: number, lastTime: number) {
    this.simulation = simulation;
    this.interval = interval;
    this.lastTime = lastTime;
  }

  /** Takes every sample that falls in the tick that has just ended. */
  catchUp(): void {
    const { crowd, tick } = this.simulation;
    for (let time = this.nextTime(); time <= this.lastTime && ticksIn(time) <= tick; time = this.nextTime()) {
      const share = Math.min(1, time * TICKS_A_SECOND - (tick - 1));
      const entries = Array.from({ length: crowd.count }, (_, npc): [string, Vec3] => {
        const now = pointAt(crowd.positions, npc);
        const isNew = 3 * npc >= this.before.length;
        return [crowd.idOf(npc), isNew || share === 1 ? now : lerp(pointAt(this.before, npc), now, share)];
      });
      this.samples.push({ time, positions: Object.fromEntries(entries) });
    }
    if (crowd.count > 0) this.before = crowd.positions.slice(0, 3 * crowd.count);
  }

  /** To the microsecond, so that the third tenth of a second reads 0.3. */
  private nextTime(): number {
    return Math.round(this.samples.length * this.interval * 1e6) / 1e6;
  }
}
