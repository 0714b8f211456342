import { extensionOf } from '../base/paths.ts';
import { decodeText } from '../base/text.ts';
import { KINDS } from '../kinds/index.ts';
import { LEVEL_EXTENSION, LEVEL_FORMAT, type Level } from '../level/level.ts';
import { parseLevel } from '../level/parse-level.ts';
import { serializeLevel } from '../level/serialize-level.ts';

const SNIFFED_BYTES = 1024;

/** By its extension or, for a level saved under another, by its header. */
export function isLevelFile(file: string, bytes: Uint8Array): boolean {
  if (extensionOf(file) === LEVEL_EXTENSION) return true;
  return decodeText(bytes.subarray(0, SNIFFED_BYTES)).includes(`"${LEVEL_FORMAT}"`);
}

export function readLevel(bytes: Uint8Array, file: string): Level {
  return parseLevel(bytes, { file, kinds: KINDS });
}

/** Without a file, geometry paths stay absolute. */
export function writeLevel(level: Level, file?: string): string {
  return serializeLevel(level, { file, kinds: KINDS });
}
