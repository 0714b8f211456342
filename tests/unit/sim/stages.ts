// Small levels for the simulation, written as a level file holds them and compiled as the command line does.
import { compileStage } from '#shared/compile/compile-stage.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import type { Simulation } from '#shared/sim/simulation.ts';
import { inlineBaker } from '../bake/scenes.ts';

type Loose = { readonly kind: string; readonly [field: string]: unknown };

export const block = (position: number[], size: number[]) => ({ kind: 'block', position, size });

/** A slab whose top is at the height of `centre`. */
export const slab = (width: number, depth: number, [x, y, z] = [0, 0, 0]) =>
  block([x, y - 0.4, z], [width, 0.4, depth]);

/** A wall along x = 0, with a doorway at z = 0. */
export function wallWithDoorway(depth: number, doorway: number) {
  const length = (depth - doorway) / 2;
  return [-1, 1].map((side) => block([0, 0, (side * (doorway + length)) / 2], [0.6, 4, length]));
}

export async function stageOf(objects: readonly (Loose | readonly Loose[])[], settings = {}) {
  const named = objects.flat().map((object, index) => ({ id: `${object.kind}-${index}`, ...object }));
  const text = JSON.stringify({ format: 'navwright-level', version: 1, ...settings, objects: named });
  const level = readLevel(new TextEncoder().encode(text), '/levels/test.navlevel');
  const compiler = new LevelCompiler([], level.settings.seed);
  const bakeInput = compiler.bakeInput(level, []);
  const { meshes } = await inlineBaker().bake(bakeInput);
  return compileStage({ level, compiler, bakeInput, meshes });
}

/** Runs on for `seconds`. The times of the inputs count from the start of the simulation. */
export function run(simulation: Simulation, seconds: number, inputs: readonly TimedInput[] = []) {
  const events: SimEvent[] = [];
  for (let left = ticksIn(seconds); left > 0; left--) {
    events.push(...simulation.step(inputs.filter(({ time }) => ticksIn(time) === simulation.tick)));
  }
  return events;
}
