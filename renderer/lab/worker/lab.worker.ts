// Searches off the page's thread, so that neither a long search nor a graph's preparation holds it up.
import { expose, transfer } from 'comlink';
import { type HeatMap, HeatSampler } from '#shared/checks/searches/heat-map.ts';
import { runPathTest, type TestVerdict } from '#shared/checks/searches/run-path-test.ts';
import { sampleQueries } from '#shared/checks/searches/sample-queries.ts';
import { compileNavData } from '#shared/compile/compile-stage.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import type { PathTest } from '#shared/kinds/path-test.ts';
import { EMPTY_LEVEL, type Level, type LevelObject, type LevelSettings } from '#shared/level/level.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import { Conditions } from '#shared/search/conditions.ts';
import { Navigator } from '#shared/search/navigator.ts';
import type { GraphId } from '#shared/search/path-graph.ts';
import { graphApi } from '../../graphs/worker/graph-api.ts';
import { type ListUpdate, updatedList } from '../../workers/mirror.ts';
import type { Method } from '../methods.ts';
import { compare, type Graphs, optionsFor, shortestLength, timeSearches } from './compare.ts';
import type { Comparison, Query, Run, Setting } from './messages.ts';

const PROGRESS_EVERY_MS = 100;

const conditions = new Conditions();
let meshes: readonly NavMesh[] = [];
let level: Level = EMPTY_LEVEL;
let prefabs: readonly Prefab[] = [];
/** Kept apart, so that what has been prepared for a mesh outlives edits that leave the mesh alone. */
let forMeshes: Navigator | undefined;
let forOtherGraphs: Navigator | undefined;

function navigatorFor(graph: GraphId): Navigator {
  if (graph === 'mesh') return (forMeshes ??= new Navigator({ meshes, markup: EMPTY_MARKUP }, conditions));
  const compiler = new LevelCompiler(prefabs, level.settings.seed);
  return (forOtherGraphs ??= new Navigator(compileNavData({ level, compiler, meshes }), conditions));
}

const graphs: Graphs = {
  conditions,
  graph: (id = 'mesh', agent) => navigatorFor(id).graph(id, agent),
  pathfinder: (agent) => navigatorFor('mesh').pathfinder(agent),
};

function buffersOf({ trace, openList, drawing, clusters }: Run): ArrayBufferLike[] {
  const parts: unknown[] = [trace, openList, drawing, clusters].flatMap(Object.values);
  return parts.filter((part) => ArrayBuffer.isView(part)).map((array) => array.buffer);
}

const api = {
  ...graphApi(() => navigatorFor('grid')),

  adoptMeshes(baked: readonly NavMesh[]): void {
    meshes = baked;
    forMeshes = forOtherGraphs = undefined;
  },

  adoptLevel(
    settings: LevelSettings,
    objects: ListUpdate<LevelObject>,
    userPrefabs: readonly Prefab[],
  ): void {
    level = { settings, objects: updatedList(level.objects, objects) };
    prefabs = userPrefabs;
    forOtherGraphs = undefined;
  },

  compare(query: Query): Comparison {
    conditions.restore(query.conditions);
    const comparison = compare(graphs, query);
    return transfer(comparison, [...new Set(comparison.runs.flatMap(buffersOf))]);
  },

  shortestLength(query: Query): number | undefined {
    conditions.restore(query.conditions);
    return shortestLength(graphs, query);
  },

  time(query: Query, canRun: readonly boolean[]): (number | undefined)[] {
    conditions.restore(query.conditions);
    return timeSearches(graphs, query, canRun);
  },

  runTests(tests: readonly PathTest[]): TestVerdict[] {
    return tests.map((test) => runPathTest(navigatorFor(test.graph), test));
  },

  sampleHeat(setting: Setting, method: Method, count: number, report: (done: number) => unknown): HeatMap {
    conditions.restore(setting.conditions);
    const pathfinder = graphs.pathfinder(setting.agent);
    const graph = graphs.graph(method.graph, setting.agent);
    const sampler = new HeatSampler(pathfinder, graph, optionsFor(setting, method));
    let reportedAt = performance.now();
    sampleQueries(pathfinder, setting.limits, count, level.settings.seed).forEach((ends, done) => {
      sampler.add(ends);
      if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = performance.now();
      report(done);
    });
    return sampler;
  },
};

export type LabApi = typeof api;
expose(api);
