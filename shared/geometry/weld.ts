import { scramble } from './random.ts';

/** Vertices that round to the same point on a grid of this many steps a metre are one. */
const STEPS_PER_METRE = 1024;
const EMPTY = -1;

/** For each vertex of a flat x, y, z array, the first vertex at the same place. */
export function weldVertices(positions: Float32Array): Uint32Array {
  const count = positions.length / 3;
  const steps = new Float64Array(positions.length);
  for (let at = 0; at < steps.length; at++) steps[at] = Math.floor(positions[at] * STEPS_PER_METRE + 0.5);

  const table = new Int32Array(2 << (32 - Math.clz32(count))).fill(EMPTY);
  const mask = table.length - 1;
  const welded = new Uint32Array(count);
  for (let vertex = 0; vertex < count; vertex++) {
    const at = 3 * vertex;
    let slot = scramble(steps[at] ^ scramble(steps[at + 1] ^ scramble(steps[at + 2]))) & mask;
    while (table[slot] !== EMPTY && !isSamePoint(steps, 3 * table[slot], at)) slot = (slot + 1) & mask;
    if (table[slot] === EMPTY) table[slot] = vertex;
    welded[vertex] = table[slot];
  }
  return welded;
}

function isSamePoint(steps: Float64Array, a: number, b: number): boolean {
  return steps[a] === steps[b] && steps[a + 1] === steps[b + 1] && steps[a + 2] === steps[b + 2];
}
