import type { BakeSolid } from '../../bake/bake-input.ts';
import { type PlacedGeometry, placementMatrix } from '../../formats/place-geometry.ts';
import { invert, transformPoints } from '../../geometry/matrix.ts';
import type { Bounds, TriangleSoup } from '../../geometry/soup.ts';
import { type Vec3, scale } from '../../geometry/vec3.ts';
import { boundsOfCorners, sizeOf } from './boxes.ts';
import { type Ground, surveyFaces, surveyGround } from './headroom.ts';
import { quantile } from './sampling.ts';
import { type Strays, findStrays } from './strays.ts';
import { TriangleCursor } from './triangle-cursor.ts';

/** Degrees. */
export const LEVEL_SLOPE = 45;
/** The sine of the most that a wall leans. */
const WALL_LEAN = 0.1;
const EDGE_SAMPLES = 4096;

/** What the import checks know of one file, whatever the agent. Sizes are in the world and leave out strays. */
export interface Survey {
  /** In the file's own coordinates. */
  readonly strays: Strays | undefined;
  readonly bounds: Bounds;
  /** Along the file's own axes. */
  readonly size: Vec3;
  /** The area that looks along each of the file's own axes, and against it. */
  readonly areaAlong: Vec3;
  readonly areaAgainst: Vec3;
  /** A quarter of the triangles have an edge this short: the size of steps, trim and furniture. */
  readonly detail: number;
  /** The share of the surface that is upright, whether Y or Z is up. Next to none for open ground. */
  readonly wallShare: number;
  readonly floors: Ground;
  /** What would be the floors if the faces were turned over. */
  readonly undersides: Ground;
  /** The same two, by number of faces rather than by area. Measured on demand. */
  readonly byFaces: () => { floors: Ground; undersides: Ground };
}

const surveys = new WeakMap<BakeSolid, Survey>();

/** The solid must not be empty. */
export function surveyOf(placed: PlacedGeometry): Survey {
  const survey = surveys.get(placed.solid) ?? measure(placed);
  surveys.set(placed.solid, survey);
  return survey;
}

function measure({ solid, source, up }: PlacedGeometry): Survey {
  const filePositions = new Float32Array(solid.positions.length);
  transformPoints(invert(placementMatrix(source, up)), solid.positions, filePositions);
  const strays = findStrays({ positions: filePositions, indices: solid.indices });
  const body = strays ? without(strays, solid) : solid;
  const inFile = { positions: filePositions, indices: body.indices };

  const factor = source.scale ?? 1;
  const { along, against, wallShare } = areasByAxis(inFile);
  let byFaces: ReturnType<Survey['byFaces']> | undefined;
  return {
    strays,
    bounds: boundsOfCorners(body),
    size: scale(sizeOf(boundsOfCorners(inFile)), factor),
    areaAlong: scale(along, factor * factor),
    areaAgainst: scale(against, factor * factor),
    detail: detailOf(body),
    wallShare,
    floors: surveyGround(body, 'up', LEVEL_SLOPE),
    undersides: surveyGround(body, 'down', LEVEL_SLOPE),
    byFaces: () =>
      (byFaces ??= {
        floors: surveyFaces(body, 'up', LEVEL_SLOPE),
        undersides: surveyFaces(body, 'down', LEVEL_SLOPE),
      }),
  };
}

function without({ isStray }: Strays, { positions, indices, blocksOnly }: BakeSolid): BakeSolid {
  return {
    positions,
    indices: indices.filter((_, index) => !isStray[Math.floor(index / 3)]),
    blocksOnly: blocksOnly?.filter((_, triangle) => !isStray[triangle]),
  };
}

function areasByAxis(soup: TriangleSoup): { along: Vec3; against: Vec3; wallShare: number } {
  const along: [number, number, number] = [0, 0, 0];
  const against: [number, number, number] = [0, 0, 0];
  const parallel = [0, 0, 0];
  let total = 0;
  const cursor = new TriangleCursor(soup);
  for (let triangle = 0; triangle < cursor.count; triangle++) {
    const { facing, area } = cursor.moveTo(triangle);
    total += area;
    for (let axis = 0; axis < 3; axis++) {
      if (facing[axis] > Math.SQRT1_2 * area) along[axis] += area;
      if (facing[axis] < -Math.SQRT1_2 * area) against[axis] += area;
      if (Math.abs(facing[axis]) < WALL_LEAN * area) parallel[axis] += area;
    }
  }
  return { along, against, wallShare: Math.min(parallel[1], parallel[2]) / total || 0 };
}

function detailOf(soup: TriangleSoup): number {
  const cursor = new TriangleCursor(soup);
  const stride = Math.ceil(cursor.count / EDGE_SAMPLES);
  const edges: number[] = [];
  for (let triangle = 0; triangle < cursor.count; triangle += stride) {
    if (cursor.moveTo(triangle).area > 0) edges.push(cursor.shortestEdge);
  }
  return edges.length > 0 ? quantile(edges, 0.25) : 0;
}
