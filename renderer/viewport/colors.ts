import type { VoxelKind } from '#shared/bake/tile-stages.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';

/** What the viewport draws with. The legend and the overlay get the same values as CSS variables. */
export const COLORS = {
  background: '#1b1d22',
  sky: '#323d4f',
  selection: '#ff9f38',
  route: '#ffd45e',
  blocked: '#ff6fb1',
  link: '#c792ff',
  explored: '#ff4545',
  frontier: '#ffffff',
  path: '#2f86ff',
  navmesh: '#2fc7ae',
  navmeshEdge: '#9ff5e6',
} as const;

const parsed = new Map<string, Vec3>();

/** Our shaders work in display colours throughout, so nothing is converted to linear. */
export function rgbOf(hex: string): Vec3 {
  let rgb = parsed.get(hex);
  if (!rgb) {
    const channel = (start: number): number => Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    rgb = [channel(1), channel(3), channel(5)];
    parsed.set(hex, rgb);
  }
  return rgb;
}

export function glslColor(hex: string): string {
  const channels = rgbOf(hex).map((channel) => channel.toFixed(3));
  return `vec3(${channels.join(', ')})`;
}

export const VOXEL_COLORS: Readonly<Record<VoxelKind, string>> = {
  walkable: '#35d0a5',
  steep: '#e8564f',
  low: '#b072f2',
  ledge: '#ff9f38',
  'near-wall': '#f2e05c',
  inside: '#3b4250',
  island: '#ffffff',
  blocker: '#a9713f',
};
