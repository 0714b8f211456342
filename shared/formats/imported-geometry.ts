import type { Bounds, TriangleSoup } from '../geometry/soup.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { SurfaceRole } from '../level/geometry-source.ts';

/** How a part looks in its own colours. */
export interface Appearance {
  /** Linear red, green and blue. */
  readonly color: Vec3;
  /** An index into `ImportedGeometry.images`. */
  readonly image?: number;
}

/** The triangles of one node that share one material, with node transforms and instancing applied. */
export interface GeometryPart extends TriangleSoup {
  /** Empty when the file gives no name. */
  readonly node: string;
  /** The named nodes, groups or layers that hold it, outermost first. A rule for one of them covers it. */
  readonly parents?: readonly string[];
  readonly material: string;
  /** What the format says it is, before the level's rules. */
  readonly role: SurfaceRole;
  /** Two a vertex, with v growing downward as in glTF. Only read when appearance is asked for. */
  readonly uvs?: Float32Array;
  readonly appearance?: Appearance;
}

/** A point that the level's author marked, such as a spawn or a pick-up. */
export interface GeometryEntity {
  readonly classname: string;
  /** At its feet. */
  readonly position: Vec3;
  /** Degrees. As imported: counter-clockwise about the up axis from +X. Once placed: 0 faces +Z, 90 faces +X. */
  readonly yaw: number;
  readonly properties: Readonly<Record<string, string>>;
}

/** A body of water, slime or lava. */
export interface GeometryLiquid {
  readonly name: string;
  readonly bounds: Bounds;
}

/** A file's geometry in metres, along the file's own axes. */
export interface ImportedGeometry {
  readonly parts: readonly GeometryPart[];
  readonly up: 'y' | 'z';
  /** Encoded textures, such as PNG or JPEG. Empty unless appearance is asked for. */
  readonly images: readonly Uint8Array[];
  /** Other files that were read for it, such as glTF buffers, to watch for changes. */
  readonly dependencies: readonly string[];
  readonly entities: readonly GeometryEntity[];
  readonly liquids: readonly GeometryLiquid[];
}

export interface ImportContext {
  readonly file: string;
  /** Reads another file by its full path. Rejects with a message fit for the user. */
  readonly readFile: (path: string) => Promise<Uint8Array>;
  /** Also read colours, texture coordinates and textures. The bake needs none of them. */
  readonly withAppearance: boolean;
}

export function triangleCountOf(parts: readonly TriangleSoup[]): number {
  return parts.reduce((sum, part) => sum + part.indices.length / 3, 0);
}
