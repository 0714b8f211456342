import { messageOf } from '../base/input-error.ts';
import type { CallOutcome, Caller, ScriptProblem, ScriptValue } from '../sim/scripts/contract.ts';
import { COST, LimitError, shortened } from '../sim/scripts/limits.ts';
import { type CApi, instantiateLua, pointerTo } from './c-api.ts';
import { type Image, Images } from './images.ts';
import PRELUDE from './prelude.lua?raw';
import { Stack } from './stack.ts';

/** What the prelude registers. */
type Entry = 'start' | 'call' | 'evaluate';

const LONG_JUMP = Symbol('longjmp');
const PLENTY = 2 ** 30;
/** Steps that it is given to get to the end of an instruction, where its line is known. */
const GRACE = 10_000;
const COUNT_HOOK = 8;
const ALL_RESULTS = -1;
const FIRST_UPVALUE = -1_001_001;
/** The size of a `lua_Debug`, and the words that hold its source and its line. */
const RECORD = { bytes: 128, source: 4, line: 6 };
const TOO_DEEP = 1000;
const PLACE = /^(?:script:(\d+)|\[string "[^"]*"\]:\d+): /;

const OUT_OF_STEPS = 'it ran for too long. Is there a loop that never ends?';
const OUT_OF_MEMORY = 'it ran out of memory';
const FILLING_MEMORY =
  'it took too much memory and time. Is there a loop that keeps adding to a table or a text?';
/** Filling memory costs steps, so a hog may run out of those first. It is told by what it has taken. */
const HOG_BYTES = 1024 * 1024;

/** One Lua, which runs one call at a time. A limit throws through Lua's frames, so `pcall` cannot catch it. */
export class Machine {
  /** Lua and its libraries, with no script yet. */
  readonly blank: Image;
  readonly images: Images;
  private readonly api: CApi;
  private readonly state: number;
  private readonly stack: Stack;
  private readonly hook: number;
  private readonly handler: number;
  private caller: Caller | undefined;
  /** The limit that has been passed. The call ends as soon as its line can be told. */
  private doom: string | undefined;
  private errorLine = 0;

  /** `names` are the functions that a caller answers. */
  constructor(names: readonly string[]) {
    const api = instantiateLua({
      abort: () => this.runOutOfSteps(),
      invoke_vii: (callback, first, second) => this.protect(callback, first, second),
      _emscripten_throw_longjmp: () => this.jump(),
      emscripten_resize_heap: () => this.runOutOfMemory(),
    });
    this.api = api;
    this.images = new Images(api);
    this.state = api.luaL_newstate();
    this.stack = new Stack(api, this.state, (steps) => this.spend(steps));
    this.hook = pointerTo(api, () => this.stop(), 'hook');
    this.handler = pointerTo(api, () => this.noteError(), 'function');
    this.runPrelude(names);
    this.blank = this.images.take();
  }

  /** The line of a problem is 0 if none of the script's was running. */
  run(image: Image, entry: Entry, args: readonly ScriptValue[], steps: number, caller: Caller): CallOutcome {
    const { api, state, stack } = this;
    const allowed = steps - Math.floor(image.heap.length / COST.bytesAStep);
    this.images.restore(image);
    this.caller = caller;
    this.doom = undefined;
    this.errorLine = 0;
    api.steps.value = allowed;
    try {
      api.lua_pushcclosure(state, this.handler, 0);
      stack.pushRegistered(entry);
      for (const value of args) stack.push(value);
      const hasFailed = api.lua_pcallk(state, args.length, ALL_RESULTS, 1, 0, 0) !== 0;
      if (this.doom) this.stop();
      if (hasFailed) return { values: [], steps: steps - api.steps.value, problem: this.raisedProblem() };
      const values = stack.readFrom(2);
      api.lua_settop(state, 0);
      return { values, steps: steps - api.steps.value };
    } catch (error) {
      return { values: [], steps, problem: this.fatalProblem(error, image) };
    } finally {
      this.caller = undefined;
    }
  }

  private runPrelude(names: readonly string[]): void {
    const { api, state, stack } = this;
    const answer = pointerTo(api, () => this.answer(names), 'function');
    api.luaL_openlibs(state);
    stack.withText(PRELUDE, (text) => api.luaL_loadstring(state, text));
    stack.push(names);
    api.lua_createtable(state, 0, 0);
    names.forEach((name, index) => {
      stack.push(name);
      stack.push(index);
      api.lua_pushcclosure(state, answer, 1);
      api.lua_rawset(state, -3);
    });
    if (api.lua_pcallk(state, 2, 0, 0, 0, 0) !== 0) throw new Error(stack.textAt(-1));
  }

  private answer(names: readonly string[]): number {
    const { api, state, stack } = this;
    const name = names[api.lua_tonumberx(state, FIRST_UPVALUE, 0)];
    const args = stack.readFrom(1);
    this.spend(COST.call);
    let result: ScriptValue;
    try {
      result = this.caller?.(name, args, (steps) => this.spend(steps));
    } catch (error) {
      if (error instanceof LimitError) throw error;
      stack.push(messageOf(error));
      return api.lua_error(state);
    }
    stack.push(result);
    return 1;
  }

  private spend(steps: number): void {
    const left = this.api.steps.value - steps;
    if (this.doom || left < 0) throw new LimitError(this.doom ?? OUT_OF_STEPS);
    this.api.steps.value = left;
  }

  private runOutOfSteps(): void {
    if (this.doom) this.stop();
    this.condemn(OUT_OF_STEPS);
  }

  private runOutOfMemory(): number {
    if (!this.doom) this.condemn(OUT_OF_MEMORY);
    return 0;
  }

  private condemn(reason: string): void {
    this.doom = reason;
    this.api.steps.value = PLENTY;
    this.api.lua_sethook(this.state, this.hook, COUNT_HOOK, 1);
    // Lua collects all its garbage before it says that memory has run out.
    this.api.steps.value = reason === OUT_OF_MEMORY ? 1000 * GRACE : GRACE;
  }

  private stop(): never {
    throw new LimitError(this.doom);
  }

  /** With `protect`, this is how Emscripten does `longjmp`, and so how Lua raises an error. */
  private jump(): never {
    this.spend(COST.error);
    throw LONG_JUMP;
  }

  private protect(callback: number, first: number, second: number): void {
    const { api } = this;
    const top = api.stackSave();
    try {
      api.__indirect_function_table.get(callback)(first, second);
    } catch (error) {
      if (error !== LONG_JUMP) throw error;
      api.stackRestore(top);
      api.setThrew(1, 0);
    }
  }

  /** The message handler, which runs while the frames are still there. */
  private noteError(): number {
    this.errorLine = this.currentLine();
    this.api.luaL_tolstring(this.state, 1, 0);
    return 1;
  }

  private raisedProblem(): ScriptProblem {
    const text = this.stack.textAt(-1);
    const place = PLACE.exec(text);
    const message = shortened(text.slice(place?.[0].length));
    return { line: place?.[1] ? Number(place[1]) : this.errorLine, message };
  }

  private fatalProblem(error: unknown, image: Image): ScriptProblem {
    const { api, state } = this;
    const reason = this.doom ?? messageOf(error);
    const isHog = reason === OUT_OF_STEPS && this.images.heapBytes - image.heap.length > HOG_BYTES;
    const message = isHog ? FILLING_MEMORY : reason;
    api.steps.value = PLENTY;
    api.stackRestore(api.emscripten_stack_get_base());
    const isTooDeep = api.lua_getstack(state, TOO_DEEP, api.stackAlloc(RECORD.bytes)) !== 0;
    try {
      return {
        line: this.currentLine(),
        message: isTooDeep ? 'its functions call each other too deeply' : message,
      };
    } catch {
      // It was stopped while its stack was being moved.
      return { line: 0, message };
    }
  }

  private currentLine(): number {
    const { api, state } = this;
    const top = api.stackSave();
    const record = api.stackAlloc(RECORD.bytes + 4);
    const words = new Int32Array(api.memory.buffer, record, RECORD.bytes / 4);
    const what = record + RECORD.bytes;
    new Uint8Array(api.memory.buffer).set(new TextEncoder().encode('Sl\0'), what);
    let line = 0;
    for (let level = 0; line <= 0 && level < TOO_DEEP && api.lua_getstack(state, level, record); level++) {
      api.lua_getinfo(state, what, record);
      if (this.stack.cText(words[RECORD.source]) === '=script') line = words[RECORD.line];
    }
    api.stackRestore(top);
    return Math.max(0, line);
  }
}
