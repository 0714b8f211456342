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

/** A texture's pixels, `SWATCH_SIDE` each way. */
type Swatch = Uint8ClampedArray | undefined;

const SWATCH_SIDE = 128;

function swatchOf(image: ImageBitmap | undefined): Swatch {
  const context = image && new OffscreenCanvas(SWATCH_SIDE, SWATCH_SIDE).getContext('2d');
  if (!image || !context) return undefined;
  context.drawImage(image, 0, 0, SWATCH_SIDE, SWATCH_SIDE);
  return context.getImageData(0, 0, SWATCH_SIDE, SWATCH_SIDE).data;
}

/** Pieces have no textures, so each triangle takes the colour that is at its middle. */
function tintsOf({ indices, uvs, appearance }: GeometryPart, swatches: readonly Swatch[]): number[] {
  const swatch = swatches[appearance?.image ?? -1];
  const color = appearance?.color.map((linear) => linear ** (1 / 2.2));
  return Array.from(indices).flatMap((_, corner) => {
    if (!color) return [1, 1, 1, 0];
    if (!swatch || !uvs) return [...color, 1];
    const [a, b, c] = indices.subarray(corner - (corner % 3));
    const [column, row] = [0, 1].map((axis) => {
      const middle = (uvs[2 * a + axis] + uvs[2 * b + axis] + uvs[2 * c + axis]) / 3;
      return Math.floor((middle - Math.floor(middle)) * SWATCH_SIDE) % SWATCH_SIDE;
    });
    const pixel = 4 * (row * SWATCH_SIDE + column);
    return [...color.map((value, channel) => (value * swatch[pixel + channel]) / 255), 1];
  });
}

function pieceOfNode(parts: readonly GeometryPart[], swatches: readonly Swatch[]): Piece {
  const positions = parts.flatMap((part) => Array.from(gather(part.positions, 3, part.indices)));
  const tints = parts.flatMap((part) => tintsOf(part, swatches));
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
  const swatches = textured.images.map(swatchOf);
  const pieces = byNode(parts)
    .slice(0, MOST_PIECES)
    .map((node) => pieceOfNode(node, swatches));
  return { ...textured, size, pieces, dependencies: imported.dependencies };
}
