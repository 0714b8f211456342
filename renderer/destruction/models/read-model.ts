// Reads a model of a destructible, and fits it to the unit body.
import { InputError } from '#shared/base/input-error.ts';
import { importGeometry } from '#shared/formats/import-geometry.ts';
import type { GeometryPart } from '#shared/formats/imported-geometry.ts';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { gather } from '#shared/geometry/soup-edits.ts';
import type { Bounds } from '#shared/geometry/soup.ts';
import { subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import { MOST_PIECES } from '#shared/kinds/destructible.ts';
import { MIN_SIZE } from '#shared/level/fields.ts';
import { type TexturedGeometry, texturedGeometryOf } from '../../workers/display-geometry.ts';
import type { ReadFile } from '../../workers/geometry.worker.ts';
import { type Piece, pieceOf } from '../debris/piece.ts';

export interface Model extends TexturedGeometry {
  /** Metres, as the file has it. */
  readonly size: Vec3;
  /** One for each of its meshes. Of very many, the first. */
  readonly pieces: readonly Piece[];
  readonly dependencies: readonly string[];
}

function fitted(part: GeometryPart, { min }: Bounds, size: Vec3): GeometryPart {
  const positions = part.positions.map((value, index) => {
    const axis = index % 3;
    return (value - min[axis]) / size[axis] - (axis === 1 ? 0 : 0.5);
  });
  return { ...part, positions };
}

/** A node with several materials comes as a run of parts. */
function byNode(parts: readonly GeometryPart[]): GeometryPart[][] {
  const nodes: GeometryPart[][] = [];
  for (const part of parts) {
    const last = nodes.at(-1);
    const continues = last?.every(({ node, material }) => node === part.node && material !== part.material);
    if (last && continues) last.push(part);
    else nodes.push([part]);
  }
  return nodes;
}

function meanColorOf(image: ImageBitmap | undefined): Vec3 {
  const context = image && new OffscreenCanvas(1, 1).getContext('2d');
  if (!image || !context) return [1, 1, 1];
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return [red / 255, green / 255, blue / 255];
}

function pieceOfNode(parts: readonly GeometryPart[], imageColors: readonly Vec3[]): Piece {
  const positions = parts.flatMap((part) => Array.from(gather(part.positions, 3, part.indices)));
  const tints = parts.flatMap(({ indices, appearance }) => {
    const texture = imageColors[appearance?.image ?? -1] ?? [1, 1, 1];
    const own = appearance?.color.map((linear, channel) => linear ** (1 / 2.2) * texture[channel]);
    return Array.from(indices).flatMap(() => (own ? [...own, 1] : [1, 1, 1, 0]));
  });
  return pieceOf(new Float32Array(positions), new Float32Array(tints));
}

export async function readModel(file: string, readFile: ReadFile): Promise<Model> {
  const imported = await importGeometry(await readFile(file), { file, readFile, withAppearance: true });
  const placed = placeGeometry(imported, { file });
  const { bounds } = placed;
  if (!bounds) throw new InputError({ file, reason: 'it has nothing to show.' });
  const [width, height, depth] = subtract(bounds.max, bounds.min).map((side) => Math.max(side, MIN_SIZE));
  const size: Vec3 = [width, height, depth];
  const parts = placed.parts
    .filter(({ role }) => role !== 'ignored')
    .map((part) => fitted(part, bounds, size));
  const textured = await texturedGeometryOf({ ...placed, parts });
  const imageColors = textured.images.map(meanColorOf);
  const pieces = byNode(parts)
    .slice(0, MOST_PIECES)
    .map((node) => pieceOfNode(node, imageColors));
  return { ...textured, size, pieces, dependencies: imported.dependencies };
}
