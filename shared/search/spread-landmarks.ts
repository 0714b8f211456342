/** Nodes that are connected, and a way to measure them. */
export interface LandmarkPart {
  readonly nodes: ArrayLike<number>;
  /** Measures from one of `nodes`, by its index, to all of them. */
  sweepFrom(index: number): void;
  /** What the last sweep found for one. */
  distanceTo(index: number): number;
}

/**
 * Fills the rows of a part's nodes, in a table with `width` landmarks for each node. After the first, each landmark is
 * the node furthest from all before it, which spreads them round the rim.
 */
export function spreadLandmarks(
  table: Float32Array | Float64Array,
  width: number,
  part: LandmarkPart,
  first = 0,
): void {
  const { nodes } = part;
  const nearestLandmark = new Float64Array(nodes.length).fill(Infinity);
  let furthest = first;
  for (let landmark = 0; landmark < Math.min(width, nodes.length); landmark++) {
    part.sweepFrom(furthest);
    furthest = 0;
    for (let index = 0; index < nodes.length; index++) {
      const distance = part.distanceTo(index);
      table[width * nodes[index] + landmark] = distance;
      nearestLandmark[index] = Math.min(nearestLandmark[index], distance);
      if (nearestLandmark[index] > nearestLandmark[furthest]) furthest = index;
    }
  }
}
