import type { BakeSolid } from '../bake/bake-input.ts';
import { wrapDegrees } from '../geometry/angles.ts';
import {
  IDENTITY,
  type Matrix,
  compose,
  rotationAbout,
  scaling,
  transformPoint,
  translation,
} from '../geometry/matrix.ts';
import { reverseWinding, transformedSoup } from '../geometry/soup-edits.ts';
import { type Bounds, boundsOfPoints } from '../geometry/soup.ts';
import type { GeometrySource } from '../level/geometry-source.ts';
import { cropPart } from './crop-part.ts';
import {
  type GeometryEntity,
  type GeometryLiquid,
  type GeometryPart,
  type ImportedGeometry,
  triangleCountOf,
} from './imported-geometry.ts';
import { mergeSolids } from './merge-solids.ts';
import { roleOfPart } from './role-of-part.ts';

/** One file's geometry in world space. Plain data, so it can cross to and from a worker. */
export interface PlacedGeometry {
  readonly source: GeometrySource;
  /** The file's axis that points up: the source's choice, else the format's. */
  readonly up: 'y' | 'z';
  /** In the order of the imported parts, ignored ones included, each with its role after the source's rules. */
  readonly parts: readonly GeometryPart[];
  readonly images: readonly Uint8Array[];
  /** Every part that is not ignored. */
  readonly solid: BakeSolid;
  /** As read, after instancing: ignored and cropped triangles count. */
  readonly triangleCount: number;
  /** Of the solid; undefined when it is empty. */
  readonly bounds: Bounds | undefined;
  readonly entities: readonly GeometryEntity[];
  readonly liquids: readonly GeometryLiquid[];
}

/** Entities face +X at their angle 0, which is our yaw 90. */
const YAW_OF_X_AXIS = 90;

export function placeGeometry(imported: ImportedGeometry, source: GeometrySource): PlacedGeometry {
  const up = source.up ?? imported.up;
  const matrix = placementMatrix(source, up);
  const parts = imported.parts.map((part) => placePart(part, source, matrix));
  const solid = mergeSolids(parts.filter((part) => part.role !== 'ignored').map(solidOf));
  return {
    source,
    up,
    parts,
    images: imported.images,
    solid,
    triangleCount: triangleCountOf(imported.parts),
    bounds: boundsOfPoints(solid.positions),
    entities: imported.entities.map((entity) => ({
      ...entity,
      position: transformPoint(matrix, entity.position),
      yaw: wrapDegrees(entity.yaw + YAW_OF_X_AXIS + (source.rotation ?? 0)),
    })),
    liquids: imported.liquids.map(({ name, bounds }) => ({ name, bounds: transformBounds(matrix, bounds) })),
  };
}

/** From the file's own coordinates to the world. */
export function placementMatrix(source: GeometrySource, up: 'y' | 'z'): Matrix {
  const { position = [0, 0, 0], rotation = 0, scale = 1 } = source;
  const standUp = up === 'z' ? rotationAbout('x', -90) : IDENTITY;
  return compose(
    translation(position),
    rotationAbout('y', rotation),
    scaling([scale, scale, scale]),
    standUp,
  );
}

function placePart(whole: GeometryPart, source: GeometrySource, matrix: Matrix): GeometryPart {
  const part = source.crop ? cropPart(whole, source.crop) : whole;
  const soup = transformedSoup(part, matrix);
  if (source.flip) reverseWinding(soup.indices);
  return { ...part, ...soup, role: roleOfPart(part, source.surfaces) };
}

function solidOf({ positions, indices, role }: GeometryPart): BakeSolid {
  if (role !== 'blocking') return { positions, indices };
  return { positions, indices, blocksOnly: new Uint8Array(indices.length / 3).fill(1) };
}

function transformBounds(matrix: Matrix, box: Bounds): Bounds {
  const corners: number[] = [];
  for (const [x] of [box.min, box.max]) {
    for (const [, y] of [box.min, box.max]) {
      for (const [, , z] of [box.min, box.max]) corners.push(...transformPoint(matrix, [x, y, z]));
    }
  }
  return boundsOfPoints(corners) ?? box;
}
