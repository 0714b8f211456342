import { leftOf } from '../../geometry/plan.ts';
import { endsOf } from '../../nav/link-ends.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { NONE, type Rings } from './rings.ts';

/** Metres by which a point is kept inside its polygon, and the furthest that it is moved for that. */
const MARGIN = 1e-5;
const LONGEST_NUDGE = 1e-3;
/** In quarter turns. */
const SPIKE = 1e-6;
/** Radians by which a line may be misjudged. It allows for rounding. */
export const SLACK = 1e-3;

/**
 * The nodes at which a shortest path can bend: every corner that juts into the ground, or would if some
 * blocker or area were closed, and after those the two ends of each link.
 */
export class Corners {
  readonly count: number;
  readonly firstLinkEnd: number;
  /** For each corner, the side along its first wall. The open ground lies counter-clockwise from there. */
  readonly sides: number[] = [];
  readonly polygons: number[] = [];
  /** For each node, the polygon that has to be closed for it to be a corner, or `NONE`. */
  readonly causes: Int32Array;
  /** x and z of each node. There is room after them for the two ends of a query. */
  readonly places: Float64Array;
  /** y of each corner. */
  readonly heights: Float32Array;
  /** x and z along the first wall and along the last. Zeros where a path may turn any way. */
  readonly walls: Float64Array;
  /** x and z of the unit vector that halves the solid angle between those walls, or zeros. */
  private readonly inward: Float32Array;
  /** The corners that can be reached from each side's start: a chain of entries, each a node and the next entry. */
  readonly firstAtSide: Int32Array;
  /** The same for the link ends in each polygon. */
  readonly firstInPolygon: Int32Array;
  readonly entries: number[] = [];
  private readonly rings: Rings;

  constructor(mesh: NavMesh, rings: Rings) {
    this.rings = rings;
    this.firstAtSide = new Int32Array(rings.next.length).fill(NONE);
    this.firstInPolygon = new Int32Array(mesh.polygonCount).fill(NONE);
    const walls: number[] = [];
    for (let side = 0; side < rings.next.length; side++) this.addCorner(side, walls);

    this.firstLinkEnd = this.sides.length;
    this.count = this.firstLinkEnd + 2 * mesh.links.length;
    this.walls = new Float64Array(4 * (this.count + 2));
    this.walls.set(walls);
    this.inward = new Float32Array(2 * (this.count + 2));
    this.places = new Float64Array(2 * (this.count + 2));
    this.heights = new Float32Array(this.firstLinkEnd);
    this.causes = new Int32Array(this.count + 2).fill(NONE);
    for (const [node, side] of this.sides.entries()) {
      if (rings.twins[side] !== NONE) this.causes[node] = rings.polygons[rings.twins[side]];
      this.places[2 * node] = rings.places[2 * side];
      this.places[2 * node + 1] = rings.places[2 * side + 1];
      this.heights[node] = mesh.vertices[3 * rings.vertices[side] + 1];
      this.halveWalls(node);
    }
    for (let end = 0; end < 2 * mesh.links.length; end++) {
      const point = linkEnd(mesh, end);
      this.place(this.firstLinkEnd + end, point);
      this.enter(this.firstInPolygon, point.polygon, this.firstLinkEnd + end);
    }
  }

  /** Puts a node a hair inside its polygon: from behind a wall, where rounding can leave it, it sees too little. */
  place(node: number, { position, polygon }: MeshPoint): void {
    const { starts, places, next } = this.rings;
    const x = position[0];
    const z = position[2];
    const sideCount = starts[polygon + 1] - starts[polygon];
    let inwardX = 0;
    let inwardZ = 0;
    for (let side = starts[polygon]; side < starts[polygon + 1]; side++) {
      inwardX += (places[2 * side] - x) / sideCount;
      inwardZ += (places[2 * side + 1] - z) / sideCount;
    }
    let share = 0;
    for (let side = starts[polygon]; side < starts[polygon + 1]; side++) {
      const dx = places[2 * next[side]] - places[2 * side];
      const dz = places[2 * next[side] + 1] - places[2 * side + 1];
      const depth = leftOf(0, 0, dx, dz, x - places[2 * side], z - places[2 * side + 1]);
      const gain = leftOf(0, 0, dx, dz, inwardX, inwardZ);
      if (gain > 0) share = Math.max(share, (MARGIN * Math.sqrt(dx * dx + dz * dz) - depth) / gain);
    }
    share = Math.min(share, 1, LONGEST_NUDGE / Math.sqrt(inwardX * inwardX + inwardZ * inwardZ));
    this.places[2 * node] = x + share * inwardX;
    this.places[2 * node + 1] = z + share * inwardZ;
    this.polygons[node] = polygon;
  }

  distance(node: number, other: number): number {
    const dx = this.places[2 * other] - this.places[2 * node];
    const dz = this.places[2 * other + 1] - this.places[2 * node + 1];
    return Math.sqrt(dx * dx + dz * dz);
  }

  /** Whether the line between two nodes brushes the first, with both of its walls to one side. */
  brushes(node: number, other: number): boolean {
    const { places, walls } = this;
    const dx = places[2 * other] - places[2 * node];
    const dz = places[2 * other + 1] - places[2 * node + 1];
    const first = dz * walls[4 * node] - dx * walls[4 * node + 1];
    const last = dz * walls[4 * node + 2] - dx * walls[4 * node + 3];
    return first * last >= -1e-9;
  }

  /**
   * How a line from one node to another passes a corner at one of its ends. The sign tells on which side it has the
   * walls, and the size, from 1 to 3, grows as it heads further away from them. It is 0 where the side is not clear.
   */
  leaning(corner: number, from: number, to: number): number {
    const { places, inward } = this;
    const dx = places[2 * to] - places[2 * from];
    const dz = places[2 * to + 1] - places[2 * from + 1];
    const length = Math.sqrt(dx * dx + dz * dz);
    const aside = dz * inward[2 * corner] - dx * inward[2 * corner + 1];
    if (Math.abs(aside) <= SLACK * length) return 0;
    return Math.sign(aside) * (2 - (dx * inward[2 * corner] + dz * inward[2 * corner + 1]) / length);
  }

  private halveWalls(node: number): void {
    const { walls } = this;
    const at = 4 * node;
    const firstLength = Math.sqrt(walls[at] * walls[at] + walls[at + 1] * walls[at + 1]);
    const lastLength = Math.sqrt(walls[at + 2] * walls[at + 2] + walls[at + 3] * walls[at + 3]);
    if (firstLength === 0 || lastLength === 0) return;
    // The walls' sum points inward and so does that of their normals. One is long where the other is short.
    const x = (walls[at] - walls[at + 1]) / firstLength + (walls[at + 2] + walls[at + 3]) / lastLength;
    const z = (walls[at + 1] + walls[at]) / firstLength + (walls[at + 3] - walls[at + 2]) / lastLength;
    const length = Math.sqrt(x * x + z * z);
    this.inward[2 * node] = x / length;
    this.inward[2 * node + 1] = z / length;
  }

  private addCorner(first: number, walls: number[]): void {
    const { rings } = this;
    const { twins, groups, polygons, places, next, previous } = rings;
    // Unless it is a wall, the side is a border only while the group behind it is closed.
    const behind = twins[first] === NONE ? NONE : groups[polygons[twins[first]]];
    if (behind === 0 || behind === groups[polygons[first]]) return;

    const fan: number[] = [];
    const x = places[2 * first];
    const z = places[2 * first + 1];
    const firstX = places[2 * next[first]] - x;
    const firstZ = places[2 * next[first] + 1] - z;
    let lastX = firstX;
    let lastZ = firstZ;
    let quarters = 0;
    let isIrregular = false;
    for (let side = first; side !== NONE && groups[polygons[side]] !== behind; side = rings.turn(side)) {
      const before = bearing(lastX, lastZ);
      lastX = places[2 * previous[side]] - x;
      lastZ = places[2 * previous[side] + 1] - z;
      const angle = (bearing(lastX, lastZ) - before + 4) % 4;
      // A ring doubles back where it has no area, or where the portals to two storeys overlap.
      isIrregular ||= angle < SPIKE || angle > 3;
      quarters += angle;
      fan.push(side);
    }
    const juts = quarters > 3 || (quarters > 1 && lastX * firstZ < lastZ * firstX);
    if (!juts && !isIrregular) return;

    for (const side of fan) this.enter(this.firstAtSide, side, this.sides.length);
    this.sides.push(first);
    this.polygons.push(polygons[first]);
    if (isIrregular || quarters > 4 - SPIKE) walls.push(0, 0, 0, 0);
    else walls.push(firstX, firstZ, lastX, lastZ);
  }

  private enter(firsts: Int32Array, owner: number, node: number): void {
    firsts[owner] = this.entries.push(node, firsts[owner]) - 2;
  }
}

/** End 2n is link n's `from`, and end 2n + 1 its `to`. */
export function linkEnd({ links }: NavMesh, end: number): MeshPoint {
  return endsOf(links[end >> 1])[end % 2];
}

/** Grows counter-clockwise as an angle does, by 1 a quarter turn, and needs no trigonometry. */
function bearing(x: number, z: number): number {
  const share = z / (Math.abs(x) + Math.abs(z));
  return x >= 0 ? 1 - share : 3 + share;
}
