import { GONE } from './agenda.ts';
import type { Troupe } from './npc.ts';

/** Metres. Near a usual sight range, so that a look covers few cells. */
const CELL = 16;
const END = -1;

/** Finds an NPC's enemies without meeting its friends: each side is hashed into cells of its own. */
export class EnemyGrid {
  private readonly troupe: Troupe;
  private heads = new Int32Array(0);
  private next = new Int32Array(0);
  /** For each side, the least x and z of its NPCs, then the greatest. */
  private bounds = new Float64Array(0);
  private isFilled = false;

  constructor(troupe: Troupe) {
    this.troupe = troupe;
  }

  /** Call it whenever anyone may have moved. It is filled again only if it is asked. */
  forget(): void {
    this.isFilled = false;
  }

  /** Adds the indices of all living enemies within a range to `found`, with some that are further, or twice. */
  gather(index: number, range: number, found: number[]): void {
    const { roster, world, agenda } = this.troupe;
    const { sides } = agenda;
    const side = sides[index];
    if (!roster.hasEnemies[side]) return;
    if (!this.isFilled) this.fill();
    const { bounds } = this;
    const x = world.crowd.positions[3 * index];
    const z = world.crowd.positions[3 * index + 2];
    for (let enemy = 0; enemy < roster.hasEnemies.length; enemy++) {
      if (roster.stance(side, enemy) !== 'hostile') continue;
      const firstColumn = Math.floor(Math.max(x - range, bounds[4 * enemy]) / CELL);
      const firstRow = Math.floor(Math.max(z - range, bounds[4 * enemy + 1]) / CELL);
      const lastColumn = Math.floor(Math.min(x + range, bounds[4 * enemy + 2]) / CELL);
      const lastRow = Math.floor(Math.min(z + range, bounds[4 * enemy + 3]) / CELL);
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let row = firstRow; row <= lastRow; row++) {
          let other = this.heads[this.bucketOf(enemy, column, row)];
          for (; other !== END; other = this.next[other]) if (sides[other] === enemy) found.push(other);
        }
      }
    }
  }

  private bucketOf(side: number, column: number, row: number): number {
    const hash = Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663) ^ Math.imul(side, 83_492_791);
    return (hash >>> 0) % this.heads.length;
  }

  private fill(): void {
    const { npcs, roster, world, agenda } = this.troupe;
    const { positions } = world.crowd;
    const sides = roster.hasEnemies.length;
    if (this.next.length !== npcs.length) {
      this.next = new Int32Array(npcs.length);
      this.heads = new Int32Array(2 * npcs.length + 61);
    }
    if (this.bounds.length !== 4 * sides) this.bounds = new Float64Array(4 * sides);
    const { heads, next, bounds } = this;
    heads.fill(END);
    for (let at = 0; at < bounds.length; at++) bounds[at] = at % 4 < 2 ? Infinity : -Infinity;
    for (let index = 0; index < npcs.length; index++) {
      const side = agenda.sides[index];
      if (side === GONE) continue;
      const x = positions[3 * index];
      const z = positions[3 * index + 2];
      const bucket = this.bucketOf(side, Math.floor(x / CELL), Math.floor(z / CELL));
      next[index] = heads[bucket];
      heads[bucket] = index;
      bounds[4 * side] = Math.min(bounds[4 * side], x);
      bounds[4 * side + 1] = Math.min(bounds[4 * side + 1], z);
      bounds[4 * side + 2] = Math.max(bounds[4 * side + 2], x);
      bounds[4 * side + 3] = Math.max(bounds[4 * side + 3], z);
    }
    this.isFilled = true;
  }
}
