import { isFor } from '#shared/bake/nav-edits.ts';
import { isSwitchedOn, type Level } from '#shared/level/level.ts';
import type { Agent } from '#shared/nav/agent.ts';
import { currentLevel } from '../state/document.ts';
import { useSession } from '../state/session.ts';
import { meshesOf, type MeshObject } from './state.ts';

export function shownAgent(): Agent {
  const { agents } = currentLevel().settings;
  return agents.find(({ id }) => id === useSession.getState().agent) ?? agents[0];
}

export function agentsOf(mesh: MeshObject): { agents: readonly string[] } {
  return { agents: (mesh.agents ?? []) as readonly string[] };
}

/** The agents that walk on an editable mesh in place of their bake. */
export function agentsOnMeshes(level: Level): Agent[] {
  const meshes = meshesOf(level).filter((mesh) => isSwitchedOn(level, mesh));
  return level.settings.agents.filter(({ id }) => meshes.some((mesh) => isFor(agentsOf(mesh), id)));
}
