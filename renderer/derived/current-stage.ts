import { compileStage } from '#shared/compile/compile-stage.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { useDocument } from '../state/document.ts';
import { collisionInWorker, type FinishedBake } from '../workers/bake-client.ts';

/** The level as it stands now, which `bake` must be of. */
export async function currentStage(bake: FinishedBake, fromLevel?: (path: string) => string): Promise<Stage> {
  const { committed: level, compiler } = useDocument.getState();
  const { input: bakeInput, meshes } = bake;
  const collision = await collisionInWorker(bakeInput);
  return compileStage({ level, compiler, bakeInput, meshes, fromLevel }, collision);
}
