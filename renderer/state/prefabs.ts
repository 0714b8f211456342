import type { Kind } from '#shared/level/kind.ts';
import type { Prefab } from '#shared/level/prefab.ts';
import { useDocument } from './document.ts';

/** Those that are built in, and the level's own. */
export function usePrefabsOf(kind: Kind): Prefab[] {
  const prefabs = useDocument((document) => document.compiler.resolver.prefabs);
  return [...prefabs.values()].filter((prefab) => prefab.kind === kind.name);
}
