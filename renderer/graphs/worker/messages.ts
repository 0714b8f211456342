// What the page gets from the worker that draws the graphs. Lines have six floats each: one end, then the other.

/** A cell's look, unless it is painted with a cost: then it is that cost, which is above 0. */
export const CELL_LOOKS = { open: 0, blocked: -1, shut: -2 } as const;

interface GridFigures {
  readonly cells: number;
  readonly blocked: number;
  readonly costly: number;
  /** The most cells that lie over each other. */
  readonly storeys: number;
  readonly zones: number;
  readonly edges: number;
}

export interface GridDrawing {
  readonly cellSize: number;
  /** x, y and z of each cell's centre. */
  readonly centres: Float32Array;
  /** Triangles. Neighbours that look alike and lie level share theirs. */
  readonly tiles: Float32Array;
  /** One for each vertex of `tiles`. */
  readonly looks: Float32Array;
  /** The sides of cells that cannot be stepped over. */
  readonly walls: Float32Array;
  readonly passages: Float32Array;
  readonly figures: GridFigures;
}

export interface ClusterDrawing {
  readonly count: number;
  readonly borders: Float32Array;
  /** A line across each. */
  readonly portals: Float32Array;
}

export type ConnectionLook = 'automatic' | 'byHand' | 'shut' | 'shutByHand' | 'broken';

interface WaypointFigures {
  readonly waypoints: number;
  readonly offMesh: number;
  readonly zones: number;
  readonly automatic: number;
  readonly byHand: number;
  readonly shut: number;
}

export interface WaypointDrawing {
  readonly lines: Readonly<Record<ConnectionLook, Float32Array>>;
  /** The ids at the ends of each connection made by hand that the agent cannot walk. */
  readonly broken: readonly (readonly [string, string])[];
  readonly figures: WaypointFigures;
}
