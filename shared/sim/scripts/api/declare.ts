// What a function of the API declares. Its checks, the reference and the editor's completion follow from that.
import type { NodeMemory } from '../../npcs/mind.ts';
import type { Npc, Troupe } from '../../npcs/npc.ts';
import type { Doer } from '../../props/contract.ts';
import type { World } from '../../world.ts';
import type { LuaValue, ScriptFunctionHelp, ScriptValue } from '../contract.ts';
import type { ScriptState } from '../state.ts';

/** The call that is under way. */
export interface Context {
  readonly world: World;
  readonly troupe: Troupe;
  readonly state: ScriptState;
  /** The id of the script, or `CONSOLE`. */
  readonly script: string;
  /** Whose brain made the call, and the node's memory if that is an action. */
  readonly thinker?: Npc;
  readonly memory?: NodeMemory;
  /** Who set off the wire that made the call. A line in the console is the player's doing, as any input is. */
  readonly actor?: string;
  readonly spend: (steps: number) => void;
  readonly print: (text: string) => void;
  /** Whether the script has a global function of that name. */
  readonly defines: (name: string) => boolean;
}

export interface Parameter<Value = unknown> {
  readonly isOptional?: boolean;
  /** Throws an error whose message follows the parameter's name. */
  readonly read: (value: LuaValue, context: Context) => Value;
}

type Parameters = Readonly<Record<string, Parameter>>;

interface Declaration<Declared extends Parameters = Parameters> extends Omit<
  ScriptFunctionHelp,
  'parameters'
> {
  readonly parameters: Declared;
  /** A `deed` is seen in the world, and a `note` only on blackboards and bodies. Left out, it only asks. */
  readonly effect?: 'deed' | 'note';
  /** Steps, besides those that it spends itself. */
  readonly cost?: number;
  run(
    context: Context,
    args: { [Key in keyof Declared]: ReturnType<Declared[Key]['read']> },
  ): ScriptValue | void;
}

export type ApiFunction = Declaration;

export function api<Declared extends Parameters>(declaration: Declaration<Declared>): ApiFunction {
  return declaration;
}

export function helpOf({ name, parameters, returns, help }: ApiFunction): ScriptFunctionHelp {
  const names = Object.entries(parameters).map(([key, { isOptional }]) => (isOptional ? `${key}?` : key));
  return { name, parameters: names, returns, help };
}

/** Who is said to have done what a script does. */
export function doerOf({ thinker, script, actor }: Context): Doer {
  return { source: thinker?.mind.id ?? script, actor: thinker?.mind.id ?? actor };
}
