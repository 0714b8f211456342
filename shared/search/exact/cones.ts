import { NodeHeap } from '../node-heap.ts';
import { NONE, type Rings } from './rings.ts';
import { SIDE, type SideRecords } from './side-records.ts';

/** Cones for each side of the mesh, beyond which a sweep is taken to be repeating itself. */
const MANY = 2;

/** Bits for the rims of a cone along which another could lie. None can beside a rim that grazes a wall's end. */
export const LOOSE = { right: 1, left: 2, both: 3 } as const;

/**
 * The cones of sight of one sweep, each of which comes into a polygon through a side. Every vertex in open ground
 * splits a cone, so they are taken nearest first, and those that wait side by side at one portal are joined again.
 * One that has nothing to wait for is taken at once.
 */
export class Cones {
  count = 0;
  readonly entries: number[] = [];
  readonly parents: number[] = [];
  /** x and z along the right rim of each, and along the left. Zeros for all round. */
  readonly rims: number[] = [];
  /** The `LOOSE` rims of each. */
  readonly looseRims: number[] = [];
  /** The next cone that waits at the same side or, once they are joined, the next part to the left. */
  private readonly neighbours: number[] = [];
  /** The last cone on its way that came into ground which can close. Only cones with the same are joined. */
  private readonly histories: number[] = [];
  /** How many cones came before each, and the entry of the last whose depth was a power of two. */
  private readonly depths: number[] = [];
  private readonly milestones: number[] = [];
  private readonly rings: Rings;
  private readonly records: SideRecords;
  private readonly sides: NodeHeap;
  /** For each side, the rightmost cone that waits there. */
  private readonly waiting: Int32Array;
  private due = NONE;
  /** The last cone that need not wait. `neighbours` leads from it to the others. */
  private ready = NONE;
  private readonly known = new Set<string>();
  private readonly eye = new Float64Array(2);

  constructor(rings: Rings, records: SideRecords) {
    this.records = records;
    this.rings = rings;
    this.sides = new NodeHeap(rings.next.length);
    this.waiting = new Int32Array(rings.next.length).fill(NONE);
  }

  begin(eyeX: number, eyeZ: number): void {
    while (this.sides.size > 0) this.waiting[this.sides.pop()] = NONE;
    if (this.known.size > 0) this.known.clear();
    this.count = 0;
    this.due = NONE;
    this.ready = NONE;
    this.eye[0] = eyeX;
    this.eye[1] = eyeZ;
  }

  /** A cone that is all round. It is never taken. */
  addHome(entry: number, parent: number): void {
    for (let rim = 0; rim < 4; rim++) this.rims[4 * this.count + rim] = 0;
    this.admit(entry, parent, 0);
  }

  /**
   * Write its `rims` first, as those of cone `count`: fractions passed as arguments would be boxed. `innerRims` are
   * those that lie within the side, and not at its ends.
   */
  add(entry: number, parent: number, looseRims: number, innerRims: number): void {
    const cone = this.admit(entry, parent, looseRims);
    if (cone === NONE) return;
    if ((looseRims & innerRims) !== 0) return this.enqueue(cone, entry);
    this.neighbours[cone] = this.ready;
    this.ready = cone;
  }

  /** The next cone to follow, widened by those that touch it; `NONE` when there are no more. */
  take(): number {
    const { rims, neighbours, histories, sides } = this;
    if (this.ready !== NONE) {
      const { ready } = this;
      this.ready = neighbours[ready];
      neighbours[ready] = NONE;
      return ready;
    }
    let cone = this.due;
    if (cone === NONE) {
      if (sides.size === 0) return NONE;
      const side = sides.pop();
      cone = this.waiting[side];
      this.waiting[side] = NONE;
    }
    const left = 4 * cone + 2;
    let last = cone;
    let next = neighbours[cone];
    while (next !== NONE && histories[next] === histories[cone] && !this.isLeftOf(4 * next, left)) {
      if (this.isLeftOf(4 * next + 2, left)) {
        rims[left] = rims[4 * next + 2];
        rims[left + 1] = rims[4 * next + 3];
        neighbours[last] = next;
        last = next;
      }
      next = neighbours[next];
    }
    neighbours[last] = NONE;
    this.looseRims[cone] = (this.looseRims[cone] & LOOSE.right) | (this.looseRims[last] & LOOSE.left);
    this.due = next;
    return cone;
  }

  /** Of the cones that were joined into one, that which holds a direction. */
  partToward(cone: number, x: number, z: number): number {
    const { rims, neighbours } = this;
    let part = cone;
    for (let next = neighbours[part]; next !== NONE; next = neighbours[next]) {
      if (rims[4 * next + 1] * x > rims[4 * next] * z) part = next;
    }
    return part;
  }

  private admit(entry: number, parent: number, looseRims: number): number {
    const { histories } = this;
    const { canClose, isGate, twins } = this.rings;
    // Where rounding or a seam has dented a polygon, a cone can circle a vertex for ever. Brent's method notices.
    const depth = parent === NONE ? 0 : this.depths[parent] + 1;
    if (depth > 0 && entry === this.milestones[parent]) return NONE;
    if (this.count > MANY * twins.length) {
      const key = `${entry} ${this.rims.slice(4 * this.count, 4 * this.count + 4).join()}`;
      if (this.known.has(key)) return NONE;
      this.known.add(key);
    }
    const cone = this.count++;
    histories[cone] = parent === NONE || (canClose && isGate[entry] === 1) ? cone : histories[parent];
    this.depths[cone] = depth;
    this.milestones[cone] = (depth & (depth - 1)) === 0 ? entry : this.milestones[parent];
    this.entries[cone] = entry;
    this.parents[cone] = parent;
    this.neighbours[cone] = NONE;
    this.looseRims[cone] = looseRims;
    return cone;
  }

  private enqueue(cone: number, side: number): void {
    const { waiting, neighbours } = this;
    let after = waiting[side];
    if (after === NONE) {
      const { places, sides } = this.records;
      const start = SIDE.size * side;
      const end = SIDE.size * sides[start + SIDE.next];
      const x = (places[start + SIDE.x] + places[end + SIDE.x]) / 2 - this.eye[0];
      const z = (places[start + SIDE.z] + places[end + SIDE.z]) / 2 - this.eye[1];
      this.sides.keys[side] = x * x + z * z;
      this.sides.push(side);
    }
    let before = NONE;
    while (after !== NONE && this.isLeftOf(4 * cone, 4 * after)) {
      before = after;
      after = neighbours[after];
    }
    neighbours[cone] = after;
    if (before === NONE) waiting[side] = cone;
    else neighbours[before] = cone;
  }

  /** Compares two rims, by their places in `rims`. */
  private isLeftOf(rim: number, other: number): boolean {
    return this.rims[other + 1] * this.rims[rim] > this.rims[other] * this.rims[rim + 1];
  }
}
