import { memoize } from '../base/memoize.ts';
import { BoxTree } from './box-tree.ts';
import { ClippedTriangle } from './clipped-triangle.ts';
import { planDistance } from './convex.ts';
import { leftOf } from './plan.ts';
import { type Bounds, boundsOfPoints, type TriangleSoup } from './soup.ts';
import type { Vec3 } from './vec3.ts';

/** A point on a triangle. */
export interface Hit<Soup> {
  readonly point: Vec3;
  readonly soup: Soup;
  readonly triangle: number;
}

/** An upright cylinder. */
export interface Upright {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly bottom: number;
  readonly top: number;
}

const NOWHERE: Bounds = { min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] };

// By identity, so that an edit to a level prepares only the soups that it made.
const boundsOf = memoize((soup: TriangleSoup): Bounds => boundsOfPoints(soup.positions) ?? NOWHERE);
export const treeOf = memoize((soup: TriangleSoup): BoxTree => new BoxTree(triangleBoxes(soup)));

/** Exact queries on the triangles of many soups. A soup is indexed when a query first touches it. */
export class SoupIndex<Soup extends TriangleSoup> {
  private readonly soups: readonly Soup[];
  private readonly tree: BoxTree;
  private readonly piece = new ClippedTriangle();

  constructor(soups: readonly Soup[]) {
    this.soups = soups;
    this.tree = BoxTree.ofBounds(soups.map(boundsOf));
  }

  /** The triangles whose boxes overlap a box. */
  visit(within: Bounds, found: (soup: Soup, triangle: number) => void): void {
    this.tree.visit(within, (index) => {
      const soup = this.soups[index];
      treeOf(soup).visit(within, (triangle) => found(soup, triangle));
    });
  }

  /** Where an upright line passes through triangles, lowest first. */
  crossings(x: number, z: number, bottom: number, top: number): Hit<Soup>[] {
    const hits: Hit<Soup>[] = [];
    this.visit({ min: [x, bottom, z], max: [x, top, z] }, (soup, triangle) => {
      const y = heightOnTriangle(soup, triangle, x, z);
      if (y !== undefined && y >= bottom && y <= top) hits.push({ point: [x, y, z], soup, triangle });
    });
    return hits.sort((a, b) => a.point[1] - b.point[1]);
  }

  /** The point inside a cylinder that is nearest, as seen from above, to its axis or to `toward`. */
  nearestWithin(cylinder: Upright, toward: Vec3 = [cylinder.x, 0, cylinder.z]): Hit<Soup> | undefined {
    const { x, z, radius, bottom, top } = cylinder;
    let nearest: Hit<Soup> | undefined;
    let least = Infinity;
    this.visit(boundsOfUpright(cylinder), (soup, triangle) => {
      const piece = this.piece.load(soup, triangle).keepBetween(1, bottom, top);
      if (piece.cornerCount === 0) return;
      const point = piece.nearestInPlan(toward[0], toward[2]);
      const away = planDistance(point, toward);
      if (away >= least || planDistance(point, [x, 0, z]) > radius) return;
      least = away;
      nearest = { point, soup, triangle };
    });
    return nearest;
  }

  /** The least height of anything in the square round a cylinder; `Infinity` if there is nothing. */
  lowestWithin(cylinder: Upright): number {
    const within = boundsOfUpright(cylinder);
    let lowest = Infinity;
    this.visit(within, (soup, triangle) => {
      const piece = this.piece.load(soup, triangle);
      for (let axis = 0; axis < 3; axis++) piece.keepBetween(axis, within.min[axis], within.max[axis]);
      lowest = Math.min(lowest, piece.lowest());
    });
    return lowest;
  }
}

function boundsOfUpright({ x, z, radius, bottom, top }: Upright): Bounds {
  return { min: [x - radius, bottom, z - radius], max: [x + radius, top, z + radius] };
}

/** The y of a triangle's unit normal: 1 for a level floor, 0 for a wall, −1 for a level ceiling. */
export function upnessOf({ positions: at, indices }: TriangleSoup, triangle: number): number {
  const a = 3 * indices[3 * triangle];
  const b = 3 * indices[3 * triangle + 1];
  const c = 3 * indices[3 * triangle + 2];
  // Each part of the normal is twice the triangle's area as seen along that axis.
  const x = leftOf(at[a + 2], at[a + 1], at[b + 2], at[b + 1], at[c + 2], at[c + 1]);
  const y = leftOf(at[a], at[a + 2], at[b], at[b + 2], at[c], at[c + 2]);
  const z = leftOf(at[a + 1], at[a], at[b + 1], at[b], at[c + 1], at[c]);
  return y / Math.sqrt(x * x + y * y + z * z) || 0;
}

/** Undefined where the triangle is not over or under the place. */
export function heightOnTriangle(
  soup: TriangleSoup,
  triangle: number,
  x: number,
  z: number,
): number | undefined {
  const { positions: at, indices } = soup;
  const a = 3 * indices[3 * triangle];
  const b = 3 * indices[3 * triangle + 1];
  const c = 3 * indices[3 * triangle + 2];
  const whole = leftOf(at[a], at[a + 2], at[b], at[b + 2], at[c], at[c + 2]);
  if (whole === 0) return undefined;
  const shareA = leftOf(at[b], at[b + 2], at[c], at[c + 2], x, z) / whole;
  const shareB = leftOf(at[c], at[c + 2], at[a], at[a + 2], x, z) / whole;
  const shareC = 1 - shareA - shareB;
  // The slack keeps a line from slipping between two triangles that share an edge.
  if (Math.min(shareA, shareB, shareC) < -1e-9) return undefined;
  return shareA * at[a + 1] + shareB * at[b + 1] + shareC * at[c + 1];
}

function triangleBoxes({ positions, indices }: TriangleSoup): Float32Array {
  const boxes = new Float32Array(2 * indices.length);
  for (let first = 0; first < indices.length; first += 3) {
    for (let axis = 0; axis < 3; axis++) {
      const a = positions[3 * indices[first] + axis];
      const b = positions[3 * indices[first + 1] + axis];
      const c = positions[3 * indices[first + 2] + axis];
      boxes[2 * first + axis] = Math.min(a, b, c);
      boxes[2 * first + axis + 3] = Math.max(a, b, c);
    }
  }
  return boxes;
}
