// How one tile came about, as plain arrays in world space for a renderer to draw.
import type { Bounds } from '../geometry/soup.ts';

/** What became of the top of a run of solid voxels. */
export const VOXEL_KINDS = [
  { id: 'walkable', label: 'Walkable' },
  { id: 'steep', label: 'Too steep, or blocking' },
  { id: 'low', label: 'No headroom' },
  { id: 'ledge', label: 'On a ledge' },
  { id: 'near-wall', label: 'Too near a wall or an edge' },
  { id: 'inside', label: 'Inside a solid' },
  { id: 'island', label: 'Island too small' },
  { id: 'blocker', label: 'Under a blocker' },
] as const;

export type VoxelKind = (typeof VOXEL_KINDS)[number]['id'];

/** Areas, cuts and patches are applied after these stages, and do not show in them. */
export interface TileStages {
  /** The tile's square, from its lowest voxel top to its highest. */
  readonly bounds: Bounds;
  readonly cellSize: number;
  readonly voxels: {
    /** x, y, z of the centre of each span's top. */
    readonly tops: Float32Array;
    /** Indices into `VOXEL_KINDS`. */
    readonly kinds: Uint8Array;
  };
  /** The voxels that became polygons. */
  readonly regions: {
    readonly tops: Float32Array;
    /** From 1, with gaps. */
    readonly ids: Uint16Array;
  };
  /** The regions' outlines: six floats a segment. */
  readonly contours: {
    readonly raw: Float32Array;
    readonly simplified: Float32Array;
  };
}
