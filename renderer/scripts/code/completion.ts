import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { ScriptFunctionHelp } from '#shared/sim/scripts/contract.ts';
import { currentResolver, useDocument } from '../../state/document.ts';
import { SCRIPT_CALLBACKS, SCRIPT_FUNCTIONS } from '#shared/sim/scripts/api/index.ts';
import { helpElement } from './hover.ts';

const KEYWORDS =
  'and break do else elseif end false for function goto if in local nil not or repeat return then true until while';
const LUA_NAMES = `assert error ipairs next pairs pcall select tonumber tostring type math.abs math.ceil math.floor
  math.huge math.max math.min math.pi math.sqrt string.find string.format string.gsub string.match string.rep
  string.sub table.concat table.insert table.remove table.sort table.unpack`;

const NAME = /[A-Za-z_]\w*(?:\.\w*)?/;

function completionOf(entry: ScriptFunctionHelp): Completion {
  const detail = `(${entry.parameters.join(', ')})`;
  return { label: entry.name, detail, info: () => helpElement(entry), boost: 1 };
}

const KNOWN: readonly Completion[] = [
  ...SCRIPT_FUNCTIONS.map(completionOf),
  ...`${KEYWORDS} ${LUA_NAMES}`.split(/\s+/).map((label) => ({ label })),
];

const DEFINITIONS = SCRIPT_CALLBACKS.map(completionOf).map((hook) => ({
  ...hook,
  apply: hook.label + hook.detail,
}));

function tokenBefore({ state, pos }: CompletionContext): string {
  return syntaxTree(state).resolveInner(pos, -1).name;
}

/** The names that the code declares, other than one that is being typed. */
function ownNames({ state }: CompletionContext): Completion[] {
  const code = state.doc.toString();
  const declarations = code.matchAll(/\b(?:function\s*\w*\s*\([\w\s,]*|(?:local|for) +(?!function)[\w ,]*)/g);
  const names = [...declarations].flatMap(([declaration]) => declaration.match(/[A-Za-z_]\w*/g) ?? []);
  const isNew = (name: string): boolean => !KNOWN.some(({ label }) => label === name);
  return [...new Set(names)].filter(isNew).map((label) => ({ label }));
}

export function completeNames(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(NAME);
  if ((!word && !context.explicit) || ['string', 'comment'].includes(tokenBefore(context))) return null;
  const from = word?.from ?? context.pos;
  const before = context.state.sliceDoc(context.state.doc.lineAt(from).from, from);
  if (/^\s*function\s+$/.test(before)) return { from, options: DEFINITIONS };
  // A name that is being made up needs no help, and Enter after a whole word is a new line.
  if (/\b(?:local|for|function)\s[\w\s,(]*$/.test(before)) return null;
  const options = [...KNOWN, ...ownNames(context)];
  if (!context.explicit && options.some(({ label }) => label === word?.text)) return null;
  const typed = word?.text ?? '';
  const fits = ({ label }: Completion): boolean => label.startsWith(typed) || label.includes(`.${typed}`);
  return { from, options: options.filter(fits) };
}

/** Inside quotes: the ids of the level's objects. */
export function completeIds(context: CompletionContext): CompletionResult | null {
  const quoted = context.matchBefore(/[(,=]\s*["'][\w-]*/);
  if (!quoted) return null;
  const resolver = currentResolver();
  const options = useDocument.getState().committed.objects.map((object) => ({
    label: object.id,
    detail: `  ${object.name ?? resolver.kindOf(object).label}`,
  }));
  return { from: quoted.from + quoted.text.search(/["']/) + 1, options, validFor: /^[\w-]*$/ };
}
