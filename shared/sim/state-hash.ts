import { scramble } from '../geometry/random.ts';

/** Sixteen hex digits over plain data. Every bit of every number counts. The order of keys does not. */
export function hashState(state: unknown): string {
  const hasher = new Hasher();
  hasher.addValue(state);
  return hasher.digits();
}

function entriesOf(record: object): [string, unknown][] {
  const present = Object.entries(record).filter(([, item]) => item !== undefined);
  return present.sort(([a], [b]) => (a < b ? -1 : 1));
}

class Hasher {
  private low = 0x811c9dc5;
  private high = 0x27d4eb2f;
  private readonly bits = new DataView(new ArrayBuffer(8));

  addValue(value: unknown): void {
    if (typeof value === 'number') this.addNumber(value);
    else if (typeof value !== 'object' || value === null) this.addText(String(value));
    else if (Symbol.iterator in value) this.addList(value as Iterable<unknown>);
    else this.addList(entriesOf(value));
  }

  digits(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private addList(items: Iterable<unknown>): void {
    this.addWord(-1);
    for (const item of items) this.addValue(item);
    this.addWord(-2);
  }

  private addText(text: string): void {
    this.addWord(text.length);
    for (let index = 0; index < text.length; index++) this.addWord(text.charCodeAt(index));
  }

  private addNumber(value: number): void {
    // Engines differ in the bits of NaN, and JSON drops the sign of zero.
    if (Number.isNaN(value)) return this.addText('NaN');
    this.bits.setFloat64(0, value + 0);
    this.addWord(this.bits.getInt32(0));
    this.addWord(this.bits.getInt32(4));
  }

  private addWord(word: number): void {
    this.low = scramble(this.low ^ word);
    this.high = scramble(this.high + this.low + 0x9e3779b9);
  }
}
