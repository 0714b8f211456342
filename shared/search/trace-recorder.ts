import type { Vec3 } from '../geometry/vec3.ts';
import { NEVER_CLOSED, type SearchTrace } from './trace.ts';

/** Writes down what a search does, as the search tells it. */
export class TraceRecorder {
  private positionOf: (node: number) => Vec3 = () => [0, 0, 0];
  private readonly latestVisits = new Map<number, number>();
  private readonly positions: number[] = [];
  private readonly g: number[] = [];
  private readonly h: number[] = [];
  private readonly parents: number[] = [];
  private readonly polygons: number[] = [];
  private readonly openedAt: number[] = [];
  private readonly closedAt: number[] = [];
  private readonly order: number[] = [];

  /** A search says first where its nodes are. */
  begin(positionOf: (node: number) => Vec3): void {
    this.positionOf = positionOf;
  }

  /** The start is its own parent. */
  open(node: number, parent: number, polygon: number, g: number, h: number): void {
    const replaced = this.latestVisits.get(node);
    if (replaced !== undefined) this.closedAt[replaced] = this.order.length;
    this.parents.push(this.latestVisits.get(parent) ?? -1);
    this.latestVisits.set(node, this.g.length);
    this.positions.push(...this.positionOf(node));
    this.g.push(g);
    this.h.push(h);
    this.polygons.push(polygon);
    this.openedAt.push(this.order.length);
    this.closedAt.push(NEVER_CLOSED);
  }

  expand(node: number): void {
    const visit = this.latestVisits.get(node);
    if (visit === undefined) throw new Error(`Node ${node} was expanded without having been opened.`);
    this.order.push(visit);
    this.closedAt[visit] = this.order.length;
  }

  finish(): SearchTrace {
    return {
      positions: new Float32Array(this.positions),
      g: new Float32Array(this.g),
      h: new Float32Array(this.h),
      parents: new Int32Array(this.parents),
      polygons: new Int32Array(this.polygons),
      openedAt: new Uint32Array(this.openedAt),
      closedAt: new Uint32Array(this.closedAt),
      order: new Uint32Array(this.order),
    };
  }
}
