import type { BakeInput } from '../bake/bake-input.ts';
import { compileNavData } from '../compile/compile-stage.ts';
import { LevelCompiler } from '../compile/level-compiler.ts';
import type { Level } from '../level/level.ts';
import type { Prefab } from '../level/prefab.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { checkAgentsWithoutMesh } from './level/agent-without-mesh.ts';
import { checkBrokenConnections } from './level/broken-connection.ts';
import { checkDanglingLinks } from './level/dangling-link.ts';
import { checkPathTests } from './level/failed-path-test.ts';
import { checkScripts } from './level/faulty-script.ts';
import { checkGridSize } from './level/grid-too-large.ts';
import { checkIdleWires } from './level/idle-wire.ts';
import { checkIsolatedPatches } from './level/isolated-patch.ts';
import type { MeshCheck } from './level/level-check.ts';
import { checkOffMesh } from './level/off-mesh.ts';
import { checkSealedOff } from './level/sealed-off.ts';
import { checkSelfStartingChains } from './level/self-starting-chain.ts';
import { checkUnreachablePickups } from './level/unreachable-pickup.ts';
import { checkUnreachableWaypoints } from './level/unreachable-waypoint.ts';
import { checkObjects } from './objects.ts';
import type { Problem } from './problem.ts';

/** Plain data, so that it can be posted to a worker. */
export interface LevelCheckInput {
  readonly level: Level;
  /** The user's. Built-in ones may be among them. */
  readonly prefabs: readonly Prefab[];
  /** What `level` compiles to. */
  readonly input: BakeInput;
  /** What `input` bakes to, one for each agent. With none, only the checks that need no bake are run. */
  readonly meshes: readonly NavMesh[];
}

const MESH_CHECKS: readonly MeshCheck[] = [
  checkAgentsWithoutMesh,
  checkUnreachableWaypoints,
  checkOffMesh,
  checkDanglingLinks,
  checkBrokenConnections,
  checkIsolatedPatches,
  checkGridSize,
  checkPathTests,
  checkIdleWires,
  checkScripts,
  checkSelfStartingChains,
  checkSealedOff,
  checkUnreachablePickups,
];

/** What is wrong with a level's objects, errors first. Its geometry is checked by `findProblems`. */
export function checkLevel({ level, prefabs, input, meshes }: LevelCheckInput): Problem[] {
  const compiler = new LevelCompiler(prefabs, level.settings.seed);
  const { resolver } = compiler;
  const scenes = meshes.filter((mesh) => mesh.polygonCount > 0).map((mesh) => ({ input, mesh }));
  const navData = compileNavData({ level, compiler, meshes });
  const scenario = compiler.scenario(level);
  const document = { level, resolver, markup: navData.markup, scenario, input, scenes, navData };
  return errorsFirst([...checkObjects(level, resolver), ...MESH_CHECKS.flatMap((check) => check(document))]);
}

export function errorsFirst(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
