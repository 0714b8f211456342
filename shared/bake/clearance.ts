// How far each place of the ground is from its edge, in half cells.
import { ERODED_AREA, type Ground, HIGH_X, HIGH_Z, LOW_X, LOW_Z, NOWHERE } from './ground.ts';
import { Scratch } from './scratch.ts';

const STRAIGHT = 2;
const DIAGONAL = 3;
const FAR = 0xffff;

const scratch = new Scratch(Uint16Array);

/** One a place. Good until the next call. */
export function measureClearances({ neighbours, areas }: Ground): Uint16Array {
  const clearances = scratch.take(areas.length);
  clearances[NOWHERE] = FAR;
  sweepForward(neighbours, clearances);
  sweepBack(neighbours, clearances);
  return clearances;
}

/** Takes away the ground on which the agent's body would meet a wall or hang over an edge. */
export function erode({ areas }: Ground, clearances: Uint16Array, radiusCells: number): void {
  const least = STRAIGHT * radiusCells;
  for (let place = 0; place < areas.length; place++) {
    if (clearances[place] < least) areas[place] = ERODED_AREA;
  }
}

/** Finds the edges, and the distances to those that come earlier. */
function sweepForward(neighbours: Int32Array, values: Uint16Array): void {
  for (let place = NOWHERE + 1; place < values.length; place++) {
    const at = place << 2;
    const lowX = neighbours[at | LOW_X];
    const lowZ = neighbours[at | LOW_Z];
    if (lowX === NOWHERE || lowZ === NOWHERE) continue;
    if (neighbours[at | HIGH_X] === NOWHERE || neighbours[at | HIGH_Z] === NOWHERE) continue;
    const straight = lesser(values[lowX], values[lowZ]);
    const diagonal = lesser(
      values[neighbours[(lowX << 2) | LOW_Z]],
      values[neighbours[(lowZ << 2) | HIGH_X]],
    );
    values[place] = lesser(straight + STRAIGHT, diagonal + DIAGONAL);
  }
}

/** Lowers the distances where a later edge is nearer. */
function sweepBack(neighbours: Int32Array, values: Uint16Array): void {
  for (let place = values.length - 1; place > NOWHERE; place--) {
    const known = values[place];
    if (known <= STRAIGHT) continue;
    const highX = neighbours[(place << 2) | HIGH_X];
    const highZ = neighbours[(place << 2) | HIGH_Z];
    const straight = lesser(values[highX], values[highZ]);
    const diagonal = lesser(
      values[neighbours[(highX << 2) | HIGH_Z]],
      values[neighbours[(highZ << 2) | LOW_X]],
    );
    values[place] = lesser(lesser(known, diagonal + DIAGONAL), straight + STRAIGHT);
  }
}

/** Without a branch: which of two distances is less cannot be guessed, and wrong guesses would be half the work. */
function lesser(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}
