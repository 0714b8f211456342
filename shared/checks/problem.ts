import type { Vec3 } from '../geometry/vec3.ts';
import type { GeometrySource } from '../level/geometry-source.ts';

/** Changes the import settings of one geometry file. */
export interface GeometryFix {
  /** The text of its button. */
  readonly label: string;
  /** An index into the level's geometry. */
  readonly geometry: number;
  /** Replaces these settings and leaves the others. */
  readonly set: Partial<GeometrySource>;
}

/** Plain data, so that it can be printed as JSON and applied as one transaction. */
export type Fix = GeometryFix;

export interface Problem {
  readonly code: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Where to look. */
  readonly position?: Vec3;
  /** The id of the level object at fault. */
  readonly object?: string;
  readonly cause?: string;
  readonly fix?: Fix;
}
