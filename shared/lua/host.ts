import { API_FUNCTIONS } from '../sim/scripts/api/index.ts';
import type { Caller, LoadedScript, ScriptHost, ScriptProblem } from '../sim/scripts/contract.ts';
import {
  LARGEST_SCRIPT_BYTES,
  MOST_LINES_A_TICK,
  MOST_SCRIPTS,
  STEPS_A_CALL,
  STEPS_TO_LOAD,
} from '../sim/scripts/limits.ts';
import { mistypedEventIn } from './event-types.ts';
import { withHint } from './hints.ts';
import { Machine } from './machine.ts';

let made: Machine | undefined;
/** By source, with the last used last. */
const loaded = new Map<string, LoadedScript>();

function machine(): Machine {
  made ??= new Machine([...API_FUNCTIONS.keys()]);
  return made;
}

function explained(
  problem: ScriptProblem | undefined,
  source: string,
  fallback = 1,
): ScriptProblem | undefined {
  return problem && withHint({ ...problem, line: problem.line || fallback }, source);
}

/** What runs outside functions runs once for all runs, so it may not ask about any. */
function callerAtLoad(printed: string[]): Caller {
  return (name, [text]) => {
    if (name !== 'print') throw new Error(`${name} can only be called inside a function, such as on_start`);
    // One more than is shown, so that it is said that there were more.
    if (typeof text === 'string' && printed.length <= MOST_LINES_A_TICK) printed.push(text);
    return undefined;
  };
}

function load(source: string): LoadedScript {
  const { blank, images } = machine();
  const printed: string[] = [];
  const functions = new Map<string, number>();
  const outcome = machine().run(blank, 'start', [source], STEPS_TO_LOAD, callerAtLoad(printed));
  const isTooLarge = images.heapBytes > LARGEST_SCRIPT_BYTES;
  const tooLarge = isTooLarge
    ? { line: 1, message: 'it needs too much memory outside its functions' }
    : undefined;
  const problem = explained(outcome.problem, source) ?? tooLarge ?? mistypedEventIn(source);
  if (problem) return { problem, functions, printed, call: () => ({ values: [], steps: 0, problem }) };

  const { values } = outcome;
  for (let at = 0; at < values.length; at += 2) functions.set(values[at] as string, values[at + 1] as number);
  const image = images.take();
  return {
    functions,
    printed,
    call(name, args, caller) {
      const result = machine().run(image, 'call', [name, ...args], STEPS_A_CALL, caller);
      return { ...result, problem: explained(result.problem, source, functions.get(name)) };
    },
  };
}

/** It is made when it is first used, and serves any number of simulations. */
export const lua: ScriptHost = {
  load(source) {
    const script = loaded.get(source) ?? load(source);
    loaded.delete(source);
    loaded.set(source, script);
    const [oldest] = loaded.keys();
    if (loaded.size > MOST_SCRIPTS) loaded.delete(oldest);
    return script;
  },
  evaluate(code, caller) {
    const outcome = machine().run(machine().blank, 'evaluate', [code], STEPS_A_CALL, caller);
    return { ...outcome, problem: explained(outcome.problem, code) };
  },
};

/** What keeps a script from starting: its syntax, an error outside its functions, or a mistyped event type. */
export function checkScript(source: string): ScriptProblem | undefined {
  return lua.load(source).problem;
}
