import { NO_AREA, type NavLink, type NavMesh } from '../nav/nav-mesh.ts';
import { Reachability } from '../nav/reachability.ts';
import { labelZones, type ZoneLink } from '../nav/zones.ts';
import { isBlocked, type LiveBlockers, type Standing } from './live-blockers.ts';
import { regionsOf, type Regions } from './regions.ts';

/** Each entry is an area's name or id, or a link's traversal or id. One that names nothing has no effect. */
export interface PathFilter {
  /** Unless it is empty, the only areas and links that may be used. Ground in no area always may. */
  readonly include?: readonly string[];
  /** Areas and links that may not be used, even if they are included. */
  readonly exclude?: readonly string[];
}

/** Where a query may go, under one filter and one state of the blockers. It is never changed. */
export class Access {
  /** 1 for each cell of the `PortalGraph` that cannot be entered. */
  readonly closed: Uint8Array;
  private readonly regions: Regions;
  private readonly closedRegions: Uint8Array;
  private readonly links: NavLink[] = [];
  private zones: Reachability | undefined = undefined;

  /** `broken` are standing blockers that may be walked through. The links that end under them stay shut. */
  constructor(
    mesh: NavMesh,
    regions: Regions,
    filter: PathFilter,
    standing: Standing,
    broken: readonly number[],
  ) {
    const { polygonStarts, polygons } = regions;
    const closed = new Uint8Array(mesh.polygonCount + 2 * mesh.links.length);
    this.closed = closed;
    this.regions = regions;
    this.closedRegions = new Uint8Array(regions.count);

    const inTheWay = broken.length > 0 ? standing.slice() : standing;
    for (const blocker of broken) inTheWay[blocker] = 0;
    const areAreasAllowed = mesh.areas.map(({ id, name }) => allows(filter, id, name || id));
    for (let region = 0; region < regions.count; region++) {
      const sample = polygons[polygonStarts[region]];
      const area = mesh.polygonAreas[sample];
      if ((area === NO_AREA || areAreasAllowed[area]) && !isBlocked(mesh, inTheWay, sample)) continue;
      this.closedRegions[region] = 1;
      for (let at = polygonStarts[region]; at < polygonStarts[region + 1]; at++) closed[polygons[at]] = 1;
    }

    for (const [index, link] of mesh.links.entries()) {
      const isShut =
        !allows(filter, link.id, link.traversal) ||
        isBlocked(mesh, standing, link.fromPolygon) ||
        isBlocked(mesh, standing, link.toPolygon);
      closed[mesh.polygonCount + 2 * index] = Number(isShut);
      closed[mesh.polygonCount + 2 * index + 1] = Number(isShut || !link.twoWay);
      if (!isShut) this.links.push(link);
    }
  }

  canReach(fromPolygon: number, toPolygon: number): boolean {
    const { ofPolygon } = this.regions;
    const from = ofPolygon[fromPolygon];
    const to = ofPolygon[toPolygon];
    return from === to ? this.closedRegions[from] === 0 : this.reachability().canReach(from, to);
  }

  /** 1 for each polygon to which no path leads from this one. */
  outOfReach(fromPolygon: number): Uint8Array {
    const { count, ofPolygon } = this.regions;
    const isReached = this.reachability().reachedFrom(ofPolygon[fromPolygon]);
    const ofRegions = Uint8Array.from({ length: count }, (_, region) => Number(!isReached(region)));
    const outOfReach = new Uint8Array(ofPolygon.length);
    for (let polygon = 0; polygon < ofPolygon.length; polygon++)
      outOfReach[polygon] = ofRegions[ofPolygon[polygon]];
    return outOfReach;
  }

  private reachability(): Reachability {
    if (this.zones) return this.zones;
    const { ofPolygon, portalStarts, portalTargets } = this.regions;
    const links = this.links.map(({ fromPolygon, toPolygon, twoWay }): ZoneLink => ({
      fromPolygon: ofPolygon[fromPolygon],
      toPolygon: ofPolygon[toPolygon],
      twoWay,
    }));
    this.zones = new Reachability(
      labelZones({ portalStarts, portalTargets, links }, this.closedRegions),
      links,
    );
    return this.zones;
  }
}

const MOST_FILTERS_KEPT = 32;
const NO_BLOCKERS: readonly number[] = [];

/** Works out the access of each filter once for each state of the blockers. */
export class AccessCache {
  private readonly mesh: NavMesh;
  private readonly blockers: LiveBlockers;
  private readonly regions: Regions;
  private standing: Standing | undefined = undefined;
  private unfiltered: Access | undefined = undefined;
  /** The most recently used comes last. */
  private readonly filtered = new Map<string, Access>();

  constructor(mesh: NavMesh, blockers: LiveBlockers) {
    this.mesh = mesh;
    this.blockers = blockers;
    this.regions = regionsOf(mesh);
  }

  /** As the blockers stand now, but for the `broken` ones. */
  of({ include, exclude }: PathFilter, broken = NO_BLOCKERS): Access {
    const { mesh, regions, filtered } = this;
    const { standing } = this.blockers;
    if (standing !== this.standing) {
      this.standing = standing;
      this.unfiltered = undefined;
      filtered.clear();
    }
    if (!include?.length && !exclude?.length && broken.length === 0) {
      this.unfiltered ??= new Access(mesh, regions, {}, standing, broken);
      return this.unfiltered;
    }

    const key = JSON.stringify([include, exclude, broken]);
    const access = filtered.get(key) ?? new Access(mesh, regions, { include, exclude }, standing, broken);
    filtered.delete(key);
    filtered.set(key, access);
    if (filtered.size > MOST_FILTERS_KEPT) {
      const [oldest] = filtered.keys();
      filtered.delete(oldest);
    }
    return access;
  }
}

/** Every word that means something in a filter on this mesh. */
export function filterWords({ areas, links }: NavMesh): string[] {
  const kinds = [...areas.map((area) => area.name), ...links.map((link) => link.traversal)];
  const ids = [...areas, ...links].map(({ id }) => id);
  return [...new Set([...kinds, ...ids])].filter((word) => word !== '');
}

export function allows({ include = [], exclude = [] }: PathFilter, id: string, kind: string): boolean {
  const isIn = (entries: readonly string[]): boolean => entries.includes(id) || entries.includes(kind);
  return (include.length === 0 || isIn(include)) && !isIn(exclude);
}
