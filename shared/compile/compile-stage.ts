import type { BakeInput } from '../bake/bake-input.ts';
import { mergeSoups } from '../geometry/soup-edits.ts';
import type { Level } from '../level/level.ts';
import type { NavData } from '../nav/nav-data.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import type { Stage } from '../sim/scenario.ts';
import type { LevelCompiler } from './level-compiler.ts';

export interface BakedParts {
  readonly level: Level;
  readonly compiler: LevelCompiler;
  /** What `level` compiles to. */
  readonly bakeInput: BakeInput;
  /** What `bakeInput` bakes to. */
  readonly meshes: readonly NavMesh[];
  /** For an export: a file's path from the level's folder. */
  readonly fromLevel?: (path: string) => string;
}

/** What a search sees of a level. */
export function compileNavData({ level, compiler, meshes }: Omit<BakedParts, 'bakeInput'>): NavData {
  return { meshes, markup: compiler.markup(level), graphPlan: compiler.graphPlan(level) };
}

/** All that a pack holds, and that a simulation sees. */
export function compileStage(parts: BakedParts, collision = mergeSoups(parts.bakeInput.solids)): Stage {
  const { level, compiler, fromLevel } = parts;
  return { ...compileNavData(parts), scenario: compiler.scenario(level, fromLevel), collision };
}
