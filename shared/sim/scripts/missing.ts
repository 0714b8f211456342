import { suggesting } from '../../base/spelling.ts';
import type { ScriptCall, ScriptHost, ScriptSpec } from './contract.ts';
import { MOST_SCRIPTS } from './limits.ts';

export const TOO_MANY_SCRIPTS = `a level runs only its first ${MOST_SCRIPTS} scripts.`;

/** A brain may name a script by its name, where no script has that id. */
export function scriptCalled(scripts: readonly ScriptSpec[], called: string): ScriptSpec | undefined {
  return (
    scripts.find(({ id }) => id === called) ?? scripts.find(({ name }) => name !== '' && name === called)
  );
}

/** Why a call has nothing to call. A script that cannot be loaded has an error of its own. */
export function whyMissing(
  call: ScriptCall,
  scripts: readonly ScriptSpec[],
  host: ScriptHost,
): string | undefined {
  const script = scriptCalled(scripts, call.script);
  if (!script)
    return `there is no script "${call.script}".${suggesting(
      call.script,
      scripts.map(({ id }) => id),
    )}`;
  if (scripts.indexOf(script) >= MOST_SCRIPTS) return TOO_MANY_SCRIPTS;
  if (call.function === '') return 'no function is named.';
  const { functions, problem } = host.load(script.source);
  if (problem || functions.has(call.function)) return undefined;
  const name = script.name || script.id;
  return `the script "${name}" has no global function "${call.function}".${suggesting(call.function, [...functions.keys()])}`;
}
