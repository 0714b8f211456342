// A graph's parts in few words.
import { ownValue } from '#shared/base/values.ts';
import { displayName } from '#shared/level/level.ts';
import type { BrainGraph, Call, Test, Transition, TreeNode } from '#shared/sim/npcs/brains/graph.ts';
import { entryOf } from '#shared/sim/npcs/library/index.ts';
import { scriptCallOf } from '../../scripts/script-call.ts';
import { findPart } from './parts.ts';

export function labelOf({ type }: Call): string {
  return entryOf(type)?.label ?? type;
}

/** Those that were given, and the first even if it was not, as in "Wait" and "2 s". */
export function argumentsOf({ type, args = {} }: Call): string {
  const called = scriptCallOf({ type, args })?.function;
  if (called) return `${called}(${args.argument ?? ''})`;
  const parameters = Object.entries(entryOf(type)?.parameters ?? {});
  const words = parameters.flatMap(([key, parameter], index) => {
    const isTelling = index === 0 && parameter.type !== 'boolean';
    const value = ownValue(args, key) ?? (isTelling ? parameter.default : '');
    if (value === '') return [];
    if (typeof value === 'boolean') return `${value ? '' : 'not '}${parameter.label.toLowerCase()}`;
    return parameter.type === 'number' ? `${value} ${parameter.unit}`.trim() : value;
  });
  return words.join(', ');
}

export function callInWords(call: Call): string {
  return `${labelOf(call).toLowerCase()} ${argumentsOf(call)}`.trim();
}

function testInWords(test: Test): string {
  // A script's function says more than that it is one.
  const words = (scriptCallOf(test)?.function ? argumentsOf(test) : callInWords(test))
    .replace(/^(state )?is /, '')
    .replace(/^has an? /, 'has ');
  if (!test.not) return words;
  if (words.includes(' at least ')) return words.replace(' at least ', ' below ');
  return words.startsWith('has ') ? words.replace('has', 'no') : `not ${words}`;
}

export function causeOf({ when = [], after, delay }: Transition): string {
  const words = [...when.map(testInWords), delay ? `for ${delay} s` : '', after ? `after ${after} s` : ''];
  return words.filter(Boolean).join(', ') || 'at once';
}

export function stateName(graph: BrainGraph, id: string | undefined): string {
  return id === undefined ? 'any state' : displayName(findPart(graph, 'states', id) ?? { id });
}

export function transitionName(graph: BrainGraph, { from, to }: Transition): string {
  return `${stateName(graph, from)} → ${stateName(graph, to)}`;
}

export function nodeName(node: TreeNode): string {
  return node.name || labelOf(node);
}
