// The API as the editor shows it. Only what is loaded lazily imports this, since it brings in the simulation.
import { helpOf } from '#shared/sim/scripts/api/declare.ts';
import { API_SECTIONS, SCRIPT_CALLBACKS, SCRIPT_FUNCTIONS, VEC } from '#shared/sim/scripts/api/index.ts';
import type { ScriptFunctionHelp } from '#shared/sim/scripts/contract.ts';

export const REFERENCE: readonly { label: string; entries: readonly ScriptFunctionHelp[] }[] = [
  { label: 'Define these, and they are called', entries: SCRIPT_CALLBACKS },
  ...API_SECTIONS.map(({ label, functions }) => ({ label, entries: functions.map(helpOf) })),
  { label: 'Points', entries: [VEC] },
];

export const HELP_BY_NAME: ReadonlyMap<string, ScriptFunctionHelp> = new Map(
  [...SCRIPT_FUNCTIONS, ...SCRIPT_CALLBACKS].map((entry) => [entry.name, entry]),
);

export function signatureOf({ name, parameters }: ScriptFunctionHelp): string {
  return `${name}(${parameters.join(', ')})`;
}

export function descriptionOf({ help, returns }: ScriptFunctionHelp): string {
  return (returns ? `${help} Returns ${returns}.` : help).replaceAll('`', '');
}
