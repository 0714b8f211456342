import { leftOf } from '../../geometry/plan.ts';
import type { Vec3 } from '../../geometry/vec3.ts';

const NO_EDGE = -1;
/** Keeps four points on one circle from being flipped back and forth, and a point on an edge in both its triangles. */
const SLACK = 1e-6;

/** Triangles over a convex outline, to which points are added. Seen from above, they are kept Delaunay. */
export class Triangulation {
  /** The outline's corners, and then the added points. */
  readonly points: Vec3[];
  /** Three points each, wound like the outline. An edge is known by the place of its start in here. */
  readonly triangles: number[] = [];
  /** Questions come in rows, so the last triangle is the likeliest. */
  private lastFound = 0;

  constructor(outline: readonly Vec3[]) {
    this.points = outline.slice();
    const diagonals: number[] = [];
    for (let corner = 2; corner < outline.length; corner++) {
      if (corner > 2) diagonals.push(this.triangles.length);
      this.triangles.push(0, corner - 1, corner);
    }
    this.improve(diagonals);
  }

  /** Adds a point on the edge of the outline that runs between two points, and returns its index. */
  addOnOutline(from: number, to: number, point: Vec3): number {
    const { triangles } = this;
    const edge = this.findEdge(from, to);
    const added = this.points.push(point) - 1;
    const second = triangles.length;
    triangles.push(added, to, triangles[previous(edge)]);
    triangles[next(edge)] = added;
    this.improve([previous(edge), second + 1]);
    return added;
  }

  addInside(point: Vec3): void {
    const { triangles } = this;
    const first = this.triangleAt(point[0], point[2]);
    const added = this.points.push(point) - 1;
    const second = triangles.length;
    triangles.push(triangles[first + 1], triangles[first + 2], added);
    triangles.push(triangles[first + 2], triangles[first], added);
    triangles[first + 2] = added;
    this.improve([first, second, second + 3]);
  }

  /** For a point within the outline. */
  heightAt(x: number, z: number): number {
    const { points, triangles } = this;
    const first = this.triangleAt(x, z);
    let weights = 0;
    let sum = 0;
    for (let edge = first; edge < first + 3; edge++) {
      const weight = this.sideOf(edge, x, z);
      weights += weight;
      sum += weight * points[triangles[previous(edge)]][1];
    }
    return sum / weights;
  }

  /** Returns its first edge. */
  private triangleAt(x: number, z: number): number {
    const { length } = this.triangles;
    let first = this.lastFound;
    for (let tried = 0; tried < length; tried += 3) {
      let edge = first;
      while (edge < first + 3 && this.sideOf(edge, x, z) >= -SLACK) edge++;
      if (edge === first + 3) break;
      first = (first + 3) % length;
    }
    this.lastFound = first;
    return first;
  }

  /** Positive on the side of the edge's own triangle. */
  private sideOf(edge: number, x: number, z: number): number {
    const from = this.points[this.triangles[edge]];
    const to = this.points[this.triangles[next(edge)]];
    return leftOf(from[0], from[2], to[0], to[2], x, z);
  }

  private findEdge(from: number, to: number): number {
    const { triangles } = this;
    for (let edge = 0; edge < triangles.length; edge++) {
      if (triangles[edge] === from && triangles[next(edge)] === to) return edge;
    }
    return NO_EDGE;
  }

  /** Flips each doubtful edge whose opposite angles add up to more than a straight one. */
  private improve(doubtful: number[]): void {
    const { triangles } = this;
    for (let edge = doubtful.pop(); edge !== undefined; edge = doubtful.pop()) {
      const twin = this.findEdge(triangles[next(edge)], triangles[edge]);
      if (twin === NO_EDGE) continue;
      const sineOfSum =
        this.sineOpposite(edge) * this.cosineOpposite(twin) +
        this.cosineOpposite(edge) * this.sineOpposite(twin);
      if (sineOfSum > -SLACK) continue;
      triangles[next(edge)] = triangles[previous(twin)];
      triangles[next(twin)] = triangles[previous(edge)];
      doubtful.push(edge, previous(edge), twin, previous(twin));
    }
  }

  /** Of the angle opposite an edge, times the lengths of its legs. */
  private sineOpposite(edge: number): number {
    const apex = this.points[this.triangles[previous(edge)]];
    return this.sideOf(edge, apex[0], apex[2]);
  }

  private cosineOpposite(edge: number): number {
    const { points, triangles } = this;
    const from = points[triangles[edge]];
    const to = points[triangles[next(edge)]];
    const apex = points[triangles[previous(edge)]];
    return (from[0] - apex[0]) * (to[0] - apex[0]) + (from[2] - apex[2]) * (to[2] - apex[2]);
  }
}

function next(edge: number): number {
  return edge % 3 === 2 ? edge - 2 : edge + 1;
}

function previous(edge: number): number {
  return edge % 3 === 0 ? edge + 2 : edge - 1;
}
