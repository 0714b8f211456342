// What the viewport needs of a geometry file, as arrays that can be handed over without copying.
import { BufferAttribute, BufferGeometry } from 'three';
import { MeshBVH, type SerializedBVH } from 'three-mesh-bvh';
import type { BakeSolid } from '#shared/bake/bake-input.ts';
import type { GeometryPart } from '#shared/formats/imported-geometry.ts';
import type { PlacedGeometry } from '#shared/formats/place-geometry.ts';
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { ownBuffersOf, withSharedArrays } from './shared-memory.ts';

export interface PartSummary extends Pick<GeometryPart, 'node' | 'parents' | 'material' | 'role'> {
  readonly triangles: number;
}

export interface DisplayGeometry extends Pick<
  PlacedGeometry,
  'up' | 'bounds' | 'triangleCount' | 'entities' | 'liquids'
> {
  readonly solid: BakeSolid;
  /** 1 for each vertex of a triangle that blocks but is not walkable. */
  readonly blocksOnlyVertices: Uint8Array;
  readonly tree?: SerializedBVH;
  readonly parts: readonly PartSummary[];
  readonly dependencies: readonly string[];
}

interface TexturedBatch extends TriangleSoup {
  readonly uvs: Float32Array;
  /** Display colours. Undefined for a part that has no look of its own. */
  readonly color?: Vec3;
  readonly image?: number;
  readonly blocksOnly: boolean;
}

export interface TexturedGeometry {
  readonly batches: readonly TexturedBatch[];
  /** Undefined for one that the browser cannot decode. */
  readonly images: readonly (ImageBitmap | undefined)[];
}

export function bufferGeometryOf({ positions, indices }: TriangleSoup): BufferGeometry {
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(positions, 3));
  geometry.setIndex(new BufferAttribute(indices, 1));
  return geometry;
}

export function displayGeometryOf(placed: PlacedGeometry, dependencies: readonly string[]): DisplayGeometry {
  const { up, bounds, triangleCount, entities, liquids } = placed;
  const solid = structuredClone(withSharedArrays(placed.solid));
  const blocksOnlyVertices = new Uint8Array(solid.positions.length / 3);
  solid.blocksOnly?.forEach((blocksOnly, triangle) => {
    if (!blocksOnly) return;
    for (let corner = 0; corner < 3; corner++) blocksOnlyVertices[solid.indices[3 * triangle + corner]] = 1;
  });
  // Indirect, so that the triangles keep the order that the bake's bytes depend on.
  const bvh = solid.indices.length > 0 ? new MeshBVH(bufferGeometryOf(solid), { indirect: true }) : undefined;
  const tree = bvh && MeshBVH.serialize(bvh, { cloneBuffers: false });
  const parts = placed.parts.map(({ node, parents, material, role, indices }) => {
    return { node, parents, material, role, triangles: indices.length / 3 };
  });
  return {
    up,
    bounds,
    triangleCount,
    entities,
    liquids,
    solid,
    blocksOnlyVertices,
    tree,
    parts,
    dependencies,
  };
}

export function buffersOf({ solid, blocksOnlyVertices, tree }: DisplayGeometry): ArrayBuffer[] {
  const arrays = [solid.positions, solid.indices, solid.blocksOnly, blocksOnlyVertices, tree?.indirectBuffer];
  return [...ownBuffersOf(arrays), ...(tree?.roots ?? [])];
}

export function decodeImage(bytes: Uint8Array): Promise<ImageBitmap | undefined> {
  return createImageBitmap(new Blob([bytes as BlobPart]), { premultiplyAlpha: 'none' }).catch(
    () => undefined,
  );
}

/** One batch for each look, however many parts share it. */
export async function texturedGeometryOf(placed: PlacedGeometry): Promise<TexturedGeometry> {
  const byLook = new Map<string, GeometryPart[]>();
  for (const part of placed.parts.filter(({ role }) => role !== 'ignored')) {
    const look = JSON.stringify([part.appearance, part.role]);
    const alike = byLook.get(look) ?? [];
    alike.push(part);
    byLook.set(look, alike);
  }
  return {
    batches: [...byLook.values()].map(batchOf),
    images: await Promise.all(placed.images.map(decodeImage)),
  };
}

function batchOf(parts: readonly GeometryPart[]): TexturedBatch {
  const soup = mergeSoups(parts);
  const uvs = new Float32Array((soup.positions.length / 3) * 2);
  let filled = 0;
  for (const part of parts) {
    if (part.uvs) uvs.set(part.uvs, filled);
    filled += (part.positions.length / 3) * 2;
  }
  const { appearance, role } = parts[0];
  const [red, green, blue] = appearance?.color.map((linear) => linear ** (1 / 2.2)) ?? [];
  return {
    ...soup,
    uvs,
    color: appearance && [red, green, blue],
    image: appearance?.image,
    blocksOnly: role === 'blocking',
  };
}
