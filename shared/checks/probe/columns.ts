// The level as the probe sees it: upright columns, each with the grounds in it.
import type { Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { Exclusion, Footing } from '../scene/surroundings.ts';

/** The top of something in a column, with some room over it. The agent need not be able to stand there. */
export interface Ground {
  /** On the real surface, inside the column. */
  readonly point: Vec3;
  /** The greatest height of the surface in the column, and the least of what is over it. */
  readonly top: number;
  readonly ceiling: number;
  readonly footing: Footing;
  readonly exclusion?: Exclusion;
  onMesh?: MeshPoint;
  /** Of the row of columns that it is in, once that has been asked for; else 0. */
  width: number;
  /** The search that last came by, and its least cost to here. A map for these would be far slower. */
  searchNumber: number;
  leastCost: number;
}

export interface Column {
  readonly x: number;
  readonly z: number;
  /** Lowest first. */
  readonly grounds: readonly Ground[];
  /** The height of the lowest thing in it. */
  readonly base: number;
  /** The search that last ran straight through it, and at which heights and headings. */
  searchNumber: number;
  runs?: number[];
}

export function groundNear(grounds: readonly Ground[], y: number, slack: number): Ground | undefined {
  let nearest: Ground | undefined;
  for (const ground of grounds) {
    const limit = nearest ? Math.abs(nearest.top - y) : slack;
    if (Math.abs(ground.top - y) <= limit) nearest = ground;
  }
  return nearest;
}

export function groundOf(
  point: Vec3,
  top: number,
  ceiling: number,
  footing: Footing,
  exclusion: Exclusion | undefined,
): Ground {
  return {
    point,
    top,
    ceiling,
    footing,
    exclusion,
    onMesh: undefined,
    width: 0,
    searchNumber: 0,
    leastCost: 0,
  };
}

/** The height of what is over a point in a column; undefined where the point is inside something. */
export function ceilingAt({ grounds, base }: Column, y: number): number | undefined {
  if (y < base) return base;
  for (const { top, ceiling } of grounds) {
    if (top <= y && y < ceiling) return ceiling;
  }
  return undefined;
}
