import type { Call } from '#shared/sim/npcs/brains/graph.ts';
import { SCRIPTED_ENTRIES } from '#shared/sim/npcs/library/scripted.ts';
import type { ScriptCall } from '#shared/sim/scripts/contract.ts';

/** Undefined unless the entry is one that calls a script. */
export function scriptCallOf({ type, args }: Call): ScriptCall | undefined {
  if (!SCRIPTED_ENTRIES.some(({ id }) => id === type)) return undefined;
  return { script: String(args?.script ?? ''), function: String(args?.function ?? '') };
}
