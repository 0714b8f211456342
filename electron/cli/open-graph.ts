import { InputError } from '#shared/base/input-error.ts';
import { isGridMap } from '#shared/formats/moving-ai/importer.ts';
import { pathfinderOfMap } from '#shared/formats/moving-ai/map-grid.ts';
import { readGridMap, type GridMap } from '#shared/formats/moving-ai/read-grid-map.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { NavData } from '#shared/nav/nav-data.ts';
import { GridTooLargeError } from '#shared/nav/nav-grid.ts';
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import type { PathFilter } from '#shared/search/access.ts';
import { Navigator } from '#shared/search/navigator.ts';
import type { GraphId, PathGraph } from '#shared/search/path-graph.ts';
import { givenOverrides, type LevelFlags } from './flags.ts';
import { isBaked, openBaked, type InputFile } from './open-input.ts';
import { describeProblem } from './output.ts';
import { chooseAgent } from './override-level.ts';

export interface OpenedGraph {
  readonly graph: PathGraph;
  /** One of these two is what it was made from. */
  readonly mesh?: NavMesh;
  readonly map?: GridMap;
  canStandAt(point: Vec3, filter: PathFilter): boolean;
}

/** A flag that overrides the level makes a Moving AI map geometry like any other. */
export function isPlainGridMap({ bytes }: InputFile, flags: LevelFlags): boolean {
  return isGridMap(bytes) && flags.agent === undefined && givenOverrides(flags).length === 0;
}

export async function openGraph(input: InputFile, id: GraphId, flags: LevelFlags): Promise<OpenedGraph> {
  const { file, bytes } = input;
  const isMap = isPlainGridMap(input, flags);
  if (isMap && id === 'grid') {
    const map = readGridMap(bytes, file);
    const graph = pathfinderOfMap(map);
    return { graph, map, canStandAt: (point) => graph.snap(point) !== undefined };
  }

  const data = await navDataOf(input, isMap ? { ...flags, asNavmesh: true } : flags);
  const agent = chooseAgent(
    data.meshes.map((mesh) => mesh.agent),
    flags,
    file,
  ).id;
  const navigator = new Navigator(data);
  const pathfinder = navigator.pathfinder(agent);
  const { mesh } = pathfinder;
  if (id === 'mesh')
    return {
      graph: pathfinder,
      mesh,
      canStandAt: (point, filter) => pathfinder.nearestPoint(point, filter) !== undefined,
    };
  if (id === 'waypoints' && !data.graphPlan?.waypoints.length)
    throw new InputError({
      file,
      reason: 'it has no waypoints, and so no waypoint graph. Use --graph mesh or --graph grid.',
    });
  try {
    const graph = id === 'grid' ? navigator.grid(agent) : navigator.waypoints(agent);
    return { graph, mesh, canStandAt: (point, filter) => graph.snap(point, filter) !== undefined };
  } catch (error) {
    throw error instanceof GridTooLargeError ? new InputError({ file, reason: error.message }) : error;
  }
}

async function navDataOf(input: InputFile, flags: LevelFlags): Promise<NavData> {
  if (isBaked(input, flags)) return openBaked(input, flags);
  const { bakeLevel, problemsOf } = await import('./bake-level.ts');
  const { compileNavData } = await import('#shared/compile/compile-stage.ts');
  const { loaded, meshes } = await bakeLevel(input, flags, 'chosen');
  if (meshes[0].polygonCount === 0) {
    for (const problem of await problemsOf(loaded, 0)) console.error(describeProblem(problem));
  }
  return compileNavData({ ...loaded, meshes });
}
