import { messageOf } from '#shared/base/input-error.ts';
import { folderOf, relativePath, resolvePath } from '#shared/base/paths.ts';
import { encodeText } from '#shared/base/text.ts';
import { sameValue } from '#shared/base/values.ts';
import { loadPrefabs } from '#shared/compile/load-prefabs.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { withPaths } from '#shared/level/file-fields.ts';
import { kindOf } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import {
  type Prefab,
  PREFAB_SUFFIX,
  prefabFieldsOf,
  prefabFolderOf,
  prefabIdOfFile,
  serializePrefab,
} from '#shared/level/prefab.ts';
import { currentResolver, setUserPrefabs, useDocument } from '../state/document.ts';
import { askHost } from '../state/host.ts';
import { setProblems } from '../state/problems.ts';
import { hostFiles } from './assets.ts';

/** Reads the prefabs beside the open level. One whose file is broken keeps the values that it last had. */
export async function reloadPrefabs(): Promise<void> {
  const { id, path } = useDocument.getState();
  const { prefabs, failures } = path ? await loadPrefabs(path, hostFiles) : { prefabs: [], failures: [] };
  const document = useDocument.getState();
  if (document.id !== id) return;
  const problems = failures.map(({ error }) => {
    return { code: 'broken-prefab', severity: 'error', message: messageOf(error), remedies: [] } as const;
  });
  setProblems('prefabs', problems);
  if (!path) return;

  const broken = new Set(failures.map((failure) => prefabIdOfFile(failure.file)));
  const current = [...prefabs, ...document.userPrefabs.filter((prefab) => broken.has(prefab.id))];
  if (!sameValue(current, document.userPrefabs)) setUserPrefabs(current);
}

export async function writePrefab(prefab: Prefab, levelPath: string): Promise<string> {
  const path = resolvePath(prefabFolderOf(levelPath), prefab.id + PREFAB_SUFFIX);
  const values = withPaths(prefab.values, kindOf(KINDS, prefab), (file) =>
    relativePath(folderOf(path), file),
  );
  await askHost('file.write', { path, bytes: encodeText(serializePrefab({ ...prefab, values })) });
  return path;
}

/** Gives a level that was saved into another folder the prefabs that it uses. Files there are left alone. */
export async function carryPrefabsTo(levelPath: string): Promise<void> {
  const { userPrefabs, committed } = useDocument.getState();
  const used = new Set(committed.objects.map((object) => currentResolver().prefabIdOf(object)));
  const needed = userPrefabs.filter((prefab) => used.has(prefab.id));
  if (needed.length === 0) return;
  const present = (await hostFiles.listFiles(prefabFolderOf(levelPath), PREFAB_SUFFIX)).map(prefabIdOfFile);
  for (const prefab of needed) {
    if (!present.includes(prefab.id)) await writePrefab(prefab, levelPath);
  }
}

/** A prefab that gives what `object` has now. The way that it faces stays its own. */
export function prefabFrom(object: LevelObject, name: string): Prefab {
  const resolver = currentResolver();
  const values: Record<string, unknown> = {};
  for (const key of Object.keys(prefabFieldsOf(resolver.kindOf(object)))) {
    const value = resolver.declared(object, key);
    const isOwnFacing = key === 'rotation' && typeof value === 'number';
    if (value !== undefined && value !== null && value !== '' && !isOwnFacing) values[key] = value;
  }
  return { id: prefabIdOfName(name), kind: object.kind, name, values };
}

/** The id is a file name, so it keeps only letters and digits. */
export function prefabIdOfName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['prefab'];
  return words.join('-').slice(0, 80);
}
