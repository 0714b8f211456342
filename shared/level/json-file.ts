// JSON as people write it: any encoding, comments, trailing commas. Every fault is named with its line.
import {
  findNodeAtLocation,
  findNodeAtOffset,
  getNodePath,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from '../base/input-error.ts';
import { isLfsPointer, LFS_POINTER } from '../base/lfs-pointer.ts';
import { nearMiss, suggesting } from '../base/spelling.ts';
import { decodeText, lineAt } from '../base/text.ts';
import { isRecord } from '../base/values.ts';
import { type JsonPath, spellPath } from './json-path.ts';
import { LARGEST_JSON_BYTES, LEVEL_LIMITS } from './limits.ts';
import { pathAsWritten } from './written-path.ts';

export interface JsonFileOptions {
  /** Says which values are file paths. In those, a backslash need not be doubled. */
  readonly isFilePath?: (path: JsonPath) => boolean;
}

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
  InvalidUnicode: 'a backslash in text must be doubled',
  InvalidCharacter: 'text in quotes holds a tab or a control character',
};

const ESCAPE_FAULTS = new Set(['InvalidEscapeCharacter', 'InvalidUnicode']);

export class JsonFile {
  readonly value: unknown;
  readonly #file: string;
  readonly #text: string;
  readonly #root: Node;
  readonly #isFilePath: (path: JsonPath) => boolean;

  constructor(bytes: Uint8Array, file: string, { isFilePath = () => false }: JsonFileOptions = {}) {
    if (bytes.length > LARGEST_JSON_BYTES)
      throw new InputError({ file, reason: `the file is larger than ${LEVEL_LIMITS.megabytes} MB.` });
    if (isLfsPointer(bytes)) throw new InputError({ file, reason: `this ${LFS_POINTER}` });
    this.#file = file;
    this.#text = decodeText(bytes);
    this.#isFilePath = isFilePath;
    this.#root = this.#parse();
    this.value = this.#valueOf(this.#root, []);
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
    if (header.version !== version)
      throw this.faultAt(['version'], `"version" must be the number ${version}.`);
  }

  expectSchema(schema: z.ZodType): void {
    const issue = schema.safeParse(this.value).error?.issues[0];
    if (!issue) return;
    const path = issue.path.filter((key) => typeof key !== 'symbol');
    const node = findNodeAtLocation(this.#root, path);
    const subject = this.#describe(path);
    if (!node)
      throw this.faultAt(path, `${subject} is missing: it ${issue.message}.${this.#misspeltKey(path)}`);
    const found = this.#excerpt(node.offset, node.length);
    throw this.faultAt(path, `${subject} ${issue.message}, not ${found}.${suggestion(node, issue.message)}`);
  }

  #misspeltKey(missing: JsonPath): string {
    const wanted = String(missing.at(-1));
    const record = findNodeAtLocation(this.#root, missing.slice(0, -1));
    const properties = record?.type === 'object' ? (record.children ?? []) : [];
    const keys = properties.map((property) => property.children?.[0].value as string);
    const slip = keys.find((key) => nearMiss(key, [wanted]));
    return slip ? ` Is "${slip}" a misspelling of it?` : '';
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
    const error = errors.find((each) => !this.#isBackslashInPath(each, root));
    if (error) throw this.#syntaxFault(error);
    if (!root) throw this.#fault(0, `${SYNTAX_FAULTS.ValueExpected}.`);
    return root;
  }

  #isBackslashInPath({ error, offset }: ParseError, root: Node | undefined): boolean {
    if (!root || !ESCAPE_FAULTS.has(printParseErrorCode(error))) return false;
    const node = findNodeAtOffset(root, offset);
    // A key has the same path as its value.
    const isValue = node?.type === 'string' && node.parent?.children?.[0] !== node;
    return isValue && this.#isFilePath(getNodePath(node));
  }

  #syntaxFault(error: ParseError): InputError {
    const file = this.#file;
    if (this.#text.trim() === '') return new InputError({ file, reason: 'the file is empty.' });
    const conflict = CONFLICT_MARKER.exec(this.#text);
    if (conflict) {
      return this.#fault(conflict.index, 'a merge conflict marker is still in the file. Finish the merge.');
    }
    const reason = SYNTAX_FAULTS[printParseErrorCode(error.error)] ?? this.#whyNotJson(error);
    return this.#fault(error.offset, `${reason}.`);
  }

  #whyNotJson({ offset, length }: ParseError): string {
    const first = this.#text.charAt(offset);
    if (/['‘’“”„]/.test(first)) return `keys and text need straight double quotes ("), not ${first}`;
    if (!/[\s\p{C}]/u.test(first)) return `${this.#excerpt(offset, length)} is not JSON`;
    const code = first.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `an invisible character (U+${code}) is not JSON`;
  }

  /** `path` is one list that grows and shrinks, because a mesh has millions of values. */
  #valueOf(node: Node, path: (string | number)[]): unknown {
    if (path.length > MAX_DEPTH) throw this.#fault(node.offset, TOO_DEEP);
    const children = node.children ?? [];
    if (node.type === 'array') return children.map((child, index) => this.#memberOf(child, path, index));
    if (node.type === 'number') return this.#numberOf(node);
    if (node.type === 'string' && this.#isFilePath(path)) {
      return pathAsWritten(this.#textOf(node).slice(1, -1), node.value as string);
    }
    if (node.type !== 'object') return node.value;

    const entries = new Map<string, unknown>();
    for (const property of children) {
      const [keyNode, valueNode] = property.children ?? [];
      const key = keyNode.value as string;
      if (entries.has(key)) throw this.#fault(keyNode.offset, `"${key}" is given twice. Remove one.`);
      entries.set(key, this.#memberOf(valueNode, path, key));
    }
    // Unlike assignment, this keeps a key named __proto__ as plain data.
    return Object.fromEntries(entries);
  }

  #memberOf(node: Node, path: (string | number)[], key: string | number): unknown {
    path.push(key);
    const value = this.#valueOf(node, path);
    path.pop();
    return value;
  }

  /** Refuses a number that a save would change, such as a game's 64-bit id. */
  #numberOf(node: Node): number {
    const value = node.value as number;
    if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
    const written = this.#textOf(node);
    const losesDigits = /^-?\d+$/.test(written) && written !== String(value);
    if (Number.isFinite(value) && !losesDigits) return value;
    const shown = this.#excerpt(node.offset, node.length);
    throw this.#fault(
      node.offset,
      `${shown} is too large a number to keep exactly. If it is an id, put it in quotes.`,
    );
  }

  #textOf({ offset, length }: Node): string {
    return this.#text.slice(offset, offset + length);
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

function suggestion(node: Node, message: string): string {
  const options = /^must be one of (.*)/.exec(message)?.[1].split(', ');
  return options && node.type === 'string' ? suggesting(node.value as string, options) : '';
}
