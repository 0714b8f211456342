// A recording as an editor drives it: played, scrubbed, edited and surveyed.
import { meshOfAgent } from '../../nav/nav-data.ts';
import { RENAMED, type SimEvent } from '../events.ts';
import type { SimInput, TimedInput } from '../inputs.ts';
import type { NpcScenario } from '../npcs/specs.ts';
import type { Stage } from '../scenario.ts';
import type { Evaluation, ScriptHost } from '../scripts/contract.ts';
import { type Frame, frameOf, type FrameRequest, type Poses, posesOf } from './frame.ts';
import { GroundCells } from './ground-cells.ts';
import type { HeatKind } from './heat-sums.ts';
import { type HeatMap, HeatSurvey } from './heat-survey.ts';
import type { JournalUpdate } from './journal.ts';
import { stateAfter } from './lanes.ts';
import { Recording } from './recording.ts';
import { type PastSearch, searchBehind } from './search-behind.ts';

export interface Breakpoint {
  readonly state: string;
  /** Omitted: any. */
  readonly npc?: string;
}

export interface Wish extends FrameRequest {
  /** A tick to jump to. */
  readonly seek?: number;
  /** A tick to run on to, unless a breakpoint comes first. */
  readonly until: number;
  readonly breakpoints: readonly Breakpoint[];
  readonly withHash: boolean;
}

export interface Report {
  readonly frame: Frame;
  /** The last tick that is recorded. */
  readonly end: number;
  readonly events: JournalUpdate<SimEvent>;
  readonly inputs: JournalUpdate<TimedInput>;
  /** Inputs whose target was not there. They are not recorded. */
  readonly missed: readonly TimedInput[];
  /** The event that a breakpoint stopped it at. */
  readonly brokeAt?: SimEvent;
  readonly hash?: string;
}

export class LiveRun {
  private readonly recording: Recording;
  private readonly surveys = new Map<HeatKind, HeatSurvey>();
  private ground: GroundCells | undefined;
  private posesBefore: Poses | undefined;
  private tuning: { readonly tick: number; readonly changes: Partial<NpcScenario> } | undefined;

  constructor(stage: Stage, seed: number, scriptHost?: ScriptHost) {
    this.recording = new Recording(stage, seed, undefined, scriptHost);
  }

  give(input: SimInput): void {
    const { recording, tuning, surveys } = this;
    const { tick } = recording.simulation;
    for (const [kind, survey] of surveys) if (survey.tick > tick) surveys.delete(kind);
    const isTuningDropped = tuning !== undefined && tick < recording.end && tick <= tuning.tick;
    if (input.do === 'tune') {
      this.tuning = { tick, changes: { ...tuning?.changes, ...input.changes } };
      return recording.give(isTuningDropped ? { do: 'tune', changes: this.tuning.changes } : input);
    }
    // The edits are still in the level, so the new future has them too.
    if (isTuningDropped) this.give({ do: 'tune', changes: {} });
    recording.give(input);
  }

  /** A question leaves the run as it was. A line that acts is given as an input, so it shows after the next step. */
  evaluate(code: string): Evaluation {
    const evaluation = this.recording.rehearse(code);
    if (evaluation.changedWorld) this.give({ do: 'evaluate', code, quiet: true });
    return evaluation;
  }

  /** It takes at least one step toward `until`, and no more once `shouldYield`. */
  report(wish: Wish, shouldYield: () => boolean = () => false): Report {
    const { recording } = this;
    const { simulation } = recording;
    if (wish.seek !== undefined) {
      recording.seek(wish.seek);
      this.posesBefore = undefined;
    }
    const missed: TimedInput[] = [];
    let brokeAt: SimEvent | undefined;
    while (simulation.tick < wish.until) {
      this.posesBefore = posesOf(simulation);
      const events = recording.step((input) => missed.push(input));
      brokeAt = events.find((event) => wish.breakpoints.some((point) => this.breaksAt(point, event)));
      if (brokeAt || shouldYield()) break;
    }
    return {
      frame: { ...frameOf(simulation, wish, this.posesBefore), motions: recording.motions.frame },
      end: recording.end,
      events: recording.events.takeUpdate(),
      inputs: recording.inputs.takeUpdate(),
      missed,
      brokeAt,
      hash: wish.withHash || brokeAt ? simulation.hash() : undefined,
    };
  }

  heat(kind: HeatKind, shouldYield?: () => boolean): HeatMap {
    this.ground ??= new GroundCells(meshOfAgent(this.recording.simulation.stage));
    const survey = this.surveys.get(kind) ?? new HeatSurvey(kind, this.recording, this.ground);
    this.surveys.set(kind, survey);
    return survey.catchUp(shouldYield);
  }

  searchBehind(npc: string, tick: number): PastSearch | undefined {
    this.posesBefore = undefined;
    return searchBehind(this.recording, npc, tick);
  }

  private breaksAt({ state, npc }: Breakpoint, event: SimEvent): boolean {
    if (stateAfter(event) !== state || event.reason === RENAMED) return false;
    return npc === undefined
      ? this.recording.simulation.npcs.indexOf(event.object) >= 0
      : npc === event.object;
  }
}
