import { checkScript, lua } from '../../lua/host.ts';
import type { BrainSpec, Call } from '../../sim/npcs/brains/graph.ts';
import { SCRIPTED_ENTRIES } from '../../sim/npcs/library/scripted.ts';
import type { ScriptCall } from '../../sim/scripts/contract.ts';
import { MOST_SCRIPTS } from '../../sim/scripts/limits.ts';
import { TOO_MANY_SCRIPTS, whyMissing } from '../../sim/scripts/missing.ts';
import type { Problem } from '../problem.ts';
import { type MeshCheck, problemOf } from './level-check.ts';

function callsOf({ graph: { states = [], transitions = [], nodes = [] } }: BrainSpec): ScriptCall[] {
  const all: Call[] = [
    ...states.flatMap(({ action }) => action ?? []),
    ...transitions.flatMap(({ when = [] }) => when),
    ...nodes,
  ];
  return all
    .filter(({ type }) => SCRIPTED_ENTRIES.some(({ id }) => id === type))
    .map(({ args = {} }) => ({ script: String(args.script ?? ''), function: String(args.function ?? '') }));
}

/** Scripts that cannot be loaded, and brains and wires that call what is not there. No function is run. */
export const checkScripts: MeshCheck = (document) => {
  const { scripts, brains, wires } = document.scenario;
  const error = (id: string, code: string, message: string): Problem =>
    problemOf(document, id, { code, severity: 'error', message, fixes: [] });
  const missing = (id: string, calls: readonly ScriptCall[]): Problem[] =>
    [...new Set(calls.flatMap((call) => whyMissing(call, scripts, lua) ?? []))].map((why) =>
      error(id, 'missing-function', `cannot make its call: ${why}`),
    );
  const faulty = scripts.flatMap(({ id, source }, at) => {
    if (at >= MOST_SCRIPTS) return error(id, 'faulty-script', `is not run: ${TOO_MANY_SCRIPTS}`);
    const problem = checkScript(source);
    return problem
      ? error(id, 'faulty-script', `has an error on line ${problem.line}: ${problem.message}.`)
      : [];
  });
  return [
    ...faulty,
    ...brains.flatMap((brain) => missing(brain.id, callsOf(brain))),
    ...wires
      .filter((wire) => wire.do === 'call' && scripts.some(({ id }) => id === wire.target))
      .flatMap((wire) => missing(wire.id, [{ script: wire.target, function: wire.function ?? '' }])),
  ];
};
