import type { Vec3 } from '../geometry/vec3.ts';
import { NEVER_CLOSED, type SearchTrace } from './trace.ts';

const FIRST_ROOM = 64;

type Column = Float32Array | Int32Array | Uint32Array;

function enlarged<Kind extends Column>(column: Kind, length: number): Kind {
  const larger = new (column.constructor as new (length: number) => Kind)(length);
  larger.set(column);
  return larger;
}

/** Writes down what a search does, as the search tells it. */
export class TraceRecorder {
  private positionOf: (node: number) => Vec3 = () => [0, 0, 0];
  /** For each node, one more than its latest visit; 0 if it has had none. */
  private latestVisits = new Int32Array(FIRST_ROOM);
  private visitCount = 0;
  private expanded = 0;
  private positions = new Float32Array(3 * FIRST_ROOM);
  private g = new Float32Array(FIRST_ROOM);
  private h = new Float32Array(FIRST_ROOM);
  private parents = new Int32Array(FIRST_ROOM);
  private polygons = new Int32Array(FIRST_ROOM);
  private openedAt = new Uint32Array(FIRST_ROOM);
  private closedAt = new Uint32Array(FIRST_ROOM);
  private order = new Uint32Array(FIRST_ROOM);

  /** A search says first where its nodes are. They are numbered from 0, without great gaps. */
  begin(positionOf: (node: number) => Vec3): void {
    this.positionOf = positionOf;
  }

  /** The start is its own parent. */
  open(node: number, parent: number, polygon: number, g: number, h: number): void {
    const visit = this.visitCount++;
    if (visit === this.g.length) this.makeRoom(2 * visit);
    if (node >= this.latestVisits.length) this.latestVisits = enlarged(this.latestVisits, 2 * node);

    const replaced = this.latestVisitTo(node);
    if (replaced >= 0 && this.closedAt[replaced] === NEVER_CLOSED) this.closedAt[replaced] = this.expanded;
    this.parents[visit] = this.latestVisitTo(parent);
    this.latestVisits[node] = visit + 1;
    const position = this.positionOf(node);
    for (let axis = 0; axis < 3; axis++) this.positions[3 * visit + axis] = position[axis];
    this.g[visit] = g;
    this.h[visit] = h;
    this.polygons[visit] = polygon;
    this.openedAt[visit] = this.expanded;
    this.closedAt[visit] = NEVER_CLOSED;
  }

  expand(node: number): void {
    const visit = this.latestVisitTo(node);
    if (visit < 0) throw new Error(`Node ${node} was expanded without having been opened.`);
    if (this.expanded === this.order.length) this.order = enlarged(this.order, 2 * this.expanded);
    this.order[this.expanded++] = visit;
    this.closedAt[visit] = this.expanded;
  }

  finish(): SearchTrace {
    const count = this.visitCount;
    return {
      positions: this.positions.slice(0, 3 * count),
      g: this.g.slice(0, count),
      h: this.h.slice(0, count),
      parents: this.parents.slice(0, count),
      polygons: this.polygons.slice(0, count),
      openedAt: this.openedAt.slice(0, count),
      closedAt: this.closedAt.slice(0, count),
      order: this.order.slice(0, this.expanded),
    };
  }

  private latestVisitTo(node: number): number {
    return node < this.latestVisits.length ? this.latestVisits[node] - 1 : -1;
  }

  private makeRoom(count: number): void {
    this.positions = enlarged(this.positions, 3 * count);
    this.g = enlarged(this.g, count);
    this.h = enlarged(this.h, count);
    this.parents = enlarged(this.parents, count);
    this.polygons = enlarged(this.polygons, count);
    this.openedAt = enlarged(this.openedAt, count);
    this.closedAt = enlarged(this.closedAt, count);
  }
}
