// Answers questions about a finished bake. It has a thread of its own, so that it never holds up the next bake.
import { expose } from 'comlink';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { checkLevel } from '#shared/checks/check-level.ts';
import { type SuggestedLink, suggestLinks } from '#shared/checks/links/suggest-links.ts';
import type { Problem } from '#shared/checks/problem.ts';
import type { LevelObject, LevelSettings } from '#shared/level/level.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { type Finding, type NavScene, probeBetween, probeSpot } from '#shared/checks/probe/probe.ts';
import type { Abilities } from '#shared/level/abilities.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { type InputUpdate, type ListUpdate, updatedInput, updatedList } from './mirror.ts';

let input: BakeInput | undefined;
let objects: readonly LevelObject[] = [];
let meshes: readonly NavMesh[] = [];

function sceneOf(agent: string): NavScene {
  const mesh = meshes.find((candidate) => candidate.agent.id === agent);
  if (!input || !mesh) throw new Error(`There is no navmesh for the agent "${agent}" yet.`);
  return { input, mesh };
}

const api = {
  adoptBake(update: InputUpdate, baked: readonly NavMesh[]): void {
    input = updatedInput(input, update);
    meshes = baked;
  },

  check(settings: LevelSettings, update: ListUpdate<LevelObject>, prefabs: readonly Prefab[]): Problem[] {
    objects = updatedList(objects, update);
    return input ? checkLevel({ level: { settings, objects }, prefabs, input, meshes }) : [];
  },

  suggestLinks(agent: string, abilities: Abilities): SuggestedLink[] {
    return suggestLinks(sceneOf(agent), abilities);
  },

  probe(agent: string, from: Vec3, to: Vec3 | undefined): Finding {
    return to ? probeBetween(sceneOf(agent), from, to) : probeSpot(sceneOf(agent), from);
  },
};

export type AnalysisApi = typeof api;
expose(api);
