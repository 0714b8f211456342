import type { BakeSettings } from '../bake/bake-input.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import { type Agent, DEFAULT_AGENT } from '../nav/agent.ts';
import type { Abilities } from './abilities.ts';
import type { GeometrySource } from './geometry-source.ts';

export const LEVEL_FORMAT = 'navwright-level';
export const LEVEL_VERSION = 1;
export const LEVEL_EXTENSION = '.navlevel';

/** An object as the file holds it: only the fields that were set, and any that we do not know. */
export interface LevelObject {
  readonly id: string;
  readonly kind: string;
  readonly name?: string;
  readonly prefab?: string;
  readonly layer?: string;
  readonly hidden?: boolean;
  readonly locked?: boolean;
  readonly [field: string]: unknown;
}

interface LevelAgent extends Agent {
  /** What links are generated from. */
  readonly abilities?: Partial<Abilities>;
}

export interface Layer {
  readonly id: string;
  readonly name?: string;
  readonly hidden?: boolean;
  readonly locked?: boolean;
  /** Its objects are left out of the bake and the exports, and not shown. */
  readonly off?: boolean;
}

export interface CameraBookmark {
  readonly name: string;
  readonly target: Vec3;
  readonly yaw: number;
  readonly pitch: number;
  readonly distance: number;
  readonly orthographic?: boolean;
  /** The height of the section cut, if one was on. */
  readonly section?: number;
}

/** A file that the game loads. */
export interface ExportTarget {
  readonly file: string;
  /** Omitted: the extension decides. */
  readonly format?: string;
  /** For a format that holds one mesh: whose. Omitted: the first agent's. */
  readonly agent?: string;
  /** A preset of axes and unit. Omitted: the level's own. */
  readonly axes?: string;
}

export interface LevelSettings {
  /** Decides what every range in the level rolls. */
  readonly seed: number;
  readonly geometry: readonly GeometrySource[];
  /** Never empty. The first is the default. */
  readonly agents: readonly LevelAgent[];
  readonly bake: BakeSettings;
  readonly layers: readonly Layer[];
  readonly bookmarks: readonly CameraBookmark[];
  readonly exports: readonly ExportTarget[];
  readonly exportOnSave: boolean;
}

/** Immutable: an edit makes a new level that shares every part it did not touch. */
export interface Level {
  readonly settings: LevelSettings;
  readonly objects: readonly LevelObject[];
}

export const DEFAULT_SETTINGS: LevelSettings = {
  seed: 0,
  geometry: [],
  agents: [DEFAULT_AGENT],
  bake: {},
  layers: [],
  bookmarks: [],
  exports: [],
  exportOnSave: false,
};

export const EMPTY_LEVEL: Level = { settings: DEFAULT_SETTINGS, objects: [] };

export function levelOfGeometry(source: GeometrySource): Level {
  return { settings: { ...DEFAULT_SETTINGS, geometry: [source] }, objects: [] };
}

export function displayName(named: { readonly id: string; readonly name?: string }): string {
  return named.name || named.id;
}

export function layerOf(level: Level, object: LevelObject): Layer | undefined {
  if (object.layer === undefined) return undefined;
  return level.settings.layers.find((layer) => layer.id === object.layer);
}

export function isSwitchedOn(level: Level, object: LevelObject): boolean {
  return !layerOf(level, object)?.off;
}

export function isShown(level: Level, object: LevelObject): boolean {
  const layer = layerOf(level, object);
  return !object.hidden && !layer?.hidden && !layer?.off;
}

export function isLocked(level: Level, object: LevelObject): boolean {
  return Boolean(object.locked || layerOf(level, object)?.locked);
}
