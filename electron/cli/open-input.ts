import { InputError } from '#shared/base/input-error.ts';
import { extensionOf } from '#shared/base/paths.ts';
import type { LoadedLevel } from '#shared/compile/load-level.ts';
import { isDetourFile } from '#shared/formats/detour/importer.ts';
import { EMPTY_MARKUP } from '#shared/nav/markup.ts';
import { hasPackMagic, PACK_EXTENSION } from '#shared/pack/layout.ts';
import type { PackData } from '#shared/pack/pack-data.ts';
import { readPack } from '#shared/pack/read-pack.ts';
import { listFolder, readBytes } from '../host/read-file.ts';
import { givenOverrides, type LevelFlags } from './flags.ts';
import { overrideLevel } from './override-level.ts';
import { readAsset } from './read-asset.ts';

/** A command's input, read but not yet understood. */
export interface InputFile {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly isPack: boolean;
  /** Told of each file before it is read for the level. */
  readonly onRead?: (path: string) => Promise<void>;
}

export interface OpenedLevel extends LoadedLevel {
  /** Every file that was read for it. */
  readonly sources: readonly string[];
}

export async function readInput(file: string): Promise<InputFile> {
  const bytes = await readBytes(file);
  return { file, bytes, isPack: hasPackMagic(bytes) || extensionOf(file) === PACK_EXTENSION };
}

/** Whether it can be searched as it stands. With --as-navmesh, a Detour file is geometry like any other. */
export function isBaked({ bytes, isPack }: InputFile, { asNavmesh }: LevelFlags): boolean {
  return isPack || (isDetourFile(bytes) && !asNavmesh);
}

/** For a file that is baked already. */
export function refuseOverrides(file: string, flags: LevelFlags): void {
  const overrides = givenOverrides(flags);
  if (overrides.length === 0) return;
  const reason = `it is baked already, so ${overrides.join(', ')} cannot change it. Give its level instead.`;
  throw new InputError({ file, reason });
}

/** A Detour file reads as a pack of one mesh and no markup. */
export async function openBaked({ file, bytes, isPack }: InputFile, flags: LevelFlags): Promise<PackData> {
  refuseOverrides(file, flags);
  if (isPack) return readPack(bytes, file);
  const { readDetourMesh } = await import('#shared/formats/detour/read-mesh.ts');
  return {
    meshes: [readDetourMesh(bytes, file)],
    markup: EMPTY_MARKUP,
  };
}

export async function openLevel({ file, bytes, onRead }: InputFile, flags: LevelFlags): Promise<OpenedLevel> {
  const { loadLevel } = await import('#shared/compile/load-level.ts');
  const sources: string[] = [];
  const readFile = async (path: string): Promise<Uint8Array> => {
    sources.push(path);
    await onRead?.(path);
    return path === file ? bytes : readAsset(file, path);
  };
  const loaded = await loadLevel(file, { readFile, listFiles: listFolder }, (level) =>
    overrideLevel(level, flags, file),
  );
  for (const warning of loaded.warnings) console.error(`warning: ${warning}`);
  return { ...loaded, sources };
}
