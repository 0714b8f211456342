import { InputError } from '#shared/base/input-error.ts';
import { closestWord } from '#shared/base/spelling.ts';
import { counted, formatCount } from '#shared/base/text.ts';
import { compileStage } from '#shared/compile/compile-stage.ts';
import { type InputsFile, readInputsFile } from '#shared/compile/inputs-file.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { lua } from '#shared/lua/host.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { runThrough, type Sample } from '#shared/sim/recording/run-through.ts';
import { describeEvent, isRoutine } from '#shared/sim/recording/wording.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { CONSOLE } from '#shared/sim/scripts/contract.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { readFileOrStdin } from '../file-or-stdin.ts';
import { bakeLevel, problemsOf } from '../bake-level.ts';
import { EXIT } from '../exit-codes.ts';
import type { LevelFlags } from '../flags.ts';
import { type InputFile, readInput, refuseOverrides } from '../open-input.ts';
import { describeFacts, describePoint, describeProblem, describeTally, print } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';

export interface SimulateFlags extends LevelFlags {
  readonly seconds: number;
  readonly seed: number;
  readonly inputs?: string;
  readonly sample?: number;
}

interface FinalNpc {
  readonly id: string;
  readonly position: Vec3;
  readonly state: string;
  readonly alive: boolean;
  readonly health: number;
  readonly faction?: string;
}

/** More would not fit in the longest string that Node can print. */
const MOST_SAMPLED_POSITIONS = 4_000_000;

interface Subject {
  readonly stage: Stage;
  /** What an input might have meant by its target. */
  readonly objects: readonly { readonly id: string; readonly name?: string; readonly kind?: string }[];
}

async function openSubject(input: InputFile, flags: SimulateFlags): Promise<Subject> {
  if (input.isPack) {
    refuseOverrides(input.file, flags);
    const stage = readStage(input.bytes, input.file);
    refuseOtherAgent(input.file, stage, flags);
    const lists = Object.values(stage.scenario) as Subject['objects'][];
    return { stage, objects: lists.flat() };
  }
  const { loaded, meshes } = await bakeLevel(input, flags, 'all');
  if (meshes[0].polygonCount === 0) {
    for (const problem of await problemsOf(loaded, 0)) console.error(describeProblem(problem));
  }
  return { stage: compileStage({ ...loaded, meshes }), objects: loaded.level.objects };
}

/** A pack's NPCs were given their agents when it was baked. */
function refuseOtherAgent(file: string, { meshes }: Stage, { agent }: LevelFlags): void {
  if (agent === undefined || agent === meshes[0].agent.id) return;
  throw new InputError({
    file,
    reason: 'it is baked already, so --agent cannot change it. Give its level instead.',
  });
}

export async function simulate(file: string, flags: SimulateFlags): Promise<void> {
  const input = await readInput(file);
  const script = await readScript(flags);
  const { stage, objects } = await openSubject(input, flags);
  const simulation = new Simulation(stage, flags.seed, lua);
  refuseTooManySamples(simulation, flags);

  const bar = new ProgressBar(process.stderr, 'Simulating', 'ticks');
  try {
    const { events, samples } = runThrough(simulation, {
      ...flags,
      inputs: script?.inputs,
      onTick: (done, total) => bar.show(done, total),
      onMissed: (missed) => {
        if (script) throw script.faultOf(missed, 'target', whyMissed(missed, objects, simulation));
      },
    });
    bar.clear();
    const outcome = { hash: simulation.hash(), events, npcs: finalNpcs(simulation), samples };
    print(flags, outcome, () => [
      ...events.filter((event) => !isRoutine(event)).map(describeTimedEvent),
      ...(samples ?? []).flatMap(describeSample),
      ...describeEnd(outcome.npcs),
      ...describeFacts([
        ['Simulated', `${simulation.time} s with seed ${flags.seed}`],
        ['Events', describeTally(events.map(({ type }) => type))],
        ['Hash', outcome.hash],
      ]),
    ]);
    reportScriptErrors(events, lastSwapIn(script?.inputs ?? [], simulation), file);
  } finally {
    bar.clear();
  }
}

/** An error fails the command, unless a later input swapped the scripts, as in a recording of their repair. */
function reportScriptErrors(events: readonly SimEvent[], swappedAt: number, file: string): void {
  for (const { type, time, object, line, source, reason } of events) {
    if (type !== 'script-error') continue;
    const script = object === CONSOLE ? 'an "evaluate" input' : `script "${object}"`;
    const place = line === undefined ? '' : `, line ${line}`;
    const caller = source === undefined ? '' : `, called by ${source}`;
    console.error(`error: ${file}: ${script}${place}, at ${time} s${caller}: ${reason}`);
    if (ticksIn(time) >= swappedAt) process.exitCode = EXIT.levelFault;
  }
}

/** A tick. */
function lastSwapIn(inputs: readonly TimedInput[], { tick }: Simulation): number {
  const swaps = inputs.filter((input) => input.do === 'tune' && input.changes.scripts);
  return Math.max(0, ...swaps.map(({ time }) => ticksIn(time)).filter((swap) => swap < tick));
}

async function readScript({ inputs, seconds }: SimulateFlags): Promise<InputsFile | undefined> {
  if (inputs === undefined) return undefined;
  const { file, bytes } = await readFileOrStdin(inputs);
  const script = readInputsFile(bytes, file);
  const late = script.inputs.filter(({ time }) => ticksIn(time) >= ticksIn(seconds)).length;
  if (late > 0) console.error(`warning: the run ends at ${seconds} s, before ${counted(late, 'input')}.`);
  return script;
}

function refuseTooManySamples({ npcs }: Simulation, { seconds, sample }: SimulateFlags): void {
  const positions = sample === undefined ? 0 : (seconds / sample) * Math.max(1, npcs.count);
  if (positions <= MOST_SAMPLED_POSITIONS) return;
  const reason = `--sample ${sample} would list ${formatCount(positions)} positions, and the most is ${formatCount(MOST_SAMPLED_POSITIONS)}. Sample less often, or run for less time.`;
  throw new InputError({ file: 'navwright simulate', reason });
}

function whyMissed(input: TimedInput, objects: Subject['objects'], { crowd }: Simulation): string {
  const target = 'target' in input ? input.target : '';
  if (input.do === 'equip') return `the player carries no weapon "${target}" at ${input.time} s.`;
  const object = objects.find(({ id }) => id === target);
  if (object?.kind) {
    return `"${input.do}" does not apply to the ${object.kind} "${target}", or its layer is switched off.`;
  }
  const walkers = Array.from({ length: crowd.count }, (_, walker) => crowd.idOf(walker));
  if (walkers.includes(target)) return `"${input.do}" does not apply to the NPC "${target}".`;
  if (object) return `"${input.do}" does not apply to "${target}".`;
  const named = objects.find(({ name }) => name === target)?.id;
  const meant = named ?? closestWord(target, [...objects.map(({ id }) => id), ...walkers]);
  return `nothing has the id "${target}" at ${input.time} s.${meant ? ` Did you mean "${meant}"?` : ''}`;
}

function finalNpcs({ npcs, crowd }: Simulation): FinalNpc[] {
  return Array.from({ length: npcs.count }, (_, npc) => {
    const { id, state, alive, health, faction } = npcs.view(npc);
    return { id, position: pointAt(crowd.positions, npc), state, alive, health, faction };
  });
}

const describeTime = (time: number): string => `${time.toFixed(2).padStart(8)} s`;

function describeTimedEvent(event: SimEvent): string {
  const place = event.type === 'stuck' && event.position ? ` (${describePoint(event.position)})` : '';
  return `${describeTime(event.time)}  ${event.object} ${describeEvent(event)}${place}`;
}

function describeSample({ time, positions }: Sample): string[] {
  return Object.entries(positions).map(
    ([id, point]) => `${describeTime(time)}  ${id} is at ${describePoint(point)}`,
  );
}

function describeEnd(npcs: readonly FinalNpc[]): string[] {
  if (npcs.length === 0) return ['The level has no NPCs.'];
  const facts = npcs.map(({ id, alive, state, position }): [string, string] => [
    id,
    `${alive ? state : 'dead'} at ${describePoint(position)}`,
  ]);
  return ['', ...describeFacts(facts), ''];
}
