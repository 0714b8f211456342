// Lua's own count hook sees only its instructions, and one of those can match a pattern for hours. So the count
// is put into the WebAssembly itself: every turn of every loop, in the interpreter or in C, costs one step,
// and so do 32 bytes that are copied.
import { ByteWriter } from '../base/byte-writer.ts';

const HEADER_BYTES = 8;
const SECTION = { globals: 6, exports: 7, code: 10 };
const LOOP = 0x03;
const BULK = 0xfc;
/** What follows `BULK`, and how many numbers follow that. */
const COPY_AND_FILL = new Map([
  [10, 2],
  [11, 1],
]);
const BRANCH_TABLE = 0x0e;
const GLOBAL_EXPORT = 0x03;
/** A mutable i32 that starts at its largest. */
const COUNTER = [0x7f, 0x01, 0x41, 0xff, 0xff, 0xff, 0xff, 0x07, 0x0b];

class Reader {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  /** LEB128. Right for counts and sizes; any other number is only passed over. */
  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  sized(): Uint8Array {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

function writeNumber(writer: ByteWriter, value: number): void {
  for (; value >= 0x80; value >>= 7) writer.u8((value & 0x7f) | 0x80);
  writer.u8(value);
}

function writeSized(writer: ByteWriter, bytes: Uint8Array): void {
  writeNumber(writer, bytes.length);
  writer.bytes(bytes);
}

/** Block types, labels, calls, variables and integer constants. */
const WITH_ONE_NUMBER = new Set([
  2, 3, 4, 0x0c, 0x0d, 0x10, 0x20, 0x21, 0x22, 0x23, 0x24, 0x3f, 0x40, 0x41, 0x42,
]);
const WITH_NOTHING = new Set([0, 1, 5, 0x0b, 0x0f, 0x1a, 0x1b]);

function refuse(opcode: number): never {
  throw new Error(`Lua's WebAssembly has the opcode ${opcode}, which cannot be metered.`);
}

/** An opcode that is not known here might do much work for nothing, so it is refused. */
function skipOperands(code: Reader, opcode: number): void {
  let numbers = 0;
  if (WITH_ONE_NUMBER.has(opcode)) numbers = 1;
  else if (opcode === 0x11 || (opcode >= 0x28 && opcode <= 0x3e)) numbers = 2;
  else if (opcode === BRANCH_TABLE) numbers = code.number() + 1;
  else if (opcode === BULK) numbers = COPY_AND_FILL.get(code.number()) ?? refuse(opcode);
  else if (opcode === 0x43) code.at += 4;
  else if (opcode === 0x44) code.at += 8;
  else if (!WITH_NOTHING.has(opcode) && (opcode < 0x45 || opcode > 0xc4)) refuse(opcode);
  for (; numbers > 0; numbers--) code.number();
}

/** By opcode, the code that charges for it. `counter` and `spare` are the indices of two globals. */
function tollsFor(counter: number, spare: number): ReadonlyMap<number, Uint8Array> {
  const [get, set, constant, subtract] = [0x23, 0x24, 0x41, 0x6b];
  const charge = (steps: number[]): number[] => [get, counter, ...steps, subtract, set, counter];
  const callFirstImportIfNegative = [get, counter, constant, 0, 0x48, 0x04, 0x40, 0x10, 0, 0x0b];
  const sizeOver32 = [get, spare, constant, 5, 0x76];
  return new Map([
    [LOOP, Uint8Array.of(...charge([constant, 1]), ...callFirstImportIfNegative)],
    [BULK, Uint8Array.of(set, spare, ...charge(sizeOver32), get, spare)],
  ]);
}

function meteredBody(body: Uint8Array, tolls: ReadonlyMap<number, Uint8Array>): Uint8Array {
  const code = new Reader(body);
  const writer = new ByteWriter();
  for (let locals = 2 * code.number(); locals > 0; locals--) code.number();
  let copied = 0;
  while (!code.isAtEnd) {
    const start = code.at;
    const opcode = body[code.at++];
    skipOperands(code, opcode);
    const toll = tolls.get(opcode);
    if (!toll) continue;
    // Inside a loop, but before a copy, while its size is on the stack.
    const place = opcode === LOOP ? code.at : start;
    writer.bytes(body.subarray(copied, place));
    writer.bytes(toll);
    copied = place;
  }
  writer.bytes(body.subarray(copied));
  return writer.finish();
}

function meteredCode(section: Uint8Array, counter: number): Uint8Array {
  const tolls = tollsFor(counter, counter + 1);
  const bodies = new Reader(section);
  const writer = new ByteWriter();
  writeNumber(writer, bodies.number());
  while (!bodies.isAtEnd) writeSized(writer, meteredBody(bodies.sized(), tolls));
  return writer.finish();
}

function withEntry(section: Uint8Array, entry: readonly number[]): Uint8Array {
  const entries = new Reader(section);
  const writer = new ByteWriter();
  writeNumber(writer, entries.number() + 1);
  writer.bytes(section.subarray(entries.at));
  writer.bytes(Uint8Array.from(entry));
  return writer.finish();
}

/** Adds the exported global `steps`, which counts down. Below zero, each step calls the first import, `abort`. */
export function metered(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const sections = new Reader(module.subarray(HEADER_BYTES));
  const writer = new ByteWriter();
  const name = new TextEncoder().encode('steps');
  writer.bytes(module.subarray(0, HEADER_BYTES));
  let counter = 0;
  while (!sections.isAtEnd) {
    const id = sections.number();
    let section = sections.sized();
    if (id === SECTION.globals) {
      counter = new Reader(section).number();
      section = withEntry(withEntry(section, COUNTER), COUNTER);
    }
    if (id === SECTION.exports) section = withEntry(section, [name.length, ...name, GLOBAL_EXPORT, counter]);
    if (id === SECTION.code) section = meteredCode(section, counter);
    writer.u8(id);
    writeSized(writer, section);
  }
  return writer.finish();
}
