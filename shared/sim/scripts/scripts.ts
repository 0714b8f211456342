import { sameValue } from '../../base/values.ts';
import { secondsAt } from '../clock.ts';
import { type EventType, HEARD_EVENT_TYPES, type SimEvent } from '../events.ts';
import { PLAYER } from '../inputs.ts';
import { valueOfText } from '../npcs/library/blackboard.ts';
import type { NodeMemory, Status } from '../npcs/mind.ts';
import type { Troupe } from '../npcs/npc.ts';
import { STATUS_WORDS } from './api/body.ts';
import { describeValue } from './api/parameters.ts';
import { callerFor, noUsage } from './caller.ts';
import {
  type BrainCall,
  CONSOLE,
  type Evaluation,
  type ScriptCall,
  type ScriptHost,
  type Scripts,
  type ScriptValue,
} from './contract.ts';
import { MOST_LINES_A_TICK, shortened } from './limits.ts';
import { NO_HOST, Runner } from './runner.ts';
import { newScriptState, type ScriptState } from './state.ts';

const HEARD: ReadonlySet<EventType> = new Set(HEARD_EVENT_TYPES);
const UNUSED = newScriptState();
const STATUSES = Object.keys(STATUS_WORDS) as Status[];

/** Without a host, each script stops at the start with an error that says so. */
export function createScripts(troupe: Troupe, host: ScriptHost | undefined): Scripts {
  return new LiveScripts(troupe, host);
}

function valueOfEvent(event: SimEvent): ScriptValue {
  const { type, object, time, target, source, actor, reason, position, amount, weapon, location } = event;
  return { type, object, time, target, source, actor, reason, position, amount, weapon, location };
}

class LiveScripts implements Scripts {
  private readonly troupe: Troupe;
  private readonly host: ScriptHost | undefined;
  private readonly state = newScriptState();
  private readonly runner: Runner;

  constructor(troupe: Troupe, host: ScriptHost | undefined) {
    this.troupe = troupe;
    this.host = host;
    this.runner = new Runner(troupe, this.state, host);
  }

  /** It comes first in a tick, so that the other parts carry on at once whatever it sets off. */
  step(): void {
    const { state, runner } = this;
    const { world, roster } = this.troupe;
    if (roster.scenario.scripts.length === 0 && state.progress.length === 0) return;
    runner.beginTick();
    const ids = state.progress.map(({ id }) => id);
    const listeners = ids.filter((id) => runner.defines(id, 'on_event'));
    const heard = state.events.filter(({ type }) => HEARD.has(type));
    // The list goes on growing until the tick ends.
    state.events = listeners.length > 0 ? world.events : [];
    for (const id of ids) runner.start(id);
    for (const event of heard) {
      for (const script of listeners) runner.call({ script, function: 'on_event' }, [valueOfEvent(event)]);
    }
    this.ringTimers();
    for (const script of ids) {
      if (runner.defines(script, 'on_tick'))
        runner.call({ script, function: 'on_tick' }, [secondsAt(world.tick)]);
    }
  }

  act(index: number, call: BrainCall, memory: NodeMemory): Status {
    const thinker = this.troupe.npcs[index];
    const seconds = secondsAt(thinker.world.tick - memory.count);
    const values = this.runner.call(call, [thinker.mind.id, argumentOf(call), seconds], { thinker, memory });
    const [answer = true] = values ?? [false];
    if (typeof answer === 'boolean') return answer ? 'succeeded' : 'failed';
    const status = STATUSES.find((each) => STATUS_WORDS[each] === answer);
    if (status) return status;
    const expected = '"running", "success", "failure", true, false or nothing';
    this.runner.stopAt(
      call,
      `${call.function} returned ${describeValue(answer)}, and an action returns ${expected}`,
    );
    return 'failed';
  }

  test(index: number, call: BrainCall): boolean {
    const thinker = this.troupe.npcs[index];
    const [answer = false] = this.runner.call(call, [thinker.mind.id, argumentOf(call)], { thinker }) ?? [];
    return answer !== false;
  }

  trigger(call: ScriptCall, actor: string | undefined, source: string): void {
    this.runner.call(call, [actor, source], { actor });
  }

  evaluate(code: string, quiet = false): Evaluation {
    const { troupe, state } = this;
    const { world } = troupe;
    const usage = noUsage();
    const printed: string[] = [];
    const print = (line: string): void => {
      if (printed.length < MOST_LINES_A_TICK) printed.push(line);
    };
    const scene = { world, troupe, state, script: CONSOLE, actor: PLAYER, print, defines: () => false };
    const caller = callerFor(scene, usage);
    const { values, problem } = this.host?.evaluate(code, caller) ?? { values: [], problem: NO_HOST };
    if (!quiet) {
      for (const reason of printed) world.emit({ type: 'printed', object: CONSOLE, reason });
      if (problem)
        world.emit({ type: 'script-error', object: CONSOLE, reason: problem.message, line: problem.line });
    }
    const texts = values.map((value) => shortened(value as string));
    return { printed, values: texts, error: problem?.message, changedWorld: usage.hasChangedWorld };
  }

  /** Undefined until scripts have been used, so that they are no part of the hash of a level that has none. */
  snapshot(): ScriptState | undefined {
    return sameValue(this.state, UNUSED) ? undefined : { ...this.state, events: [...this.state.events] };
  }

  restore(state: ScriptState | undefined): void {
    Object.assign(this.state, state ?? UNUSED);
  }

  /** Those of a script that has stopped wait until it is mended. */
  private ringTimers(): void {
    const { state, runner } = this;
    const { tick } = this.troupe.world;
    const due = state.timers.filter((timer) => timer.due <= tick).sort((a, b) => a.due - b.due);
    for (const timer of due) {
      if (!runner.isRunning(timer.script) || !state.timers.includes(timer)) continue;
      state.timers = state.timers.filter((other) => other !== timer);
      runner.call(timer, [timer.argument]);
    }
  }
}

/** A number, true or false if it reads as one, as on a blackboard. */
function argumentOf({ argument }: BrainCall): ScriptValue {
  return argument === '' ? undefined : valueOfText(argument);
}
