import type { Portals } from './nav-mesh.ts';

const POLYGON = 0;
const EDGE = 1;
const RIGHT = 2;
const LEFT = 3;
const FIELDS = 4;

/** Collects the joins between polygons in any order, and lays them out as a mesh's portals. */
export class PortalList {
  /** `FIELDS` numbers a portal. Portals 2n and 2n + 1 are twins. */
  private readonly records: number[] = [];

  /** `right` and `left` are the vertices at the opening's ends, walking from `polygon` into `other`. */
  join(polygon: number, edge: number, other: number, otherEdge: number, right: number, left: number): void {
    this.records.push(polygon, edge, right, left);
    this.records.push(other, otherEdge, left, right);
  }

  toPortals(polygonCount: number): Portals {
    const { records } = this;
    const count = records.length / FIELDS;
    const portalStarts = new Uint32Array(polygonCount + 1);
    for (let record = 0; record < count; record++) portalStarts[records[FIELDS * record + POLYGON] + 1]++;
    for (let polygon = 0; polygon < polygonCount; polygon++)
      portalStarts[polygon + 1] += portalStarts[polygon];

    const nextFree = portalStarts.slice();
    const places = new Uint32Array(count);
    for (let record = 0; record < count; record++)
      places[record] = nextFree[records[FIELDS * record + POLYGON]]++;

    const portalTargets = new Uint32Array(count);
    const portalTwins = new Uint32Array(count);
    const portalEdges = new Uint32Array(count);
    const portalEnds = new Uint32Array(2 * count);
    for (let record = 0; record < count; record++) {
      const portal = places[record];
      const twin = record ^ 1;
      portalTargets[portal] = records[FIELDS * twin + POLYGON];
      portalTwins[portal] = places[twin];
      portalEdges[portal] = records[FIELDS * record + EDGE];
      portalEnds[2 * portal] = records[FIELDS * record + RIGHT];
      portalEnds[2 * portal + 1] = records[FIELDS * record + LEFT];
    }
    return { portalStarts, portalTargets, portalTwins, portalEdges, portalEnds };
  }
}
