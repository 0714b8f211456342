import { InputError } from '../../base/input-error.ts';
import { decodeText, encodeText, formatCount, utf16Flavour } from '../../base/text.ts';
import { describeBadCoordinate, isUsableCoordinate } from '../import-limits.ts';

export function codeOf(character: string): number {
  return character.charCodeAt(0);
}

const LINE_FEED = codeOf('\n');
const RETURN = codeOf('\r');
const SPACE = codeOf(' ');
const BACKSLASH = codeOf('\\');
const PLUS = codeOf('+');
const MINUS = codeOf('-');
const POINT = codeOf('.');
const ZERO = codeOf('0');
const NINE = codeOf('9');
export const NO_BREAK_SPACE = '\u00a0';
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** With up to this many digits, one division gives the correctly rounded number. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const DECIMAL = /^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const NOT_FINITE = /^[+-]?(nan|inf|1\.#)/i;
const LONGEST_WORD = 256;
const LONGEST_NAME = 4096;

/** Reads words and numbers straight from a file's bytes: a large file never becomes a string. */
export class TextScanner {
  readonly bytes: Uint8Array;
  readonly file: string;
  offset = 0;
  private hasSeenDecimalPoint = false;
  private hasSeenDecimalComma = false;

  constructor(bytes: Uint8Array, file: string) {
    this.bytes = utf16Flavour(bytes) ? encodeText(decodeText(bytes)) : bytes;
    this.file = file;
    this.skipByteOrderMarks();
  }

  get atEnd(): boolean {
    return this.offset >= this.bytes.length;
  }

  /** The next byte. The end of the file reads as the end of a line. */
  peek(ahead = 0): number {
    const offset = this.offset + ahead;
    return offset < this.bytes.length ? this.bytes[offset] : LINE_FEED;
  }

  /** Steps over the byte if it comes next. */
  accept(byte: number): boolean {
    if (this.peek() !== byte) return false;
    this.offset++;
    return true;
  }

  /** Steps to the next word of this line, which a backslash may continue. False if there is none. */
  hasMoreOnLine(): boolean {
    for (;;) {
      const byte = this.peek();
      if (byte === LINE_FEED || byte === RETURN) return false;
      if (byte <= SPACE) this.offset++;
      else if (byte !== BACKSLASH || !this.skipContinuation()) return true;
    }
  }

  /** Steps to the next word, on whatever line. False at the end of the file. */
  hasMore(): boolean {
    const { bytes } = this;
    do {
      while (this.offset < bytes.length && bytes[this.offset] <= SPACE) this.offset++;
      // Files joined end to end keep their marks.
    } while (this.peek() === BYTE_ORDER_MARK[0] && this.skipByteOrderMarks());
    return !this.atEnd;
  }

  /** Steps to the end of the line, not past it. */
  skipRestOfLine(): void {
    for (let byte = this.peek(); byte !== LINE_FEED && byte !== RETURN; byte = this.peek()) this.offset++;
  }

  skipLineBreak(): void {
    this.accept(RETURN);
    if (!this.atEnd) this.accept(LINE_FEED);
  }

  skipWord(): void {
    while (this.peek() > SPACE) this.offset++;
  }

  /** The next word of this line, meant for keywords and numbers. Empty if there is none. */
  word(): string {
    this.hasMoreOnLine();
    let word = '';
    while (this.peek() > SPACE && word.length < LONGEST_WORD) {
      word += String.fromCharCode(this.bytes[this.offset++]);
    }
    this.skipWord();
    return word;
  }

  /** The next word, on whatever line and in whatever case, which has to be one of `keywords`. */
  keyword<Keyword extends string>(keywords: readonly Keyword[]): Keyword {
    this.hasMore();
    const start = this.offset;
    const word = this.word().toLowerCase();
    const known = keywords.find((keyword) => keyword === word);
    return known ?? this.refuseWord(keywords.map((keyword) => `"${keyword}"`).join(' or '), start);
  }

  restOfLine(): string {
    this.hasMoreOnLine();
    const start = this.offset;
    this.skipRestOfLine();
    return this.textFrom(start).trim();
  }

  /** The text between `start` and the current offset, in whatever encoding it has. */
  textFrom(start: number): string {
    return decodeText(this.bytes.subarray(start, Math.min(this.offset, start + LONGEST_NAME)));
  }

  /** Digits with an optional sign; NaN if there are none. Whatever follows is left unread. */
  integer(): number {
    const sign = this.sign();
    const start = this.offset;
    const value = this.appendDigits(0);
    return this.offset > start ? sign * value : NaN;
  }

  /** The next number of this line. `what` names it in a refusal: "a coordinate". */
  number(what: string): number {
    const value = this.numberOrNaN(what);
    if (Number.isNaN(value)) this.refuse(`${what} is not a finite number`);
    return value;
  }

  /** As `number`, for values that do not matter: the spellings of NaN and infinity give NaN. */
  numberOrNaN(what: string): number {
    if (!this.hasMoreOnLine()) this.refuseMissing(what);
    const start = this.offset;
    const sign = this.sign();
    const firstDigit = this.offset;
    let digits = this.appendDigits(0);
    let digitCount = this.offset - firstDigit;
    let decimals = 0;
    if (this.accept(POINT)) {
      const firstDecimal = this.offset;
      digits = this.appendDigits(digits);
      decimals = this.offset - firstDecimal;
      digitCount += decimals;
      this.hasSeenDecimalPoint = true;
    }
    const isPlain = digitCount > 0 && digitCount <= EXACT_DIGITS && this.peek() <= SPACE;
    if (isPlain && !this.hasSeenDecimalComma) return (sign * digits) / POWERS_OF_TEN[decimals];
    this.offset = start;
    return this.unusualNumber(what);
  }

  coordinate(): number {
    const value = this.number('a coordinate');
    if (!isUsableCoordinate(value)) this.refuse(describeBadCoordinate(value));
    return value;
  }

  /** "line 4". Counted only when asked for, which keeps the counting out of the readers' loops. */
  placeOf(offset = this.offset): string {
    const { bytes } = this;
    let line = 1;
    for (let index = 0; index < offset; index++) {
      const isLoneReturn = bytes[index] === RETURN && bytes[index + 1] !== LINE_FEED;
      if (bytes[index] === LINE_FEED || isLoneReturn) line++;
    }
    return `line ${formatCount(line)}`;
  }

  refuse(reason: string, offset = this.offset): never {
    throw new InputError({ file: this.file, place: this.placeOf(offset), reason });
  }

  refuseMissing(what: string): never {
    this.refuse(this.atEnd ? `the file is cut short where ${what} should be` : `${what} is missing`);
  }

  /** Refuses the word at `offset` for not being `what`. */
  refuseWord(what: string, offset = this.offset): never {
    this.offset = offset;
    if (!this.hasMoreOnLine()) this.refuseMissing(what);
    const start = this.offset;
    this.skipWord();
    const word = this.textFrom(start).slice(0, 40);
    if (isConflictMarker(word)) this.refuse('this is a merge conflict marker. Resolve the conflict first.');
    if (word.includes(NO_BREAK_SPACE)) this.refuse('this line has a non-breaking space. Use a plain one.');
    this.refuse(`expected ${what}, but found ${JSON.stringify(word)}`);
  }

  /** Exponents, long fractions, and the decimal commas of exporters that follow the system's language. */
  private unusualNumber(what: string): number {
    const start = this.offset;
    const whole = this.word();
    if (NOT_FINITE.test(whole)) return NaN;
    // A comment or a closing bracket may follow without a space.
    const [word] = whole.split(/[#)]/);
    if (!DECIMAL.test(word)) this.refuseWord(what, start);
    if (word.length < LONGEST_WORD) this.offset = start + word.length;
    this.hasSeenDecimalComma ||= word.includes(',');
    if (this.hasSeenDecimalComma && this.hasSeenDecimalPoint) {
      this.refuse(`"${word}": the file has numbers with commas and numbers with points. Use points alone.`);
    }
    return Number(word.replace(',', '.'));
  }

  private sign(): number {
    if (this.accept(MINUS)) return -1;
    this.accept(PLUS);
    return 1;
  }

  private appendDigits(digitsSoFar: number): number {
    const { bytes } = this;
    let value = digitsSoFar;
    let offset = this.offset;
    while (offset < bytes.length && bytes[offset] >= ZERO && bytes[offset] <= NINE) {
      value = 10 * value + (bytes[offset++] - ZERO);
    }
    this.offset = offset;
    return value;
  }

  private skipContinuation(): boolean {
    let ahead = 1;
    while (this.peek(ahead) === SPACE) ahead++;
    if (this.peek(ahead) !== LINE_FEED && this.peek(ahead) !== RETURN) return false;
    this.offset += ahead;
    this.skipLineBreak();
    return true;
  }

  private skipByteOrderMarks(): boolean {
    const start = this.offset;
    while (BYTE_ORDER_MARK.every((byte, ahead) => this.peek(ahead) === byte)) this.offset += 3;
    return this.offset > start;
  }
}

export function isConflictMarker(word: string): boolean {
  return word.startsWith('<<<<<<<') || word.startsWith('>>>>>>>');
}
