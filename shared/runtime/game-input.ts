// An input is refused where it is sent. Left to the next tick, it would fail far from its cause, and half-way through.
import type { Vec3 } from '../geometry/vec3.ts';
import type { SimInput } from '../sim/inputs.ts';
import { ORDER_IDS } from '../sim/npcs/order-list.ts';
import { expectPoint } from './arguments.ts';

export type GameInput = Exclude<SimInput, { do: 'tune' }>;

const NEEDED_FIELDS: Readonly<Record<GameInput['do'], readonly string[]>> = {
  damage: ['target'],
  ignite: ['target'],
  open: ['target'],
  close: ['target'],
  use: ['target'],
  spawn: ['target'],
  player: [],
  noise: ['position', 'radius'],
  alert: ['target'],
  order: ['target', 'order'],
};

const POINTS = new Set(['position', 'from']);
const MEASURES = new Set(['amount', 'radius']);
const WORDS = new Set(['target', 'faction', 'group']);

function checkedField(key: string, value: unknown, what: string): unknown {
  if (POINTS.has(key)) {
    expectPoint(value as Vec3, what);
    return [...(value as Vec3)];
  }
  if (MEASURES.has(key) && !(Number.isFinite(value) && (value as number) >= 0))
    throw new RangeError(`${what} must be a finite number, 0 or more.`);
  if (WORDS.has(key) && typeof value !== 'string') throw new RangeError(`${what} must be an id, as text.`);
  if (key === 'order' && !ORDER_IDS.includes(value as string))
    throw new RangeError(`There is no order "${String(value)}". Choose from ${ORDER_IDS.join(', ')}.`);
  return value;
}

/** A copy, so that the game may go on changing its own arrays. */
export function checkedInput(input: GameInput): GameInput {
  const copy: Record<string, unknown> = { ...input };
  const name = String(copy.do) as GameInput['do'];
  if (!Object.hasOwn(NEEDED_FIELDS, name)) {
    const names = Object.keys(NEEDED_FIELDS).join(', ');
    throw new RangeError(`There is no input "${name}". Choose from ${names}.`);
  }
  const lacking = NEEDED_FIELDS[name].find((key) => copy[key] === undefined);
  if (lacking) throw new RangeError(`The ${lacking} of "${name}" is missing.`);
  for (const [key, value] of Object.entries(copy)) {
    if (value !== undefined) copy[key] = checkedField(key, value, `The ${key} of "${name}"`);
  }
  return copy as GameInput;
}
