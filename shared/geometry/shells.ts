// The connected pieces of a triangle soup, and which of them hold a volume.
import { DisjointSets } from './disjoint-sets.ts';
import { leftOf } from './plan.ts';
import { scramble } from './random.ts';
import type { Bounds, TriangleSoup } from './soup.ts';
import type { Vec3 } from './vec3.ts';
import { weldVertices } from './weld.ts';

export interface Shell {
  readonly soup: TriangleSoup;
  readonly triangles: Uint32Array;
  readonly bounds: Bounds;
  /** Square metres, seen from above, of the faces that look up. */
  readonly upwardArea: number;
  /**
   * The height above which its faces look out from a volume: -Infinity if it is closed, the top of its rim if
   * it lacks only a bottom, and Infinity for anything else, such as a sheet or a room that faces inward.
   */
  readonly sealedFrom: number;
}

/** A rim that rises by more than either of these may be a doorway. */
const MOST_RIM_RISE_M = 1;
const MOST_RIM_SHARE = 0.25;
/** The mean thickness below which a shell is a double-sided sheet. */
const LEAST_THICKNESS_M = 0.001;

export function findShells(soup: TriangleSoup): Shell[] {
  const { indices } = soup;
  const welded = weldVertices(soup.positions);
  const weldedIndices = new Uint32Array(indices.length);
  for (let at = 0; at < indices.length; at++) weldedIndices[at] = welded[indices[at]];
  const all = new Uint32Array(indices.length / 3);
  for (let triangle = 0; triangle < all.length; triangle++) all[triangle] = triangle;
  const shells = shellsAmong(soup, weldedIndices, all);

  // Welding may have tied a solid to some sheet that it touches. The file's own indices tell them apart.
  const isWelded = (triangle: number): boolean =>
    [0, 1, 2].some((corner) => weldedIndices[3 * triangle + corner] !== indices[3 * triangle + corner]);
  const hasWelds = welded.some((first, vertex) => first !== vertex);
  const open = shells.filter(
    (shell) => hasWelds && shell.sealedFrom === Infinity && shell.triangles.some(isWelded),
  );
  if (open.length === 0) return shells;
  const parts = shellsAmong(soup, indices, Uint32Array.from(open.flatMap((shell) => [...shell.triangles])));
  return [...shells, ...parts.filter((part) => part.sealedFrom === -Infinity)];
}

/** Whether a point above `sealedFrom` is inside. */
export function shellHolds({ soup: { positions, indices }, triangles }: Shell, [x, y, z]: Vec3): boolean {
  let depth = 0;
  for (const triangle of triangles) {
    const a = 3 * indices[3 * triangle];
    const b = 3 * indices[3 * triangle + 1];
    const c = 3 * indices[3 * triangle + 2];
    const weightA = leftOf(positions[b], positions[b + 2], positions[c], positions[c + 2], x, z);
    const weightB = leftOf(positions[c], positions[c + 2], positions[a], positions[a + 2], x, z);
    const weightC = leftOf(positions[a], positions[a + 2], positions[b], positions[b + 2], x, z);
    const total = weightA + weightB + weightC;
    if (weightA * total <= 0 || weightB * total <= 0 || weightC * total <= 0) continue;
    const height =
      (weightA * positions[a + 1] + weightB * positions[b + 1] + weightC * positions[c + 1]) / total;
    if (height > y) depth += Math.sign(total);
  }
  return depth > 0;
}

function shellsAmong(soup: TriangleSoup, indices: Uint32Array, triangles: Uint32Array): Shell[] {
  const vertexCount = soup.positions.length / 3;
  const rims = findRims(indices, triangles, vertexCount);
  return connectedGroups(indices, triangles, vertexCount).map((group) => measure(soup, indices, group, rims));
}

/** Not 0 for a vertex with an edge that no face runs back along: the marks of opposite edges cancel. */
function findRims(indices: Uint32Array, triangles: Uint32Array, vertexCount: number): Int32Array {
  const rims = new Int32Array(vertexCount);
  for (let index = 0; index < triangles.length; index++) {
    const at = 3 * triangles[index];
    const markA = scramble(indices[at]);
    const markB = scramble(indices[at + 1]);
    const markC = scramble(indices[at + 2]);
    rims[indices[at]] += markB - markC;
    rims[indices[at + 1]] += markC - markA;
    rims[indices[at + 2]] += markA - markB;
  }
  return rims;
}

/** The triangles that share vertices, in the order of their first. */
function connectedGroups(indices: Uint32Array, triangles: Uint32Array, vertexCount: number): Uint32Array[] {
  const sets = new DisjointSets(vertexCount);
  for (let index = 0; index < triangles.length; index++) {
    const at = 3 * triangles[index];
    sets.join(indices[at], indices[at + 1]);
    sets.join(indices[at], indices[at + 2]);
  }

  const roots = new Uint32Array(triangles.length);
  const sizes = new Uint32Array(vertexCount);
  for (let index = 0; index < triangles.length; index++) {
    roots[index] = sets.rootOf(indices[3 * triangles[index]]);
    sizes[roots[index]]++;
  }

  const sorted = new Uint32Array(triangles.length);
  const nextPlaces = new Uint32Array(vertexCount);
  const groups: Uint32Array[] = [];
  let taken = 0;
  for (let index = 0; index < triangles.length; index++) {
    const root = roots[index];
    if (sizes[root] > 0) {
      groups.push(sorted.subarray(taken, taken + sizes[root]));
      nextPlaces[root] = taken;
      taken += sizes[root];
      sizes[root] = 0;
    }
    sorted[nextPlaces[root]++] = triangles[index];
  }
  return groups;
}

function measure(soup: TriangleSoup, indices: Uint32Array, triangles: Uint32Array, rims: Int32Array): Shell {
  const sums = new ShellSums(soup.positions, rims);
  for (let index = 0; index < triangles.length; index++) {
    const at = 3 * triangles[index];
    sums.addTriangle(indices[at], indices[at + 1], indices[at + 2]);
  }

  const { minX, minY, minZ, maxX, maxY, maxZ, rimTop, upwardArea } = sums;
  const volume = sums.volumeAboveZero - sums.netArea * Math.max(rimTop, minY);
  const isRimLow = rimTop - minY <= Math.min(MOST_RIM_RISE_M, MOST_RIM_SHARE * (maxY - minY));
  const holdsVolume = isRimLow && volume > LEAST_THICKNESS_M * upwardArea;
  const bounds: Bounds = { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] };
  return { soup, triangles, bounds, upwardArea, sealedFrom: holdsVolume ? rimTop : Infinity };
}

class ShellSums {
  minX = Infinity;
  minY = Infinity;
  minZ = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;
  maxZ = -Infinity;
  rimTop = -Infinity;
  upwardArea = 0;
  /** Seen from above, with the faces that look down taken off. */
  netArea = 0;
  volumeAboveZero = 0;
  private readonly positions: Float32Array;
  private readonly rims: Int32Array;

  constructor(positions: Float32Array, rims: Int32Array) {
    this.positions = positions;
    this.rims = rims;
  }

  addTriangle(first: number, second: number, third: number): void {
    const { positions } = this;
    this.addVertex(first);
    this.addVertex(second);
    this.addVertex(third);
    const a = 3 * first;
    const b = 3 * second;
    const c = 3 * third;
    const area =
      leftOf(positions[a], positions[a + 2], positions[b], positions[b + 2], positions[c], positions[c + 2]) /
      2;
    this.upwardArea += Math.max(0, area);
    this.netArea += area;
    this.volumeAboveZero += (area * (positions[a + 1] + positions[b + 1] + positions[c + 1])) / 3;
  }

  private addVertex(vertex: number): void {
    const x = this.positions[3 * vertex];
    const y = this.positions[3 * vertex + 1];
    const z = this.positions[3 * vertex + 2];
    if (x < this.minX) this.minX = x;
    if (y < this.minY) this.minY = y;
    if (z < this.minZ) this.minZ = z;
    if (x > this.maxX) this.maxX = x;
    if (y > this.maxY) this.maxY = y;
    if (z > this.maxZ) this.maxZ = z;
    if (this.rims[vertex] !== 0 && y > this.rimTop) this.rimTop = y;
  }
}
