// Plays out what an object would set off. It keeps a copy of the level, so that a drag sends only what moved.
import { expose } from 'comlink';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { EMPTY_LEVEL, type LevelObject, type LevelSettings } from '#shared/level/level.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { compileNavData } from '#shared/compile/compile-stage.ts';
import { type Chain, chainAlone, previewChain } from '#shared/sim/props/chain.ts';
import type { DestructibleSpec } from '#shared/sim/props/specs.ts';
import { EMPTY_SCENARIO } from '#shared/sim/scenario.ts';
import { type ListUpdate, updatedList } from '../../workers/mirror.ts';

let solids: readonly TriangleSoup[] = [];
let collision = mergeSoups([]);
let meshes: readonly NavMesh[] = [];
let objects: readonly LevelObject[] = [];
let compiler = new LevelCompiler([], 0);

const api = {
  /** Nobody walks in a chain, so the meshes need not be the latest. */
  adoptGround(update: ListUpdate<TriangleSoup>, baked: readonly NavMesh[]): void {
    solids = updatedList(solids, update);
    collision = mergeSoups(solids);
    meshes = baked;
  },

  adoptPrefabs(prefabs: readonly Prefab[], seed: number): void {
    compiler = new LevelCompiler(prefabs, seed);
  },

  preview(settings: LevelSettings, update: ListUpdate<LevelObject>, id: string): Chain {
    objects = updatedList(objects, update);
    const level = { settings, objects };
    const stage = {
      ...compileNavData({ level, compiler, meshes }),
      scenario: compiler.scenario(level),
      collision,
    };
    return previewChain(stage, id);
  },

  rehearse(spec: DestructibleSpec, input: 'damage' | 'ignite'): Chain {
    const nav = compileNavData({ level: EMPTY_LEVEL, compiler, meshes: [] });
    return chainAlone({ ...nav, scenario: EMPTY_SCENARIO, collision: mergeSoups([]) }, spec, input);
  },
};

export type ChainApi = typeof api;
expose(api);
