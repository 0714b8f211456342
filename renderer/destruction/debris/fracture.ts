// Breaks a box or a cylinder into the Voronoi cells of seeded points.
import { footprintOf } from '#shared/geometry/primitives.ts';
import { type Random, seededRandom } from '#shared/geometry/random.ts';
import { cross, distance, dot, lerp, meanOf, subtract, type Vec3 } from '#shared/geometry/vec3.ts';
import type { DestructibleSpec } from '#shared/sim/props/specs.ts';
import { type Piece, pieceOf, stretched } from './piece.ts';

export type Recipe = Pick<DestructibleSpec, 'shape' | 'size' | 'pieces' | 'fractureSeed'>;

interface Face {
  /** In order round it, either way. */
  readonly corners: readonly Vec3[];
  readonly shade: number;
}

const INNER_SHADE = 0.68;
/** Each site is the loneliest of this many tries, which keeps slivers rare. */
const TRIES = 3;

function facesOf({ shape, size }: Recipe): Face[] {
  const outline = footprintOf({ shape, size, position: [0, 0, 0], rotation: 0 });
  const ring = (y: number): Vec3[] => outline.map(([x, z]) => [x, y, z]);
  const [bottom, top] = [ring(0), ring(size[1])];
  const sides = outline.map((_, corner) => {
    const next = (corner + 1) % outline.length;
    return [bottom[corner], bottom[next], top[next], top[corner]];
  });
  return [bottom, top, ...sides].map((corners) => ({ corners, shade: 1 }));
}

function pointInside({ shape, size }: Recipe, random: Random): Vec3 {
  for (;;) {
    const [x, y, z] = [random() - 0.5, random(), random() - 0.5];
    if (shape === 'box' || Math.hypot(x, z) < 0.47) return stretched([x, y, z], size);
  }
}

function sitesOf(recipe: Recipe): Vec3[] {
  const random = seededRandom(recipe.fractureSeed);
  const sites: Vec3[] = [];
  const room = (point: Vec3): number => Math.min(...sites.map((site) => distance(site, point)));
  while (sites.length < recipe.pieces) {
    const tries = Array.from({ length: TRIES }, () => pointInside(recipe, random));
    sites.push(tries.reduce((best, point) => (room(point) > room(best) ? point : best)));
  }
  return sites;
}

function inOrderRound(points: readonly Vec3[], normal: Vec3): Vec3[] {
  const middle = meanOf(points);
  const across = subtract(points[0], middle);
  const along = cross(normal, across);
  const angleOf = (point: Vec3): number =>
    Math.atan2(dot(subtract(point, middle), along), dot(subtract(point, middle), across));
  return points.toSorted((a, b) => angleOf(a) - angleOf(b));
}

/** The part of a convex cell that is nearer to `site` than to `rival`. */
function cut(faces: readonly Face[], site: Vec3, rival: Vec3): Face[] {
  const normal = subtract(rival, site);
  const limit = dot(normal, lerp(site, rival, 0.5));
  const rim = new Map<string, Vec3>();
  const kept = faces.map(({ corners, shade }) => {
    const clipped = corners.flatMap((corner, index) => {
      const next = corners[(index + 1) % corners.length];
      const [here, there] = [dot(normal, corner) - limit, dot(normal, next) - limit];
      const [isOut, isNextOut] = [here > 0, there > 0];
      if (isOut === isNextOut) return isOut ? [] : [corner];
      // From the inner end, so that the two faces of an edge get the very same point.
      const crossing = isOut
        ? lerp(next, corner, there / (there - here))
        : lerp(corner, next, here / (here - there));
      rim.set(crossing.join(), crossing);
      return isOut ? [crossing] : [corner, crossing];
    });
    return { corners: clipped, shade };
  });
  if (rim.size >= 3) kept.push({ corners: inOrderRound([...rim.values()], normal), shade: INNER_SHADE });
  return kept.filter(({ corners }) => corners.length >= 3);
}

function cellOf(site: Vec3, sites: readonly Vec3[], whole: Face[]): Face[] {
  const rivals = sites
    .filter((other) => other !== site)
    .sort((a, b) => distance(a, site) - distance(b, site));
  let faces = whole;
  for (const rival of rivals) {
    const gap = distance(rival, site) / 2;
    if (faces.every(({ corners }) => corners.every((corner) => distance(corner, site) < gap))) break;
    faces = cut(faces, site, rival);
  }
  return faces;
}

function pieceOfCell(faces: readonly Face[], size: Vec3): Piece {
  const positions: number[] = [];
  const tints: number[] = [];
  for (const { corners, shade } of faces) {
    for (let last = 2; last < corners.length; last++) {
      for (const [x, y, z] of [corners[0], corners[last - 1], corners[last]]) {
        positions.push(x / size[0], y / size[1], z / size[2]);
        tints.push(shade, shade, shade, 0);
      }
    }
  }
  return pieceOf(new Float32Array(positions), new Float32Array(tints));
}

/** Convex pieces that fill the shape exactly. Its size gives only their proportions. */
export function fracture(recipe: Recipe): Piece[] {
  const [sites, whole] = [sitesOf(recipe), facesOf(recipe)];
  return sites.map((site) => pieceOfCell(cellOf(site, sites, whole), recipe.size));
}
