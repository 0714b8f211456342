// Reads and places geometry files. All it keeps is a cache, so it can be stopped at any moment.
import { expose, transfer } from 'comlink';
import type { CheckInput } from '#shared/checks/check.ts';
import { findProblems } from '#shared/checks/index.ts';
import type { Problem } from '#shared/checks/problem.ts';
import { type ImportSuggestion, suggestImport } from '#shared/checks/suggest-import.ts';
import { importGeometry } from '#shared/formats/import-geometry.ts';
import type { ImportedGeometry } from '#shared/formats/imported-geometry.ts';
import { type PlacedGeometry, placeGeometry } from '#shared/formats/place-geometry.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { GeometrySource } from '#shared/level/geometry-source.ts';
import { meshOfGeometry, meshOfNavmeshFile } from '#shared/level/mesh-edit/convert.ts';
import type { EditMesh } from '#shared/level/mesh-edit/mesh.ts';
import type { Agent } from '#shared/nav/agent.ts';
import {
  buffersOf,
  type DisplayGeometry,
  displayGeometryOf,
  type TexturedGeometry,
  texturedGeometryOf,
} from './display-geometry.ts';

export type ReadFile = (path: string) => Promise<Uint8Array>;

export interface Examination {
  readonly suggestion: ImportSuggestion;
  /** The axis that the file's format says is up. */
  readonly formatUp: 'y' | 'z';
}

export interface ChosenNodes {
  readonly source: GeometrySource;
  readonly nodes: readonly string[];
}

const imports = new Map<string, ImportedGeometry>();
const placements = new Map<string, PlacedGeometry>();

async function imported(file: string, readFile: ReadFile): Promise<ImportedGeometry> {
  const geometry =
    imports.get(file) ??
    (await importGeometry(await readFile(file), { file, readFile, withAppearance: false }));
  imports.set(file, geometry);
  return geometry;
}

async function placed(source: GeometrySource, readFile: ReadFile): Promise<PlacedGeometry> {
  const key = JSON.stringify(source);
  const geometry = placements.get(key) ?? placeGeometry(await imported(source.file, readFile), source);
  placements.set(key, geometry);
  return geometry;
}

const api = {
  async display(source: GeometrySource, readFile: ReadFile): Promise<DisplayGeometry> {
    const { dependencies } = await imported(source.file, readFile);
    const display = displayGeometryOf(await placed(source, readFile), dependencies);
    return transfer(display, buffersOf(display));
  },

  async textured(source: GeometrySource, readFile: ReadFile): Promise<TexturedGeometry> {
    const { file } = source;
    const geometry = await importGeometry(await readFile(file), { file, readFile, withAppearance: true });
    const textured = await texturedGeometryOf(placeGeometry(geometry, source));
    const images = textured.images.filter((image) => image !== undefined);
    return transfer(textured, images);
  },

  /** Reads the file afresh, and rejects if it cannot be used. */
  async examine(file: string, agent: Agent, readFile: ReadFile): Promise<Examination> {
    api.forget(file);
    const geometry = await imported(file, readFile);
    return { suggestion: suggestImport(geometry, agent), formatUp: geometry.up };
  },

  async diagnose(
    sources: readonly GeometrySource[],
    rest: Omit<CheckInput, 'geometry'>,
    readFile: ReadFile,
  ): Promise<Problem[]> {
    const geometry = await Promise.all(sources.map((source) => placed(source, readFile)));
    return findProblems({ ...rest, geometry });
  },

  /** An editable mesh of the walkable faces of those nodes and of `blockout`. */
  async meshOfNodes(
    files: readonly ChosenNodes[],
    blockout: TriangleSoup,
    agent: Agent,
    readFile: ReadFile,
  ): Promise<EditMesh> {
    let soups: TriangleSoup[] = [];
    for (const { source, nodes } of files) {
      const wanted = new Set(nodes);
      const { parts } = await placed(source, readFile);
      soups = soups.concat(parts.filter((part) => wanted.has(part.node)));
    }
    return meshOfGeometry([...soups, blockout], agent);
  },

  async meshOfFile(source: GeometrySource, agent: Agent, readFile: ReadFile): Promise<EditMesh> {
    const { parts } = await placed(source, readFile);
    return meshOfNavmeshFile(parts, agent);
  },

  forget(file: string): void {
    imports.delete(file);
    for (const [key, { source }] of placements) {
      if (source.file === file) placements.delete(key);
    }
  },

  keepOnly(sources: readonly GeometrySource[]): void {
    const keys = new Set(sources.map((source) => JSON.stringify(source)));
    for (const key of placements.keys()) {
      if (!keys.has(key)) placements.delete(key);
    }
    for (const file of imports.keys()) {
      if (!sources.some((source) => source.file === file)) imports.delete(file);
    }
  },
};

export type GeometryApi = typeof api;
expose(api);
