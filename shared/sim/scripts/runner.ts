// Calls the functions of scripts, keeps each within its share of a tick, and stops the one that fails.
import { byId } from '../../base/by-id.ts';
import type { Troupe } from '../npcs/npc.ts';
import type { Context } from './api/declare.ts';
import { callerFor, noUsage, type Usage } from './caller.ts';
import type {
  LoadedScript,
  LuaValue,
  ScriptCall,
  ScriptHost,
  ScriptProblem,
  ScriptSpec,
  ScriptValue,
} from './contract.ts';
import { MOST_LINES_A_TICK, MOST_SCRIPTS, shortened, STEPS_A_TICK } from './limits.ts';
import { scriptCalled, TOO_MANY_SCRIPTS, whyMissing } from './missing.ts';
import type { Progress, ScriptState } from './state.ts';

export const NO_HOST: ScriptProblem = { line: 1, message: 'Lua has not been loaded' };

export class Runner {
  private readonly troupe: Troupe;
  private readonly state: ScriptState;
  private readonly host: ScriptHost | undefined;
  private readonly usages = new Map<string, Usage>();

  constructor(troupe: Troupe, state: ScriptState, host: ScriptHost | undefined) {
    this.troupe = troupe;
    this.state = state;
    this.host = host;
  }

  private get specs(): readonly ScriptSpec[] {
    return this.troupe.roster.scenario.scripts;
  }

  /** Loads the scripts that are new or edited, which also starts again one that had stopped. */
  beginTick(): void {
    const { state } = this;
    const specs = this.specs.slice(0, MOST_SCRIPTS);
    this.usages.clear();
    const isSame = ({ id, source }: Progress, at: number): boolean =>
      specs[at].id === id && specs[at].source === source;
    if (specs.length === state.progress.length && state.progress.every(isSame)) return;

    const before = byId(state.progress);
    state.progress = specs.map(({ id, source }) => {
      const known = before.get(id);
      return known?.source === source
        ? known
        : { id, source, hasStarted: !!known?.hasStarted, isStopped: false };
    });
    state.timers = state.timers.filter(({ script }) => specs.some(({ id }) => id === script));
    state.missed = [];
    for (const { id, source } of specs) if (before.get(id)?.source !== source) this.announce(id);
    const object = this.specs.at(MOST_SCRIPTS)?.id;
    if (object !== undefined)
      this.troupe.world.emit({ type: 'script-error', object, reason: TOO_MANY_SCRIPTS });
  }

  start(id: string): void {
    if (this.progressOf(id)?.hasStarted !== false) return;
    if (this.defines(id, 'on_start')) this.call({ script: id, function: 'on_start' }, []);
    if (this.isRunning(id)) this.update(id, { hasStarted: true });
  }

  isRunning(id: string): boolean {
    return this.progressOf(id)?.isStopped === false;
  }

  defines(id: string, name: string): boolean {
    return this.loaded(id)?.functions.has(name) ?? false;
  }

  /** What it returns. Undefined if it failed, or could not be called. */
  call(
    call: ScriptCall,
    args: readonly ScriptValue[],
    origin?: Pick<Context, 'thinker' | 'memory' | 'actor'>,
  ): readonly LuaValue[] | undefined {
    const { troupe, state } = this;
    const id = this.idOf(call);
    const script = this.loaded(id);
    if (!script?.functions.has(call.function)) return this.reportMissing(call);
    const usage = this.usageOf(id);
    const print = (line: string): void => this.print(id, line);
    const defines = (name: string): boolean => script.functions.has(name);
    const caller = callerFor(
      { world: troupe.world, troupe, state, script: id, print, defines, ...origin },
      usage,
    );
    const { values, steps, problem } = script.call(call.function, args, caller);
    usage.steps += steps;
    if (problem) this.stop(id, problem, origin?.thinker?.mind.id);
    else if (usage.steps > STEPS_A_TICK) this.stopAt(call, 'its calls took too long in one tick');
    return this.isRunning(id) ? values : undefined;
  }

  /** With an error on the function's first line. */
  stopAt(call: ScriptCall, message: string): void {
    const id = this.idOf(call);
    this.stop(id, { line: this.loaded(id)?.functions.get(call.function) ?? 1, message });
  }

  private idOf({ script }: ScriptCall): string {
    return scriptCalled(this.specs, script)?.id ?? script;
  }

  private progressOf(id: string): Progress | undefined {
    return this.state.progress.find((progress) => progress.id === id);
  }

  /** Undefined unless it is running. */
  private loaded(id: string): LoadedScript | undefined {
    const progress = this.progressOf(id);
    return progress && !progress.isStopped ? this.host?.load(progress.source) : undefined;
  }

  private usageOf(id: string): Usage {
    const usage = this.usages.get(id) ?? noUsage();
    this.usages.set(id, usage);
    return usage;
  }

  private update(id: string, changes: Partial<Progress>): void {
    this.state.progress = this.state.progress.map((each) =>
      each.id === id ? { ...each, ...changes } : each,
    );
  }

  private announce(id: string): void {
    const { printed, problem } = this.loaded(id) ?? { printed: [], problem: NO_HOST };
    for (const line of printed) this.print(id, shortened(line));
    if (problem) this.stop(id, problem);
  }

  private print(object: string, line: string): void {
    const count = ++this.usageOf(object).lines;
    if (count > MOST_LINES_A_TICK + 1) return;
    const reason = count > MOST_LINES_A_TICK ? '… and more in this tick' : line;
    this.troupe.world.emit({ type: 'printed', object, reason });
  }

  private stop(id: string, { line, message }: ScriptProblem, source?: string): void {
    this.update(id, { isStopped: true });
    this.troupe.world.emit({ type: 'script-error', object: id, reason: message, line, source });
  }

  /** Once. The fault is the brain's or the wire's, so the script goes on. */
  private reportMissing(call: ScriptCall): undefined {
    const { state, host, specs } = this;
    const key = `${call.script}\n${call.function}`;
    const object = this.idOf(call);
    if (!host || state.missed.includes(key) || this.progressOf(object)?.isStopped) return;
    state.missed = [...state.missed, key];
    this.troupe.world.emit({ type: 'script-error', object, reason: whyMissing(call, specs, host) });
  }
}
