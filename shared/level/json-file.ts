// JSON as people write it: any encoding, comments, trailing commas. Every fault is named with its line.
import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from '../base/input-error.ts';
import { closestWord } from '../base/spelling.ts';
import { decodeText, lineAt } from '../base/text.ts';
import { isRecord } from '../base/values.ts';

export type JsonPath = readonly (string | number)[];

const MAX_BYTES = 256 * 1024 * 1024;
const MAX_DEPTH = 64;
const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7})(?: |$)/m;
const TOO_DEEP = `brackets are nested more than ${MAX_DEPTH} deep.`;

const SYNTAX_FAULTS: Record<string, string> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing after a key',
  ValueExpected: 'a value is missing',
  PropertyNameExpected: 'a key in double quotes is expected here',
  CloseBraceExpected: 'a closing } is missing; the file may have been cut short',
  CloseBracketExpected: 'a closing ] is missing; the file may have been cut short',
  EndOfFileExpected: 'there is more text after the closing }',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment is never closed',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
  InvalidCharacter: 'text in quotes holds a tab or a control character',
};

// "maps\new.obj" means a folder and a file, though JSON would read a line break into it.
const FILE_VALUE = /("file"\s*:\s*")((?:\\"(?!\s*[,}\r\n])|[^"\r\n])*)"/g;
const PATH_SEPARATOR = /\\\\|\\(?!u[0-9a-fA-F]{4}|["/])/g;

function withForwardSlashes(text: string): string {
  return text.replace(
    FILE_VALUE,
    (_, key: string, path: string) => `${key}${path.replace(PATH_SEPARATOR, '/')}"`,
  );
}

export class JsonFile {
  readonly value: unknown;
  readonly #file: string;
  readonly #text: string;
  readonly #root: Node;

  constructor(bytes: Uint8Array, file: string) {
    if (bytes.length > MAX_BYTES) throw new InputError({ file, reason: 'the file is larger than 256 MB.' });
    this.#file = file;
    this.#text = withForwardSlashes(decodeText(bytes));
    this.#root = this.#parse();
    this.value = this.#valueOf(this.#root, 0);
  }

  /** The line of the value at `path`, or of the nearest thing round it that exists. */
  lineOf(path: JsonPath): number {
    return lineAt(this.#text, this.#nearestNode(path).offset);
  }

  faultAt(path: JsonPath, reason: string): InputError {
    return this.#fault(this.#nearestNode(path).offset, reason);
  }

  /** Refuses another format, and a version that this build does not know. */
  expectFormat(format: string, version: number): void {
    const header = isRecord(this.value) ? this.value : {};
    if (header.format !== format) {
      throw this.faultAt(['format'], `this kind of file must have "format": "${format}".`);
    }
    if (typeof header.version === 'number' && header.version > version) {
      const reason = `it is version ${header.version}, from a newer Navwright; this one reads version ${version}. Update Navwright to open it.`;
      throw this.faultAt(['version'], reason);
    }
    if (header.version !== version) throw this.faultAt(['version'], `"version" must be ${version}.`);
  }

  expectSchema(schema: z.ZodType): void {
    const issue = schema.safeParse(this.value).error?.issues[0];
    if (!issue) return;
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const node = findNodeAtLocation(this.#root, path);
    const subject = this.#describe(path);
    if (!node) throw this.faultAt(path, `${subject} is missing: it ${issue.message}.`);
    const found = this.#excerpt(node.offset, node.length);
    throw this.faultAt(path, `${subject} ${issue.message}, not ${found}.${suggestion(node, issue.message)}`);
  }

  /** "position[1] of "gate"", naming the nearest enclosing record that has an id. */
  #describe(path: JsonPath): string {
    for (let length = path.length - 1; length > 0; length--) {
      const id: unknown = findNodeAtLocation(this.#root, [...path.slice(0, length), 'id'])?.value;
      if (typeof id === 'string' && id) return `${spellPath(path.slice(length))} of "${id}"`;
    }
    return spellPath(path);
  }

  #parse(): Node {
    const errors: ParseError[] = [];
    let root: Node | undefined;
    try {
      root = parseTree(this.#text, errors, { allowTrailingComma: true });
    } catch {
      // The parser recurses, so the only thing it throws is a stack overflow.
      throw this.#fault(0, TOO_DEEP);
    }
    if (root && errors.length === 0) return root;
    throw this.#syntaxFault(errors[0]);
  }

  #syntaxFault(error: ParseError): InputError {
    const file = this.#file;
    if (this.#text.trim() === '') return new InputError({ file, reason: 'the file is empty.' });
    if (this.#text.startsWith('version https://git-lfs')) {
      return new InputError({ file, reason: 'this is a Git LFS pointer, not the file. Run "git lfs pull".' });
    }
    const conflict = CONFLICT_MARKER.exec(this.#text);
    if (conflict) {
      return this.#fault(conflict.index, 'a merge conflict marker is still in the file. Finish the merge.');
    }
    const known = SYNTAX_FAULTS[printParseErrorCode(error.error)];
    return this.#fault(
      error.offset,
      `${known ?? `${this.#excerpt(error.offset, error.length)} is not JSON`}.`,
    );
  }

  #valueOf(node: Node, depth: number): unknown {
    if (depth > MAX_DEPTH) throw this.#fault(node.offset, TOO_DEEP);
    const children = node.children ?? [];
    if (node.type === 'array') return children.map((child) => this.#valueOf(child, depth + 1));
    if (node.type === 'number' && !Number.isFinite(node.value)) {
      throw this.#fault(node.offset, `${this.#excerpt(node.offset, node.length)} is too large a number.`);
    }
    if (node.type !== 'object') return node.value;

    const entries = new Map<string, unknown>();
    for (const property of children) {
      const [keyNode, valueNode] = property.children ?? [];
      const key = keyNode.value as string;
      if (entries.has(key)) throw this.#fault(keyNode.offset, `"${key}" is given twice. Remove one.`);
      entries.set(key, this.#valueOf(valueNode, depth + 1));
    }
    // Unlike assignment, this keeps a key named __proto__ as plain data.
    return Object.fromEntries(entries);
  }

  #nearestNode(path: JsonPath): Node {
    for (let length = path.length; length > 0; length--) {
      const node = findNodeAtLocation(this.#root, path.slice(0, length));
      if (node) return node;
    }
    return this.#root;
  }

  #excerpt(offset: number, length: number): string {
    const shown = this.#text.slice(offset, offset + Math.min(length, 40)).replace(/[\s\p{C}]+/gu, ' ');
    return length > 40 ? `${shown}…` : shown;
  }

  #fault(offset: number, reason: string): InputError {
    return new InputError({ file: this.#file, place: `line ${lineAt(this.#text, offset)}`, reason });
  }
}

function spellPath(path: JsonPath): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return steps.join('').replace(/^\./, '');
}

function suggestion(node: Node, message: string): string {
  const options = /^must be one of (.*)/.exec(message)?.[1].split(', ');
  const likely = options && node.type === 'string' ? closestWord(node.value as string, options) : undefined;
  return likely ? ` Did you mean "${likely}"?` : '';
}
