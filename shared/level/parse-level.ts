import { folderOf, resolvePath } from '../base/paths.ts';
import { DEFAULT_AGENT } from '../nav/agent.ts';
import { isFileKey, withPaths } from './file-fields.ts';
import { JsonFile } from './json-file.ts';
import type { JsonPath } from './json-path.ts';
import { kindOf, type Kinds } from './kind.ts';
import { levelSchema } from './level-schema.ts';
import {
  DEFAULT_SETTINGS,
  LEVEL_FORMAT,
  LEVEL_VERSION,
  type Level,
  type LevelObject,
  type LevelSettings,
} from './level.ts';

interface StoredLevel extends Partial<LevelSettings> {
  readonly format: string;
  readonly version: number;
  readonly objects?: readonly LevelObject[];
}

export interface ParseOptions {
  /** Named in errors. Geometry paths are relative to it. */
  readonly file: string;
  readonly kinds: Kinds;
}

/** Reads a `.navlevel`. Fields that we do not know stay in the result, so saving keeps them. */
export function parseLevel(bytes: Uint8Array, { file, kinds }: ParseOptions): Level {
  const json = new JsonFile(bytes, file, { isFilePath: (path) => isFilePath(path, kinds) });
  json.expectFormat(LEVEL_FORMAT, LEVEL_VERSION);
  json.expectSchema(levelSchema(kinds));

  const { format: _format, version: _version, objects = [], ...stored } = json.value as StoredLevel;
  const settings = { ...DEFAULT_SETTINGS, ...stored };
  expectUniqueIds(json, 'objects', objects);
  expectUniqueIds(json, 'agents', settings.agents);
  expectUniqueIds(json, 'layers', settings.layers);

  const folder = folderOf(file);
  const geometry = settings.geometry.map((source) => ({ ...source, file: resolvePath(folder, source.file) }));
  const exports = settings.exports.map((target) => ({ ...target, file: resolvePath(folder, target.file) }));
  const agents = settings.agents.map((agent) => ({ ...DEFAULT_AGENT, ...agent }));
  return {
    settings: { ...settings, geometry, exports, agents: agents.length > 0 ? agents : [DEFAULT_AGENT] },
    objects: objects.map((object) =>
      withPaths(object, kindOf(kinds, object), (path) => resolvePath(folder, path)),
    ),
  };
}

function isFilePath(path: JsonPath, kinds: Kinds): boolean {
  if (path.length === 3 && path[0] === 'objects') return isFileKey(path[2], kinds);
  return path.length === 3 && (path[0] === 'geometry' || path[0] === 'exports') && path[2] === 'file';
}

function expectUniqueIds(json: JsonFile, list: string, items: readonly { id: string }[]): void {
  const firstUse = new Map<string, number>();
  items.forEach(({ id }, index) => {
    const earlier = firstUse.get(id);
    if (earlier !== undefined) {
      const reason = `duplicate id "${id}": line ${json.lineOf([list, earlier, 'id'])} has it too. Rename one.`;
      throw json.faultAt([list, index, 'id'], reason);
    }
    firstUse.set(id, index);
  });
}
