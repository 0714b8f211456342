// The tree of boxes through which Detour finds the polygons near a point.
import { ByteWriter } from '../../base/byte-writer.ts';
import type { Bounds } from '../../geometry/soup.ts';

/** Boxes are 16-bit steps from the tile's corner. Detour rounds a query's box outward by up to two. */
const MOST_STEPS = 0xfff0;
const AXES = [0, 1, 2];

export interface BoundingTree {
  readonly bytes: Uint8Array;
  readonly nodeCount: number;
  readonly stepsPerMetre: number;
}

interface Leaf {
  readonly polygon: number;
  readonly min: number[];
  readonly max: number[];
}

export function writeBoundingTree(boxes: readonly Bounds[], tile: Bounds, cellSize: number): BoundingTree {
  const longestSide = Math.max(...AXES.map((axis) => tile.max[axis] - tile.min[axis]));
  const stepsPerMetre = Math.fround(Math.min(1 / cellSize, MOST_STEPS / longestSide));
  const steps = (value: number, axis: number): number =>
    Math.max(0, (value - tile.min[axis]) * stepsPerMetre);
  const leaves = boxes.map(({ min, max }, polygon) => ({
    polygon,
    min: min.map((value, axis) => Math.floor(steps(value, axis))),
    max: max.map((value, axis) => Math.ceil(steps(value, axis))),
  }));
  const data = new ByteWriter();
  writeSubtree(data, leaves);
  return { bytes: data.finish(), nodeCount: nodesFor(leaves), stepsPerMetre };
}

function nodesFor(leaves: readonly Leaf[]): number {
  return 2 * leaves.length - 1;
}

/** Depth first. A leaf ends with its polygon, and a branch with minus the number of nodes that skip it. */
function writeSubtree(data: ByteWriter, leaves: readonly Leaf[]): void {
  const min = AXES.map((axis) => leaves.reduce((least, leaf) => Math.min(least, leaf.min[axis]), Infinity));
  const max = AXES.map((axis) => leaves.reduce((most, leaf) => Math.max(most, leaf.max[axis]), 0));
  for (const step of [...min, ...max]) data.u16(step);
  if (leaves.length === 1) {
    data.u32(leaves[0].polygon);
    return;
  }
  data.u32(-nodesFor(leaves));

  const sides = AXES.map((axis) => max[axis] - min[axis]);
  const axis = sides.indexOf(Math.max(...sides));
  const sorted = leaves.toSorted((a, b) => a.min[axis] + a.max[axis] - b.min[axis] - b.max[axis]);
  const half = leaves.length >> 1;
  writeSubtree(data, sorted.slice(0, half));
  writeSubtree(data, sorted.slice(half));
}
