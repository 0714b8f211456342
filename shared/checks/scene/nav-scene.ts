import type { BakeInput } from '../../bake/bake-input.ts';
import { isFor } from '../../bake/nav-edits.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';

/** One agent's mesh and what it was baked from. Work on it is kept for as long as both stay the same objects. */
export interface NavScene {
  readonly input: BakeInput;
  readonly mesh: NavMesh;
}

/** Makes something for a scene once. */
export function perScene<Value>(make: (scene: NavScene) => Value): (scene: NavScene) => Value {
  const made = new WeakMap<NavMesh, { input: BakeInput; value: Value }>();
  return (scene) => {
    let entry = made.get(scene.mesh);
    if (entry?.input !== scene.input) {
      entry = { input: scene.input, value: make(scene) };
      made.set(scene.mesh, entry);
    }
    return entry.value;
  };
}

/** The mesh is the designer's own faces, so the geometry and the settings have no say in it. */
export function isHandBuilt({ input, mesh }: NavScene): boolean {
  return input.surfaces?.some((surface) => isFor(surface, mesh.agent.id)) ?? false;
}
