import { segmentDistanceSquared } from '../../geometry/plan.ts';
import type { Corners } from './corners.ts';
import { NONE, type Rings } from './rings.ts';

/** Squared metres within which the eye counts as on a side. */
const ON_SIDE = 1e-12;
/** Square metres by which a node on the rim of a cone may seem to be outside it. */
const ON_RIM = -1e-9;

/**
 * Finds the nodes that one node sees and brushes, by following cones of sight from portal to portal. It never
 * leaves the surface, so storeys over each other do not confuse it. Cones of no width are dropped: such a line
 * grazes a corner, and goes on from there.
 */
export class Sweep {
  /** Three numbers a sighting: the node, the visit that saw it, and the side at whose start it is or `NONE`. */
  readonly sightings: number[] = [];
  sightingsEnd = 0;
  /** Four numbers a visit to a polygon: the side that it came in by, the visit before, its depth, and a side behind it. */
  readonly visits: number[] = [];
  visitCount = 0;
  private readonly rings: Rings;
  private readonly corners: Corners;
  /** For each visit, x and z along the right rim of its cone and along the left. Zeros for all round. */
  private readonly cones: number[] = [];
  private closed: Uint8Array = new Uint8Array(0);
  private eye = 0;
  private goal = NONE;

  constructor(rings: Rings, corners: Corners) {
    this.rings = rings;
    this.corners = corners;
  }

  /** `goal` is an end of the query to look out for. The sweep stops once it has seen it. */
  run(eye: number, closed: Uint8Array, goal = NONE): void {
    this.eye = eye;
    this.closed = closed;
    this.goal = goal;
    this.sightingsEnd = 0;
    this.visitCount = 0;
    const homes = this.findHomes();
    for (const [visit, polygon] of homes.entries()) this.lookRound(visit, polygon);
    for (let visit = homes.length; visit < this.visitCount; visit++) {
      if (this.goal !== goal) return;
      this.lookThrough(visit);
    }
  }

  nodesSeen(eye: number, closed: Uint8Array, goal = NONE): number[] {
    this.run(eye, closed, goal);
    const nodes: number[] = [];
    for (let sighting = 0; sighting < this.sightingsEnd; sighting += 3) nodes.push(this.sightings[sighting]);
    return nodes;
  }

  /** The polygons that touch the eye. They are the first visits. */
  private findHomes(): number[] {
    const { starts, twins, polygons } = this.rings;
    const { eye, corners } = this;
    const firstWall = eye < corners.firstLinkEnd ? corners.sides[eye] : NONE;
    const homes = [corners.polygons[eye]];
    this.addVisit(NONE, NONE);
    for (const [visit, polygon] of homes.entries()) {
      for (let side = starts[polygon]; side < starts[polygon + 1]; side++) {
        if (side === firstWall || !this.isOpen(side) || !this.touchesEye(side)) continue;
        if (homes.includes(polygons[twins[side]])) continue;
        homes.push(polygons[twins[side]]);
        this.addVisit(twins[side], visit);
      }
    }
    return homes;
  }

  private lookRound(visit: number, polygon: number): void {
    const { starts } = this.rings;
    const { walls } = this.corners;
    const hasWalls = walls[4 * this.eye] !== 0 || walls[4 * this.eye + 1] !== 0;
    this.seeInside(visit, polygon);
    for (let side = starts[polygon]; side < starts[polygon + 1]; side++) {
      this.seeCorners(visit, side);
      if (!this.isOpen(side) || this.touchesEye(side)) continue;
      this.startCone(visit, side, hasWalls ? 1 : 0);
      if (hasWalls) this.startCone(visit, side, -1);
    }
  }

  /** Keeps to the left of the lines of both the eye's walls if `hand` is 1, and to their right if it is −1. */
  private startCone(visit: number, side: number, hand: number): void {
    const { places, next, twins } = this.rings;
    const { walls, places: nodePlaces } = this.corners;
    const { eye } = this;
    let rightX = places[2 * side] - nodePlaces[2 * eye];
    let rightZ = places[2 * side + 1] - nodePlaces[2 * eye + 1];
    let leftX = places[2 * next[side]] - nodePlaces[2 * eye];
    let leftZ = places[2 * next[side] + 1] - nodePlaces[2 * eye + 1];
    if (rightZ * leftX <= rightX * leftZ) return;
    for (let wall = 4 * eye; hand !== 0 && wall < 4 * eye + 4; wall += 2) {
      const wallX = hand * walls[wall];
      const wallZ = hand * walls[wall + 1];
      const isRightOut = wallZ * rightX <= wallX * rightZ;
      const isLeftOut = wallZ * leftX <= wallX * leftZ;
      if (isRightOut && isLeftOut) return;
      if (isRightOut) [rightX, rightZ] = [wallX, wallZ];
      if (isLeftOut) [leftX, leftZ] = [-wallX, -wallZ];
    }
    this.addVisit(twins[side], visit, rightX, rightZ, leftX, leftZ);
  }

  /** Goes along the polygon's far sides from right to left, and passes on the cone's share of each portal. */
  private lookThrough(visit: number): void {
    const { places, next, twins, polygons } = this.rings;
    const { cones, corners } = this;
    const eyeX = corners.places[2 * this.eye];
    const eyeZ = corners.places[2 * this.eye + 1];
    const entry = this.visits[4 * visit];
    const rightX = cones[4 * visit];
    const rightZ = cones[4 * visit + 1];
    const leftX = cones[4 * visit + 2];
    const leftZ = cones[4 * visit + 3];
    if (this.goal !== NONE || corners.firstLinkEnd < corners.count) this.seeInside(visit, polygons[entry]);

    let side = next[entry];
    let fromX = places[2 * side] - eyeX;
    let fromZ = places[2 * side + 1] - eyeZ;
    // How far inside each rim the side starts.
    let fromRight = rightZ * fromX - rightX * fromZ;
    let fromLeft = fromZ * leftX - fromX * leftZ;
    while (side !== entry) {
      const after = next[side];
      const toX = places[2 * after] - eyeX;
      const toZ = places[2 * after + 1] - eyeZ;
      const toRight = rightZ * toX - rightX * toZ;
      const toLeft = toZ * leftX - toX * leftZ;
      const isInCone = (toRight > 0 || fromRight > 0) && (fromLeft > 0 || toLeft > 0);
      if (isInCone && fromZ * toX > fromX * toZ && this.isOpen(side)) {
        this.addVisit(
          twins[side],
          visit,
          fromRight > 0 ? fromX : rightX,
          fromRight > 0 ? fromZ : rightZ,
          toLeft > 0 ? toX : leftX,
          toLeft > 0 ? toZ : leftZ,
        );
      }
      if (toRight >= ON_RIM && toLeft >= ON_RIM && after !== entry) this.seeCorners(visit, after);
      side = after;
      fromX = toX;
      fromZ = toZ;
      fromRight = toRight;
      fromLeft = toLeft;
    }
  }

  private seeCorners(visit: number, side: number): void {
    const { firstAtSide, entries } = this.corners;
    for (let entry = firstAtSide[side]; entry !== NONE; entry = entries[entry + 1]) {
      const node = entries[entry];
      if (this.corners.brushes(node, this.eye) && this.isOpenRound(node, side)) this.see(node, visit, side);
    }
  }

  /** Whether nothing closed lies between a corner's first wall and the polygon from which it is seen. */
  private isOpenRound(node: number, seenAt: number): boolean {
    for (let side = this.corners.sides[node]; side !== seenAt; side = this.rings.turn(side)) {
      if (this.closed[this.rings.polygons[side]]) return false;
    }
    return true;
  }

  /** Link ends and the goal. */
  private seeInside(visit: number, polygon: number): void {
    const { firstInPolygon, entries, polygons } = this.corners;
    for (let entry = firstInPolygon[polygon]; entry !== NONE; entry = entries[entry + 1]) {
      if (this.isInCone(visit, entries[entry])) this.see(entries[entry], visit, NONE);
    }
    if (this.goal === NONE || polygons[this.goal] !== polygon || !this.isInCone(visit, this.goal)) return;
    this.see(this.goal, visit, NONE);
    this.goal = NONE;
  }

  private isInCone(visit: number, node: number): boolean {
    const { cones } = this;
    const { places } = this.corners;
    const x = places[2 * node] - places[2 * this.eye];
    const z = places[2 * node + 1] - places[2 * this.eye + 1];
    return (
      cones[4 * visit + 1] * x - cones[4 * visit] * z >= ON_RIM &&
      z * cones[4 * visit + 2] - x * cones[4 * visit + 3] >= ON_RIM
    );
  }

  private see(node: number, visit: number, side: number): void {
    if (node === this.eye || !this.corners.brushes(this.eye, node)) return;
    this.sightings[this.sightingsEnd++] = node;
    this.sightings[this.sightingsEnd++] = visit;
    this.sightings[this.sightingsEnd++] = side;
  }

  private addVisit(entry: number, parent: number, rightX = 0, rightZ = 0, leftX = 0, leftZ = 0): void {
    const { visits, cones } = this;
    // Where rounding has dented a polygon, a thin cone can circle a vertex for ever. Brent's method notices.
    const depth = parent === NONE ? 0 : visits[4 * parent + 2] + 1;
    const behind = parent === NONE ? NONE : visits[4 * parent + 3];
    if (depth > 0 && entry === behind) return;
    const visit = this.visitCount++;
    visits[4 * visit] = entry;
    visits[4 * visit + 1] = parent;
    visits[4 * visit + 2] = depth;
    visits[4 * visit + 3] = (depth & (depth - 1)) === 0 ? entry : behind;
    cones[4 * visit] = rightX;
    cones[4 * visit + 1] = rightZ;
    cones[4 * visit + 2] = leftX;
    cones[4 * visit + 3] = leftZ;
  }

  private isOpen(side: number): boolean {
    const twin = this.rings.twins[side];
    return twin !== NONE && this.closed[this.rings.polygons[twin]] === 0;
  }

  private touchesEye(side: number): boolean {
    const { places, next } = this.rings;
    const eyeX = this.corners.places[2 * this.eye];
    const eyeZ = this.corners.places[2 * this.eye + 1];
    const end = 2 * next[side];
    return (
      segmentDistanceSquared(
        places[2 * side],
        places[2 * side + 1],
        places[end],
        places[end + 1],
        eyeX,
        eyeZ,
      ) < ON_SIDE
    );
  }
}
