import { messageOf } from '../../base/input-error.ts';
import type { ApiFunction, Context } from './api/declare.ts';
import { API_FUNCTIONS } from './api/index.ts';
import type { Caller, LuaValue } from './contract.ts';
import { COST, LimitError } from './limits.ts';

/** What one script has used up in one tick. */
export interface Usage {
  steps: number;
  lines: number;
  hasChangedWorld: boolean;
}

export function noUsage(): Usage {
  return { steps: 0, lines: 0, hasChangedWorld: false };
}

function reworded(error: unknown, before: string): Error {
  return error instanceof LimitError ? error : new Error(`${before}${messageOf(error)}`);
}

function readArguments(
  { parameters }: ApiFunction,
  values: readonly LuaValue[],
  context: Context,
): Record<string, unknown> {
  const args: Record<string, unknown> = {};
  let at = 0;
  for (const key in parameters) {
    try {
      args[key] = parameters[key].read(values[at++], context);
    } catch (error) {
      throw reworded(error, `${key} `);
    }
  }
  if (values.slice(at).some((value) => value !== undefined))
    throw new Error(`it takes ${at === 0 ? 'no arguments' : `only ${Object.keys(parameters).join(', ')}`}`);
  return args;
}

/** Checks a call's arguments, charges for it, and makes it. */
export function callerFor(scene: Omit<Context, 'spend'>, usage: Usage): Caller {
  let context: Context | undefined;
  return (name, values, spend) => {
    const declared = API_FUNCTIONS.get(name);
    if (!declared) throw new Error(`there is no function ${name}`);
    context ??= { ...scene, spend };
    const { effect, cost = 0 } = declared;
    const { events } = scene.world;
    const eventsBefore = events.length;
    try {
      const args = readArguments(declared, values, context);
      spend(effect === 'deed' ? COST.deed : cost);
      const result = declared.run(context, args) ?? undefined;
      usage.hasChangedWorld ||= effect !== undefined;
      // One order to a squad is many.
      usage.steps += COST.call * (events.length - eventsBefore);
      return result;
    } catch (error) {
      throw reworded(error, `${name}: `);
    }
  };
}
