import { closedPolygons, NO_AREA, type NavMesh } from '../nav/nav-mesh.ts';
import { Reachability } from '../nav/reachability.ts';
import { labelZones } from '../nav/zones.ts';

/** Each entry is an area's name or id, or a link's traversal or id. One that names nothing has no effect. */
export interface PathFilter {
  /** Unless it is empty, the only areas and links that may be used. Ground in no area always may. */
  readonly include?: readonly string[];
  /** Areas and links that may not be used, even if they are included. */
  readonly exclude?: readonly string[];
}

/** Where a query may go. */
export interface Access {
  /** 1 for each cell of the `PortalGraph` that cannot be entered. */
  readonly closed: Uint8Array;
  readonly reachability: Reachability;
}

const MOST_FILTERS_KEPT = 32;

/** Works out the access of each filter once, since that takes a pass over the whole mesh. */
export class AccessCache {
  readonly unfiltered: Access;
  private readonly mesh: NavMesh;
  private readonly blocked: Uint8Array;
  /** The most recently used comes last. */
  private readonly filtered = new Map<string, Access>();

  constructor(mesh: NavMesh, blockersOpen: boolean) {
    this.mesh = mesh;
    this.blocked = blockersOpen ? new Uint8Array(mesh.polygonCount) : closedPolygons(mesh);
    const zones = blockersOpen ? labelZones(mesh, this.blocked) : mesh;
    const areLinksAllowed = mesh.links.map(() => true);
    this.unfiltered = {
      closed: closedCells(mesh, this.blocked, areLinksAllowed),
      reachability: new Reachability(zones, mesh.links),
    };
  }

  of({ include, exclude }: PathFilter): Access {
    if (!include?.length && !exclude?.length) return this.unfiltered;
    const key = JSON.stringify([include, exclude]);
    const access = this.filtered.get(key) ?? this.workOut({ include, exclude });
    this.filtered.delete(key);
    this.filtered.set(key, access);
    if (this.filtered.size > MOST_FILTERS_KEPT) {
      const [oldest] = this.filtered.keys();
      this.filtered.delete(oldest);
    }
    return access;
  }

  private workOut(filter: PathFilter): Access {
    const { mesh } = this;
    const areAreasAllowed = mesh.areas.map(({ id, name }) => allows(filter, id, name || id));
    const areLinksAllowed = mesh.links.map(({ id, traversal }) => allows(filter, id, traversal));
    const closed = this.blocked.map((isBlocked, polygon) => {
      const area = mesh.polygonAreas[polygon];
      return area === NO_AREA || areAreasAllowed[area] ? isBlocked : 1;
    });
    const links = mesh.links.filter((_, index) => areLinksAllowed[index]);
    return {
      closed: closedCells(mesh, closed, areLinksAllowed),
      reachability: new Reachability(labelZones({ ...mesh, links }, closed), links),
    };
  }
}

/** Every word that means something in a filter on this mesh. */
export function filterWords({ areas, links }: NavMesh): string[] {
  const kinds = [...areas.map((area) => area.name), ...links.map((link) => link.traversal)];
  const ids = [...areas, ...links].map(({ id }) => id);
  return [...new Set([...kinds, ...ids])].filter((word) => word !== '');
}

function allows({ include = [], exclude = [] }: PathFilter, id: string, kind: string): boolean {
  const isIn = (entries: readonly string[]): boolean => entries.includes(id) || entries.includes(kind);
  return (include.length === 0 || isIn(include)) && !isIn(exclude);
}

function closedCells(mesh: NavMesh, polygons: Uint8Array, areLinksAllowed: readonly boolean[]): Uint8Array {
  const closed = new Uint8Array(mesh.polygonCount + 2 * mesh.links.length);
  closed.set(polygons);
  for (const [index, { twoWay }] of mesh.links.entries()) {
    const forward = mesh.polygonCount + 2 * index;
    closed[forward] = Number(!areLinksAllowed[index]);
    closed[forward + 1] = Number(!areLinksAllowed[index] || !twoWay);
  }
  return closed;
}
