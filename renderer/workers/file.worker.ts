// Turns levels and packs into the bytes of files, and back. It keeps nothing.
import { expose, transfer } from 'comlink';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { type Exported, exportFiles } from '#shared/formats/export-files.ts';
import type { ExportTarget, Level } from '#shared/level/level.ts';
import type { PackData } from '#shared/pack/pack-data.ts';

export type ExportedBytes = Omit<Exported, 'exporter'>;

const api = {
  readLevel,

  writeLevel: (levelAsJson: string, file: string): string =>
    writeLevel(JSON.parse(levelAsJson) as Level, file),

  exportFiles(pack: PackData, target: ExportTarget): ExportedBytes {
    const { files, warnings } = exportFiles(pack, target);
    return transfer(
      { files, warnings },
      files.map(({ bytes }) => bytes.buffer),
    );
  },
};

export type FileApi = typeof api;
expose(api);
