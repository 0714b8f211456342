import type { Bounds } from '../geometry/soup.ts';
import type { Vec3 } from '../geometry/vec3.ts';

export const SURFACE_ROLES = ['walkable', 'blocking', 'ignored'] as const;
export type SurfaceRole = (typeof SURFACE_ROLES)[number];

/** Gives a role to the parts whose node or material has this name. `*` and `?` are wildcards. */
export interface SurfaceRule {
  readonly node?: string;
  readonly material?: string;
  readonly role: SurfaceRole;
}

/** One file of level geometry and how it is placed: up axis, then scale, yaw and position. */
export interface GeometrySource {
  /** Absolute in memory, relative to the level on disk. */
  readonly file: string;
  /** Multiplies the file's size in metres, as its format defines them. */
  readonly scale?: number;
  /** Omitted: what the format says, else `y`. */
  readonly up?: 'y' | 'z';
  /** Turns every face over. */
  readonly flip?: boolean;
  /** Its faces are the navmesh as they stand, and nothing is baked. */
  readonly asNavmesh?: boolean;
  readonly position?: Vec3;
  readonly rotation?: number;
  /** Keeps only the triangles wholly inside this box: metres along the file's own axes, before any placing. */
  readonly crop?: Bounds;
  /** The last rule that matches a part decides. */
  readonly surfaces?: readonly SurfaceRule[];
}
