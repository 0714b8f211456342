// Lua compares texts without asking anyone, so a mistyped event type can only be found by reading the script.
// It follows `on_event`'s argument, and nothing else: a script's own tables may have any `type`.
import { nearMiss } from '../base/spelling.ts';
import { EVENT_TYPES, HEARD_EVENT_TYPES } from '../sim/events.ts';
import type { ScriptProblem } from '../sim/scripts/contract.ts';
import { lineOfToken, tokensOf } from './tokens.ts';

const OPENS_BLOCK: ReadonlySet<string> = new Set(['function', 'if', 'do', 'repeat']);
const CLOSES_BLOCK: ReadonlySet<string> = new Set(['end', 'until']);
const COMPARES: ReadonlySet<string> = new Set(['==', '~=']);
/** Before a name, these make it part of something else. */
const JOINS: ReadonlySet<string> = new Set(['.', ':', '..']);
const PLAIN_TEXT = /^["']([^\\]{0,60})["']$/;
const STARTS_STATEMENT = /^(?!(?:and|or)$)[A-Za-z_;]/;

/** The first text that an event's type is compared with, and can never be. `source` must compile. */
export function mistypedEventIn(source: string): ScriptProblem | undefined {
  const tokens = tokensOf(source);
  const words = tokens.map(({ text }) => text);
  for (const at of new EventTrail(words).compared.sort((a, b) => a - b)) {
    const type = PLAIN_TEXT.exec(words[at] ?? '')?.[1];
    if (type === undefined || HEARD_EVENT_TYPES.some((heard) => heard === type)) continue;
    return { line: lineOfToken(source, tokens[at]), message: complaintAbout(type) };
  }
  return undefined;
}

function complaintAbout(type: string): string {
  if (EVENT_TYPES.some((known) => known === type)) return `on_event is not told of "${type}" events`;
  const meant =
    nearMiss(type, HEARD_EVENT_TYPES) ?? HEARD_EVENT_TYPES.find((heard) => shareStem(heard, type));
  const advice = meant
    ? `Did you mean "${meant}"?`
    : 'One of your own has the type "emitted", and its name as the target';
  return `no event has the type "${type}". ${advice}`;
}

/** As "destroy" and "destroyed" do. */
function shareStem(heard: string, type: string): boolean {
  return type.length > 3 && heard.startsWith(type.toLowerCase());
}

/** Goes through `on_event`, and each function that is handed its event. Places are indices into the words. */
class EventTrail {
  /** The places of what an event's type is compared with. */
  readonly compared: number[] = [];
  private readonly words: readonly string[];
  private readonly receivers = new Set(['on_event']);

  constructor(words: readonly string[]) {
    this.words = words;
    const definitions = this.findDefinitions();
    for (const name of this.receivers) {
      const parameters = definitions.get(name);
      if (parameters !== undefined) this.readFunction(parameters);
    }
  }

  /** The place of each named function's first parameter. A name that two share has none. */
  private findDefinitions(): Map<string, number | undefined> {
    const { words } = this;
    const definitions = new Map<string, number | undefined>();
    const define = (name: string, at: number): void =>
      void definitions.set(name, definitions.has(name) ? undefined : at);
    for (const [at, word] of words.entries()) {
      if (word !== 'function') continue;
      if (words[at + 2] === '(') define(words[at + 1], at + 3);
      else if (words[at - 1] === '=' && !JOINS.has(words[at - 3])) define(words[at - 2], at + 2);
    }
    return definitions;
  }

  private readFunction(parameters: number): void {
    const { words } = this;
    // The names that hold the event, and those that hold its type.
    const held = new Map<string, 'event' | 'type'>([[words[parameters], 'event']]);
    let depth = 1;
    for (let at = words.indexOf(')', parameters) + 1; depth > 0 && at < words.length; at++) {
      const word = words[at];
      if (OPENS_BLOCK.has(word)) depth++;
      if (CLOSES_BLOCK.has(word)) depth--;
      for (const name of this.namesBoundAt(at)) held.delete(name);
      if (!held.has(word) || JOINS.has(words[at - 1])) continue;

      if (held.get(word) === 'type') this.noteComparison(at, at);
      else if (words[at + 1] === '.' && words[at + 2] === 'type') {
        this.noteComparison(at, at + 2);
        const isNamed = words[at - 3] === 'local' && words[at - 1] === '=';
        if (isNamed && STARTS_STATEMENT.test(words[at + 3])) held.set(words[at - 2], 'type');
      } else if (this.isFirstArgument(at)) this.receivers.add(words[at - 2]);
    }
  }

  /** Those that a declaration or an assignment gives another meaning. */
  private namesBoundAt(at: number): string[] {
    const { words } = this;
    if (words[at] === 'function') return words.slice(at + 1, words.indexOf(')', at));
    if (words[at] === 'local') return this.listFrom(at + 1, 1);
    if (words[at] === '=' && words[at - 1] === 'type' && words[at - 2] === '.') return [words[at - 3]];
    if (words[at] === '=' || words[at] === 'in') return this.listFrom(at - 1, -1);
    return [];
  }

  /** Words with commas between, forward or backward. */
  private listFrom(first: number, direction: number): string[] {
    const { words } = this;
    const names = [words[first]];
    for (let at = first; words[at + direction] === ','; at += 2 * direction)
      names.push(words[at + 2 * direction]);
    return names;
  }

  private isFirstArgument(at: number): boolean {
    const { words } = this;
    const isWhole = words[at + 1] === ')' || words[at + 1] === ',';
    return isWhole && words[at - 1] === '(' && !JOINS.has(words[at - 3]);
  }

  private noteComparison(first: number, last: number): void {
    const { words } = this;
    if (COMPARES.has(words[last + 1]) && words[last + 3] !== '..') this.compared.push(last + 2);
    const standsAlone = words[first - 3] !== '..' && !JOINS.has(words[last + 1]);
    if (COMPARES.has(words[first - 1]) && standsAlone) this.compared.push(first - 2);
  }
}
