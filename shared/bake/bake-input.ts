import type { TriangleSoup } from '../geometry/soup.ts';
import type { Agent } from '../nav/agent.ts';
import type { NavEdits } from './nav-edits.ts';

/** World-space triangles. Never changed in place: a rebake tells old solids from new by identity. */
export interface BakeSolid extends TriangleSoup {
  /** One byte a triangle: 1 where it obstructs but cannot be stood on. */
  readonly blocksOnly?: Uint8Array;
  /** Its closed shapes are known to be solid throughout, whatever lies inside them. */
  readonly isFilled?: boolean;
}

/** An upright convex prism that closes the ground under it while it stands. */
export interface BakeBlocker {
  /** The id of the level object. */
  readonly id: string;
  /** The corners of its footprint, not yet grown by the agent's radius. */
  readonly footprint: readonly (readonly [x: number, z: number])[];
  readonly bottom: number;
  readonly top: number;
  /** It is out of the way when the level starts. */
  readonly open?: boolean;
}

/** Omitted values follow from the agent. */
export interface BakeSettings {
  /** Metres. */
  readonly cellSize?: number;
  /** Metres. */
  readonly cellHeight?: number;
  /** Cells along a tile's side. */
  readonly tileSize?: number;
}

export interface BakeInput extends Partial<NavEdits> {
  readonly solids: readonly BakeSolid[];
  readonly blockers: readonly BakeBlocker[];
  readonly agents: readonly Agent[];
  readonly settings: BakeSettings;
}
