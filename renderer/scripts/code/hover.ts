import { hoverTooltip } from '@codemirror/view';
import type { ScriptFunctionHelp } from '#shared/sim/scripts/contract.ts';
import { descriptionOf, HELP_BY_NAME, signatureOf } from '../reference.ts';

export function helpElement(entry: ScriptFunctionHelp): HTMLElement {
  const element = document.createElement('div');
  element.className = 'code-help';
  element.appendChild(document.createElement('code')).textContent = signatureOf(entry);
  element.appendChild(document.createElement('p')).textContent = descriptionOf(entry);
  return element;
}

export const hoverHelp = hoverTooltip(({ state }, position) => {
  const line = state.doc.lineAt(position);
  for (const { 0: name, index } of line.text.matchAll(/\w+(?:\.\w+)*/g)) {
    const [start, end] = [line.from + index, line.from + index + name.length];
    const entry = start <= position && position <= end ? HELP_BY_NAME.get(name) : undefined;
    if (entry) return { pos: start, end, above: true, create: () => ({ dom: helpElement(entry) }) };
  }
  return null;
});
