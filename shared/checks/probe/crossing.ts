import type { Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import type { Stop } from './stops.ts';

/** A part of a way that leaves the mesh and comes back onto it. */
export interface Crossing {
  readonly exit: MeshPoint;
  readonly entry: MeshPoint;
  /** Those between the two. The first and the last are on ground. */
  readonly stops: readonly Stop[];
}

export function lineOf({ exit, entry, stops }: Crossing): Vec3[] {
  return [exit.position, ...stops.map((stop) => stop.point), entry.position];
}

/** The longest runs of neighbours that have the same key. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && keyOf(run[0]) === keyOf(item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
