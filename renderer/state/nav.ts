import { create } from 'zustand';
import type { MeshDrawing } from '#shared/nav/mesh-drawing.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import type { FinishedBake } from '../workers/bake-client.ts';
import { useSession } from './session.ts';

export interface NavState {
  /** `current` means that `bake` is of the level as it stands. */
  readonly status: 'current' | 'baking' | 'cancelled' | 'failed';
  /** From 0 to 1, once a bake has run long enough to report. */
  readonly progress?: number;
  readonly error?: string;
  /** The last that finished. It stays on screen while the next one runs. */
  readonly bake?: FinishedBake;
}

export const useNav = create<NavState>(() => ({ status: 'baking' }));

/** Undefined unless it is of the level as it stands. */
export function currentBake(): FinishedBake | undefined {
  const { status, bake } = useNav.getState();
  return status === 'current' ? bake : undefined;
}

export interface AgentNav {
  readonly mesh: NavMesh;
  readonly drawing: MeshDrawing;
  /** Square metres, seen from above. */
  readonly area: number;
}

const agentNavs = new WeakMap<NavMesh, AgentNav>();

function agentNavOf(bake: FinishedBake | undefined, agent: string | undefined): AgentNav | undefined {
  if (!bake) return undefined;
  const index = Math.max(
    bake.meshes.findIndex((mesh) => mesh.agent.id === agent),
    0,
  );
  const mesh = bake.meshes[index];
  const nav = agentNavs.get(mesh) ?? { mesh, drawing: bake.drawings[index], area: bake.areas[index] };
  agentNavs.set(mesh, nav);
  return nav;
}

/** The navigation of the agent that is being looked at. */
export function shownNav(): AgentNav | undefined {
  return agentNavOf(useNav.getState().bake, useSession.getState().agent);
}

export function useShownNav(): AgentNav | undefined {
  const bake = useNav((nav) => nav.bake);
  const agent = useSession((session) => session.agent);
  return agentNavOf(bake, agent);
}
