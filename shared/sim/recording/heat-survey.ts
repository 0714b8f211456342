import { Simulation } from '../simulation.ts';
import type { GroundCells } from './ground-cells.ts';
import { HEAT_SUMS, type HeatKind, type HeatSum } from './heat-sums.ts';
import type { Recording } from './recording.ts';

export interface HeatMap {
  readonly kind: HeatKind;
  /** It covers the run from the start to this tick. */
  readonly tick: number;
  /** Metres along a cell's side. */
  readonly cellSize: number;
  /** For each cell whose value is not 0: x, y, z, its rise along x and along z, and the value. */
  readonly cells: Float32Array;
  readonly highest: number;
  /** Of the ground, from 0 to 1: the cells whose value is not 0. */
  readonly share: number;
}

/** Sums a heat map by running a recording again, so a run pays nothing for the maps that nobody asks for. */
export class HeatSurvey {
  private readonly kind: HeatKind;
  private readonly recording: Recording;
  private readonly ground: GroundCells;
  private readonly simulation: Simulation;
  private readonly values: Float32Array;
  private readonly addTick: HeatSum;

  constructor(kind: HeatKind, recording: Recording, ground: GroundCells) {
    this.kind = kind;
    this.recording = recording;
    this.ground = ground;
    this.simulation = new Simulation(recording.simulation.stage, recording.seed, recording.scriptHost);
    this.values = new Float32Array(ground.centres.length);
    this.addTick = HEAT_SUMS[kind](ground, this.values);
  }

  /** An input given before this tick makes the survey one of a run that is no more. */
  get tick(): number {
    return this.simulation.tick;
  }

  /** Goes on to the end of the recording, or until `shouldYield`. */
  catchUp(shouldYield: () => boolean = () => false): HeatMap {
    const { simulation, recording } = this;
    while (simulation.tick < recording.end) {
      simulation.step(recording.inputs.at(simulation.time));
      this.addTick(simulation);
      if (shouldYield()) break;
    }
    return this.map();
  }

  private map(): HeatMap {
    const { kind, tick, ground, values } = this;
    const cells: number[] = [];
    let highest = 0;
    let count = 0;
    values.forEach((value, cell) => {
      if (value === 0) return;
      cells.push(...ground.centres[cell], ...ground.slopes[cell], value);
      highest = Math.max(highest, value);
      count++;
    });
    const share = count / Math.max(1, values.length);
    return { kind, tick, cellSize: ground.size, cells: new Float32Array(cells), highest, share };
  }
}
