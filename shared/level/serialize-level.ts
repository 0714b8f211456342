import { folderOf, relativePath } from '../base/paths.ts';
import { sameValue } from '../base/values.ts';
import { layOutJson, withKeyOrder } from './json-layout.ts';
import { kindOf, type Kinds } from './kind.ts';
import { COMMON_KEYS } from './level-schema.ts';
import { DEFAULT_SETTINGS, LEVEL_FORMAT, LEVEL_VERSION, type Level } from './level.ts';
import { AGENT_FIELDS, BAKE_FIELDS, GEOMETRY_FIELDS } from './setting-fields.ts';

const TOP_KEYS = ['$schema', 'format', 'version', ...Object.keys(DEFAULT_SETTINGS)];
const GEOMETRY_KEYS = ['file', ...Object.keys(GEOMETRY_FIELDS), 'surfaces', 'crop'];
const AGENT_KEYS = ['id', ...Object.keys(AGENT_FIELDS)];
const LAYER_KEYS = ['id', 'name', 'hidden', 'locked', 'off'];
const LEFT_OUT_WHEN_DEFAULT = ['seed', 'geometry', 'bake', 'layers', 'bookmarks'] as const;

export interface SerializeOptions {
  /** Where it will be saved. Without it, geometry paths stay absolute. */
  readonly file?: string;
  readonly kinds: Kinds;
}

/** The text of a `.navlevel`. Keys keep one order whatever the order of the edits, so diffs are small. */
export function serializeLevel({ settings, objects }: Level, { file, kinds }: SerializeOptions): string {
  const header: Record<string, unknown> = {
    ...settings,
    format: LEVEL_FORMAT,
    version: LEVEL_VERSION,
    geometry: settings.geometry.map((source) => {
      const path = file ? relativePath(folderOf(file), source.file) : source.file;
      return withKeyOrder({ ...source, file: path }, GEOMETRY_KEYS);
    }),
    agents: settings.agents.map((agent) => withKeyOrder(agent, AGENT_KEYS)),
    bake: withKeyOrder(settings.bake, Object.keys(BAKE_FIELDS)),
    layers: settings.layers.map((layer) => withKeyOrder(layer, LAYER_KEYS)),
  };
  for (const key of LEFT_OUT_WHEN_DEFAULT) {
    if (sameValue(header[key], DEFAULT_SETTINGS[key])) delete header[key];
  }
  const ordered = objects.map((object) =>
    withKeyOrder(object, [...COMMON_KEYS, ...Object.keys(kindOf(kinds, object).fields)]),
  );
  return layOutJson({ ...withKeyOrder(header, TOP_KEYS), objects: ordered });
}

/** The same content with no care for layout and with absolute paths: quick enough to write after every edit. */
export function snapshotLevel({ settings, objects }: Level): string {
  return JSON.stringify({ ...settings, format: LEVEL_FORMAT, version: LEVEL_VERSION, objects });
}
