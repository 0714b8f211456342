import { segmentDistanceSquared } from '../../geometry/plan.ts';
import { Cones, LOOSE } from './cones.ts';
import type { Corners } from './corners.ts';
import { NONE, type Rings } from './rings.ts';
import { SIDE, type SideRecords } from './side-records.ts';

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
  /** Three numbers a sighting: the node, the cone that saw it, and the side at whose start it is or `NONE`. */
  readonly sightings: number[] = [];
  sightingsEnd = 0;
  readonly cones: Cones;
  private readonly rings: Rings;
  private readonly corners: Corners;
  private readonly records: SideRecords;
  private closed: Uint8Array = new Uint8Array(0);
  eye = 0;
  private goal = NONE;

  constructor(rings: Rings, corners: Corners, records: SideRecords) {
    this.records = records;
    this.rings = rings;
    this.corners = corners;
    this.cones = new Cones(rings, records);
  }

  /** `goal` is an end of the query to look out for. The sweep stops once it has seen it. */
  run(eye: number, closed: Uint8Array, goal = NONE): void {
    this.eye = eye;
    this.closed = closed;
    this.goal = goal;
    this.sightingsEnd = 0;
    const { cones, corners } = this;
    cones.begin(corners.places[2 * eye], corners.places[2 * eye + 1]);
    const homes = this.findHomes();
    for (let cone = 0; cone < homes.length; cone++) this.lookRound(cone, homes[cone]);
    for (let cone = cones.take(); cone !== NONE && this.goal === goal; cone = cones.take())
      this.lookThrough(cone);
  }

  nodesSeen(eye: number, closed: Uint8Array, goal = NONE): number[] {
    this.run(eye, closed, goal);
    const nodes: number[] = [];
    for (let sighting = 0; sighting < this.sightingsEnd; sighting += 3) nodes.push(this.sightings[sighting]);
    return nodes;
  }

  /** The polygons that touch the eye. Each has a cone that is all round. */
  private findHomes(): number[] {
    const { starts, twins, polygons } = this.rings;
    const { eye, corners } = this;
    const firstWall = eye < corners.firstLinkEnd ? corners.sides[eye] : NONE;
    const homes = [corners.polygons[eye]];
    this.cones.addHome(NONE, NONE);
    for (let cone = 0; cone < homes.length; cone++) {
      const polygon = homes[cone];
      for (let side = starts[polygon]; side < starts[polygon + 1]; side++) {
        if (side === firstWall || !this.isOpen(side) || !this.touchesEye(side)) continue;
        if (homes.includes(polygons[twins[side]])) continue;
        homes.push(polygons[twins[side]]);
        this.cones.addHome(twins[side], cone);
      }
    }
    return homes;
  }

  private lookRound(cone: number, polygon: number): void {
    const { starts } = this.rings;
    const { walls } = this.corners;
    const hasWalls = walls[4 * this.eye] !== 0 || walls[4 * this.eye + 1] !== 0;
    this.seeInside(cone, polygon);
    for (let side = starts[polygon]; side < starts[polygon + 1]; side++) {
      this.seeCorners(cone, side);
      if (!this.isOpen(side) || this.touchesEye(side)) continue;
      this.startCone(cone, side, hasWalls ? 1 : 0);
      if (hasWalls) this.startCone(cone, side, -1);
    }
  }

  /** Keeps to the left of the lines of both the eye's walls if `hand` is 1, and to their right if it is −1. */
  private startCone(cone: number, side: number, hand: number): void {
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
    const { rims, count } = this.cones;
    rims[4 * count] = rightX;
    rims[4 * count + 1] = rightZ;
    rims[4 * count + 2] = leftX;
    rims[4 * count + 3] = leftZ;
    this.cones.add(twins[side], cone, LOOSE.both, LOOSE.both);
  }

  /** Goes along the polygon's far sides from right to left, and passes on the cone's share of each portal. */
  private lookThrough(cone: number): void {
    const { places, sides } = this.records;
    const { corners, cones } = this;
    const { rims, entries } = cones;
    const eyeX = corners.places[2 * this.eye];
    const eyeZ = corners.places[2 * this.eye + 1];
    const entry = entries[cone];
    const rightX = rims[4 * cone];
    const rightZ = rims[4 * cone + 1];
    const leftX = rims[4 * cone + 2];
    const leftZ = rims[4 * cone + 3];
    if (corners.firstLinkEnd < corners.count || this.leadsToGoal(entry))
      this.seeInside(cone, this.rings.polygons[entry]);

    let side = sides[SIDE.size * entry + SIDE.next];
    let fromX = places[SIDE.size * side + SIDE.x] - eyeX;
    let fromZ = places[SIDE.size * side + SIDE.z] - eyeZ;
    // How far inside each rim the side starts.
    let fromRight = rightZ * fromX - rightX * fromZ;
    let fromLeft = fromZ * leftX - fromX * leftZ;
    while (side !== entry) {
      const from = SIDE.size * side;
      const after = sides[from + SIDE.next];
      const to = SIDE.size * after;
      const toX = places[to + SIDE.x] - eyeX;
      const toZ = places[to + SIDE.z] - eyeZ;
      const toRight = rightZ * toX - rightX * toZ;
      const toLeft = toZ * leftX - toX * leftZ;
      const isInCone = (toRight > 0 || fromRight > 0) && (fromLeft > 0 || toLeft > 0);
      if (isInCone && fromZ * toX > fromX * toZ && this.isOpen(side)) {
        const at = 4 * cones.count;
        rims[at] = fromRight > 0 ? fromX : rightX;
        rims[at + 1] = fromRight > 0 ? fromZ : rightZ;
        rims[at + 2] = toLeft > 0 ? toX : leftX;
        rims[at + 3] = toLeft > 0 ? toZ : leftZ;
        const inherited = (fromRight > 0 ? 0 : LOOSE.right) | (toLeft > 0 ? 0 : LOOSE.left);
        const looseEnds =
          (sides[from + SIDE.startsInOpen] * LOOSE.right) | (sides[to + SIDE.startsInOpen] * LOOSE.left);
        cones.add(
          sides[from + SIDE.twin],
          cone,
          (cones.looseRims[cone] & inherited) | (looseEnds & ~inherited),
          inherited,
        );
      }
      if (toRight >= ON_RIM && toLeft >= ON_RIM && after !== entry) this.seeCorners(cone, after);
      side = after;
      fromX = toX;
      fromZ = toZ;
      fromRight = toRight;
      fromLeft = toLeft;
    }
  }

  private seeCorners(cone: number, side: number): void {
    const { sides } = this.records;
    const { entries } = this.corners;
    let node = sides[SIDE.size * side + SIDE.corner];
    if (node === NONE) return;
    for (let entry = sides[SIDE.size * side + SIDE.otherCorners]; ; entry = entries[entry + 1]) {
      if (this.corners.brushes(node, this.eye) && this.isOpenRound(node, side)) this.see(node, cone, side);
      if (entry === NONE) return;
      node = entries[entry];
    }
  }

  private leadsToGoal(entry: number): boolean {
    if (this.goal === NONE) return false;
    const polygon = this.corners.polygons[this.goal];
    return entry >= this.rings.starts[polygon] && entry < this.rings.starts[polygon + 1];
  }

  /** Whether nothing closed lies between a corner's first wall and the polygon from which it is seen. */
  private isOpenRound(node: number, seenAt: number): boolean {
    if (!this.rings.canClose) return true;
    for (let side = this.corners.sides[node]; side !== seenAt; side = this.rings.turn(side)) {
      if (this.closed[this.rings.polygons[side]]) return false;
    }
    return true;
  }

  /** Link ends and the goal. */
  private seeInside(cone: number, polygon: number): void {
    const { firstInPolygon, entries, polygons } = this.corners;
    for (let entry = firstInPolygon[polygon]; entry !== NONE; entry = entries[entry + 1]) {
      if (this.isInCone(cone, entries[entry])) this.see(entries[entry], cone, NONE);
    }
    if (this.goal === NONE || polygons[this.goal] !== polygon || !this.isInCone(cone, this.goal)) return;
    this.see(this.goal, cone, NONE);
    this.goal = NONE;
  }

  private isInCone(cone: number, node: number): boolean {
    const { rims } = this.cones;
    const { places } = this.corners;
    const x = places[2 * node] - places[2 * this.eye];
    const z = places[2 * node + 1] - places[2 * this.eye + 1];
    return (
      rims[4 * cone + 1] * x - rims[4 * cone] * z >= ON_RIM &&
      z * rims[4 * cone + 2] - x * rims[4 * cone + 3] >= ON_RIM
    );
  }

  private see(node: number, cone: number, side: number): void {
    if (node === this.eye || !this.corners.brushes(this.eye, node)) return;
    this.sightings[this.sightingsEnd++] = node;
    this.sightings[this.sightingsEnd++] = cone;
    this.sightings[this.sightingsEnd++] = side;
  }

  private isOpen(side: number): boolean {
    const polygon = this.records.sides[SIDE.size * side + SIDE.beyond];
    return polygon !== NONE && (!this.rings.canClose || this.closed[polygon] === 0);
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
