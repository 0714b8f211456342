import { polygonArea } from '../../nav/mesh-area.ts';
import { type NavMesh, NO_ZONE } from '../../nav/nav-mesh.ts';
import { labelZones } from '../../nav/zones.ts';

/** From one polygon to another, one way. */
export type Join = readonly [from: number, to: number];

/** The parts of a mesh that walking alone connects, and which of them lead to which by links. */
export class Regions {
  /** For each polygon; `NO_ZONE` where it is closed. */
  readonly ofPolygon: Int32Array;
  /** Square metres of each region. */
  readonly areas: Float64Array;
  private readonly onward: number[][];
  private readonly reached = new Map<number, ReadonlySet<number>>();

  private constructor(ofPolygon: Int32Array, areas: Float64Array, onward: number[][]) {
    this.ofPolygon = ofPolygon;
    this.areas = areas;
    this.onward = onward;
  }

  static of(mesh: NavMesh, closed: Uint8Array, joins: readonly Join[]): Regions {
    const { zones, zoneCount } = labelZones({ ...mesh, links: [] }, closed);
    const areas = new Float64Array(zoneCount);
    zones.forEach((region, polygon) => {
      if (region !== NO_ZONE) areas[region] += polygonArea(mesh, polygon);
    });
    const regions = new Regions(
      zones,
      areas,
      Array.from(areas, () => []),
    );
    for (const join of joins) regions.join(join);
    return regions;
  }

  /** For trying out further joins. */
  copy(): Regions {
    return new Regions(
      this.ofPolygon,
      this.areas,
      this.onward.map((next) => [...next]),
    );
  }

  join([from, to]: Join): void {
    const { ofPolygon } = this;
    if (ofPolygon[from] === NO_ZONE || ofPolygon[to] === NO_ZONE) return;
    this.onward[ofPolygon[from]].push(ofPolygon[to]);
    this.reached.clear();
  }

  /** Whether there is a way from one polygon to another. */
  leads(from: number, to: number): boolean {
    return this.reachedFrom(from).has(this.ofPolygon[to]);
  }

  /** The regions that a polygon leads to, its own among them. */
  private reachedFrom(polygon: number): ReadonlySet<number> {
    const start = this.ofPolygon[polygon];
    if (start === NO_ZONE) return new Set();
    const known = this.reached.get(start);
    if (known) return known;
    const reached = new Set([start]);
    for (const region of reached) {
      for (const next of this.onward[region]) reached.add(next);
    }
    this.reached.set(start, reached);
    return reached;
  }
}
