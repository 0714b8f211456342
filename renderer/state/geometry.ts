import type { BufferGeometry } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';
import { create } from 'zustand';
import { counted } from '#shared/base/text.ts';
import { subtract } from '#shared/geometry/vec3.ts';
import type { GeometrySource } from '#shared/level/geometry-source.ts';
import { formatSize } from '../ui/number-text.ts';
import type { DisplayGeometry } from '../workers/display-geometry.ts';

export interface LoadedGeometry extends Omit<DisplayGeometry, 'tree'> {
  /** What it was placed by. */
  readonly source: GeometrySource;
  readonly mesh: BufferGeometry;
  /** For picking. Undefined when every part is ignored. */
  readonly tree?: MeshBVH;
}

export interface GeometryFile {
  readonly source: GeometrySource;
  readonly status: 'loading' | 'ready' | 'failed';
  /** The last version that loaded. It stays on screen while a newer one loads, or fails to. */
  readonly loaded?: LoadedGeometry;
  readonly error?: string;
  /** With an error: the files that were asked for, any of which may mend it. */
  readonly tried?: readonly string[];
}

/** The level's geometry files, in its order. */
export const useGeometry = create<{ files: readonly GeometryFile[] }>(() => ({ files: [] }));

export function isGeometryLoading(): boolean {
  return useGeometry.getState().files.some((file) => file.status === 'loading');
}

export function describeGeometry({ triangleCount, bounds }: LoadedGeometry): string {
  const size = bounds ? formatSize(subtract(bounds.max, bounds.min)) : 'all ignored';
  return `${counted(triangleCount, 'triangle')} · ${size}`;
}
