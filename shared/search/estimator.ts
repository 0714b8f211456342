export interface Estimator {
  /** Called when the graph's ends have been set, before any estimate. */
  aim?(): void;
  /** Writes the node's estimated cost to the goal into `estimates[node]`; a returned one would be boxed. */
  estimate(node: number, estimates: Float64Array): void;
}

/** Metres that an offset is taken to be long. */
export type Metric = (dx: number, dy: number, dz: number) => number;
