import { create } from 'zustand';
import type { TileStages } from '#shared/bake/tile-stages.ts';
import type { Finding } from '#shared/checks/probe/probe.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { useSession } from './session.ts';

export type BakeStage = 'voxels' | 'regions' | 'contours';

export interface ProbeState {
  readonly from?: Vec3;
  /** Without it, the question is why `from` is not walkable. */
  readonly to?: Vec3;
  readonly finding?: Finding;
  /** The finding is of an earlier question or an earlier bake. */
  readonly busy: boolean;
  /** The stage of the bake that is drawn for the tile under the cursor. */
  readonly stage?: BakeStage;
  readonly stages?: TileStages;
}

export const useProbe = create<ProbeState>(() => ({ busy: false }));

export function clearProbe(): void {
  useProbe.setState({ from: undefined, to: undefined });
}

/** Puts a question to the probe and turns to its page. */
export function askProbe(from: Vec3 | undefined, to?: Vec3): void {
  useProbe.setState({ from, to });
  useSession.setState({ page: 'probe' });
}
