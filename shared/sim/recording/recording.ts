import { clamp } from '../../base/values.ts';
import { applyInput } from '../apply-input.ts';
import { secondsAt, TICKS_A_SECOND } from '../clock.ts';
import type { SimEvent } from '../events.ts';
import type { SimInput, TimedInput } from '../inputs.ts';
import { Motions } from '../motion/motions.ts';
import type { Stage } from '../scenario.ts';
import type { Evaluation, ScriptHost } from '../scripts/contract.ts';
import { Simulation } from '../simulation.ts';
import { countBefore, Journal } from './journal.ts';
import { Keyframes } from './keyframes.ts';
import { isRoutine } from './wording.ts';

const DEFAULT_MEMORY = 256 * 1024 * 1024;
const KEYFRAME_TICKS = 2 * TICKS_A_SECOND;
const EVENT_BYTES = 256;
/** Of the memory. Keyframes get the rest. */
const EVENT_SHARE = 0.25;

/** A run that can be wound to any tick: its inputs, a snapshot now and then, and what happened. */
export class Recording {
  /** At the tick that it was last wound to. */
  readonly simulation: Simulation;
  readonly motions: Motions;
  readonly seed: number;
  readonly scriptHost: ScriptHost | undefined;
  readonly inputs = new Journal<TimedInput>();
  /** The oldest are forgotten when they outgrow their share of the memory, routine ones first. */
  readonly events = new Journal<SimEvent>();
  readonly keyframes: Keyframes;
  /** The last tick that has been reached. */
  end = 0;
  private readonly mostEvents: number;

  constructor(stage: Stage, seed: number, memoryBytes = DEFAULT_MEMORY, scriptHost?: ScriptHost) {
    this.simulation = new Simulation(stage, seed, scriptHost);
    this.scriptHost = scriptHost;
    this.motions = new Motions(this.simulation);
    this.seed = seed;
    this.mostEvents = Math.ceil((memoryBytes * EVENT_SHARE) / EVENT_BYTES);
    this.keyframes = new Keyframes(memoryBytes * (1 - EVENT_SHARE));
    this.addKeyframe();
  }

  /** One tick on: as it went before or, at the end, into the unknown. */
  step(onMissed?: (input: TimedInput) => void): SimEvent[] {
    const { simulation } = this;
    if (simulation.tick < this.end) return this.advance();

    const missed = new Set<TimedInput>();
    const events = this.advance((input) => missed.add(input));
    this.end = simulation.tick;
    // They changed nothing, and the command line would refuse them.
    if (missed.size > 0) this.inputs.keepWhere((input) => !missed.has(input));
    for (const input of missed) onMissed?.(input);
    for (const event of events) this.events.add(event);
    if (this.events.entries.length > this.mostEvents) this.forgetOldEvents();
    if (this.end % KEYFRAME_TICKS === 0) this.addKeyframe();
    return events;
  }

  /** To a tick from the start to the end. */
  seek(wanted: number): void {
    const { simulation } = this;
    const tick = clamp(wanted, 0, this.end);
    const keyframe = this.keyframes.atOrBefore(tick);
    if (simulation.tick > tick || simulation.tick < keyframe.tick) {
      simulation.restore(keyframe);
      this.motions.restore(keyframe.motions);
    }
    while (simulation.tick < tick) this.step();
  }

  /** It takes effect in the next step. Given in the past, it drops the future. */
  give(input: SimInput): void {
    const { tick, time } = this.simulation;
    if (tick < this.end) this.dropFrom(tick);
    const { entries } = this.inputs;
    const last = entries.at(-1);
    // A drag moves the player many times in one tick.
    if (input.do === 'player' && last?.do === 'player' && last.time === time)
      this.inputs.keepFirst(entries.length - 1);
    // So does the mouse turn it.
    const earlier =
      input.do === 'controls' && last?.do === 'controls' && last.time === time ? last : undefined;
    if (earlier) this.inputs.keepFirst(entries.length - 1);
    // Through JSON, so that it is to the bit what a saved file would hold.
    this.inputs.add({ ...earlier, ...(JSON.parse(JSON.stringify({ ...input, time })) as TimedInput) });
  }

  private advance(onMissed?: (input: TimedInput) => void): SimEvent[] {
    const events = this.simulation.step(this.inputs.at(this.simulation.time), onMissed);
    this.motions.step();
    return events;
  }

  private addKeyframe(): void {
    this.keyframes.add({ ...this.simulation.snapshot(), motions: this.motions.snapshot() });
  }

  /** What a line of Lua would come to if it were given now. Nothing is left of it. */
  rehearse(code: string): Evaluation {
    const { simulation } = this;
    const before = simulation.snapshot();
    simulation.events = [];
    try {
      // Those of a tick that has been run would be dropped, and the others come first.
      const waiting = simulation.tick < this.end ? [] : this.inputs.at(simulation.time);
      for (const input of waiting) applyInput(simulation, input);
      return simulation.scripts.evaluate(code, true);
    } finally {
      simulation.restore(before);
    }
  }

  private dropFrom(tick: number): void {
    for (const journal of [this.inputs, this.events])
      journal.keepFirst(countBefore(journal.entries, secondsAt(tick)));
    this.keyframes.dropAfter(tick);
    this.end = tick;
  }

  /** A quarter at a time, so that it is seldom done. */
  private forgetOldEvents(): void {
    let excess = this.events.entries.length - Math.floor(0.75 * this.mostEvents);
    const recent = this.events.entries.length - this.mostEvents / 4;
    this.events.keepWhere((event, index) => index >= recent || !isRoutine(event) || excess-- <= 0);
    if (excess > 0) this.events.keepWhere((_, index) => index >= excess);
  }
}
