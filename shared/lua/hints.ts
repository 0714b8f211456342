// Lua's messages say what it tripped over. For the usual slips, these say what to write.
import { closestWord } from '../base/spelling.ts';
import { API_FUNCTIONS } from '../sim/scripts/api/index.ts';
import type { ScriptProblem } from '../sim/scripts/contract.ts';

const NAMES = [...API_FUNCTIONS.keys()];
const LIBRARIES = [...new Set(NAMES.filter((name) => name.includes('.')).map((name) => name.split('.')[0]))];
const LONGEST_LINE = 300;
const SYNTAX = /expected|unexpected symbol|syntax error/;

/** The first that fits both the message and the code on its line is given. */
const SLIPS: readonly (readonly [message: RegExp, code: RegExp, hint: string])[] = [
  [/near '!'/, /!=/, 'Lua writes != as ~='],
  [/near '!'/, /!/, 'Lua writes ! as not'],
  [/near '&'/, /&&/, 'Lua writes && as and'],
  [/near '\|'/, /\|\|/, 'Lua writes || as or'],
  [SYNTAX, /^\s*\/[/*]/, 'A comment starts with --'],
  [SYNTAX, /\w\s*([-+*/]=|\+\+)/, 'Lua has no += or ++. Write x = x + 1'],
  [/'then' expected near '='/, /=/, 'To compare, write =='],
  [/symbol near '\{'/, /\)\s*\{\s*$/, 'A block has no braces. It ends with end'],
  [/add a 'string'/, /\+/, 'Text is joined with two dots: "a" .. "b"'],
  [/arithmetic on a nil value \(global/, /[(,]\s*[a-z][\w-]*-\d+\s*[,)]/, 'An id goes in quotes'],
  [
    /call a nil value \(global '(wait|sleep|delay)'/,
    /./,
    'A script cannot pause. Use level.after(seconds, "name")',
  ],
  [/index a nil value$/, /player\.position\(\)\./, 'player.position() is nil while there is no player'],
  [/index a nil value$/, /path\.find\(.*\)\./, 'path.find gives nil where there is no way'],
  [
    /not a table|\(method '/,
    new RegExp(`\\b(${LIBRARIES.join('|')}):\\w`),
    'Write a dot, not a colon, before its name',
  ],
];

function nameMeant(message: string, code: string): string | undefined {
  const [, use, scope, name] = /(call|index) a nil value \((field|global) '(\w+)'\)/.exec(message) ?? [];
  if (!name) return undefined;
  if (use === 'index') return scope === 'global' ? closestWord(name, LIBRARIES, 1) : undefined;
  const elsewhere = NAMES.find((other) => other.endsWith(`.${name}`));
  if (scope === 'global') return elsewhere ?? closestWord(name, ['print', 'vec'], 1);
  const library = LIBRARIES.find((other) => code.includes(`${other}.${name}`));
  if (!library) return undefined;
  const own = NAMES.filter((other) => other.startsWith(`${library}.`));
  return elsewhere ?? closestWord(`${library}.${name}`, own, Math.min(3, Math.ceil(name.length / 2)));
}

export function withHint(problem: ScriptProblem, source: string): ScriptProblem {
  const { line, message } = problem;
  const code = source.split('\n', line).at(-1)?.slice(0, LONGEST_LINE) ?? '';
  const meant = nameMeant(message, code);
  const slip = SLIPS.find(([said, written]) => said.test(message) && written.test(code))?.[2];
  const hint = slip ?? (meant && `Did you mean ${meant}?`);
  return hint ? { line, message: `${message}. ${hint}` } : problem;
}
