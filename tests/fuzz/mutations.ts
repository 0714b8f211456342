// Ways to damage a file. Those that keep its syntax get past the parser, to what lies behind it.
import type { Random } from '#shared/geometry/random.ts';

const NUMBERS = [0, 1, 2, 7, -1, 0.5, 1e-9, 1e-300, 255, 999, 65_536, 1e5, 1e6, 1e9, 2 ** 32 - 1, 1e11, 1e99];
const TOKENS = [...NUMBERS.map(String), '-0', 'nan', 'inf', 'null', '[]', '""'];
const WORDS = [0, 1, 2, 3, 255, 0xffff, 0x10000, 0x7fffffff, 0xfffffffe, 0xffffffff];
const FLOATS = [0, -1, 1e-30, 1e6, 1e12, 3e38, Infinity, NaN];
const STRANGERS = [
  null,
  [],
  {},
  '',
  '.',
  true,
  '__proto__',
  'constructor',
  'player',
  [[]],
  { min: 1, max: 2 },
];

export const below = (random: Random, limit: number): number => Math.floor(random() * limit);
export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[below(random, items.length)];

export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  // Latin-1 has one character a byte.
  const file = Buffer.from(bytes).toString('latin1');
  const at = below(random, file.length);
  const splice = (start: number, length: number, text: string): string =>
    file.slice(0, start) + text + file.slice(start + length);
  const anyByte = (): string => String.fromCharCode(below(random, 256));
  const anyPart = (): string => file.slice(below(random, file.length)).slice(0, below(random, 80));
  const replaceNumber = (): string => {
    const numbers = [...file.matchAll(/(?<![\w+/])-?\d[\d.]*/g)];
    if (numbers.length === 0) return file;
    const { index, 0: old } = pick(random, numbers);
    // Keeping the length keeps a GLB's chunks in step, so that the damage gets past them.
    const digit = String(below(random, 10)).padEnd(old.length);
    return splice(index, old.length, random() < 0.5 ? pick(random, TOKENS) : digit);
  };
  const mutate = pick(random, [
    () => file.slice(0, at),
    () => splice(at, 1, anyByte()),
    () => splice(file.length - 1 - below(random, Math.min(file.length, 100)), 1, anyByte()),
    () => Buffer.from(mutateWord(bytes, random, 1)).toString('latin1'),
    () => splice(at, below(random, 40), ''),
    () => splice(at, 0, anyPart()),
    () => splice(at, 0, anyPart().repeat(below(random, 500))),
    replaceNumber,
    replaceNumber,
    replaceNumber,
  ]);
  return new Uint8Array(Buffer.from(mutate(), 'latin1'));
}

/** Changes one number of a binary file, and keeps its length. */
export function mutateWord(bytes: Uint8Array, random: Random, alignment = 4): Uint8Array {
  const copy = new Uint8Array(bytes);
  if (copy.length < 8) return copy;
  const view = new DataView(copy.buffer);
  const anyOffset = (): number => alignment * below(random, (copy.length - 8) / alignment);
  const at = anyOffset();
  pick(random, [
    () => view.setUint32(at, pick(random, WORDS), true),
    () => view.setUint16(at + 2, pick(random, WORDS), true),
    () => view.setUint32(at, view.getUint32(at, true) + pick(random, [-1, 1, 2]), true),
    () => view.setUint32(at, view.getUint32(anyOffset(), true), true),
    () => view.setFloat32(at, pick(random, FLOATS), true),
    () => view.setFloat64(at, pick(random, FLOATS), true),
  ])();
  return copy;
}

/** Once, and then again for as long as a coin says so. */
export function repeatedly(bytes: Uint8Array, random: Random, mutate = mutateBytes): Uint8Array {
  const mutated = mutate(bytes, random);
  return random() < 0.5 ? repeatedly(mutated, random, mutate) : mutated;
}

type Slot = [owner: any, key: string];

function slotsIn(value: unknown): Slot[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]): Slot[] => [[value, key], ...slotsIn(inner)]);
}

/** Changes one value somewhere in `json`, in place. Mostly it keeps its type. */
export function mutateJson(json: unknown, random: Random): void {
  const slots = slotsIn(json);
  if (slots.length === 0) return;
  const [owner, key] = pick(random, slots);
  const old = owner[key];
  const alike = slots.map(([other, name]) => other[name]).filter((value) => typeof value === typeof old);
  const roll = random();
  if (roll < 0.1) owner[key] = structuredClone(pick(random, STRANGERS));
  else if (roll < 0.2 && Array.isArray(owner)) owner.splice(Number(key), 1);
  else if (roll < 0.2) delete owner[key];
  else if (roll < 0.3 && Array.isArray(owner)) owner.push(structuredClone(old));
  else if (roll < 0.8 && typeof old === 'number')
    owner[key] = pick(random, NUMBERS) * pick(random, [1, 1, -1]);
  else owner[key] = structuredClone(pick(random, alike));
}
