import { NO_ZONE, type NavLink, type NavMesh, type Portals } from './nav-mesh.ts';
import { strongComponents } from './strong-components.ts';

export type Zones = Pick<NavMesh, 'zones' | 'zoneCount'>;

export type ZoneLink = Pick<NavLink, 'fromPolygon' | 'toPolygon' | 'twoWay'>;
type Neighbours = Pick<Portals, 'portalStarts' | 'portalTargets'>;

/** Numbers the parts within which everything can reach everything else, in the order of their first polygons. */
export function labelZones(
  mesh: Neighbours & { readonly links?: readonly ZoneLink[] },
  closed: Uint8Array,
): Zones {
  const islands = labelIslands(mesh, closed);
  if (!mesh.links?.length) return islands;

  const components = strongComponents(zoneExits(islands, mesh.links));
  const zoneOfComponent = new Map<number, number>();
  for (const component of components) {
    if (!zoneOfComponent.has(component)) zoneOfComponent.set(component, zoneOfComponent.size);
  }
  const zoneOfIsland = components.map((component) => zoneOfComponent.get(component) ?? NO_ZONE);
  const zones = islands.zones.map((island) => (island === NO_ZONE ? NO_ZONE : zoneOfIsland[island]));
  return { zones, zoneCount: zoneOfComponent.size };
}

/** For each zone, the other zones that its links lead to. */
export function zoneExits({ zones, zoneCount }: Zones, links: readonly ZoneLink[]): number[][] {
  const exits = Array.from({ length: zoneCount }, (): number[] => []);
  for (const { fromPolygon, toPolygon, twoWay } of links) {
    const from = zones[fromPolygon];
    const to = zones[toPolygon];
    if (from === NO_ZONE || to === NO_ZONE || from === to) continue;
    exits[from].push(to);
    if (twoWay) exits[to].push(from);
  }
  return exits;
}

/** The parts that are connected on foot. */
function labelIslands({ portalStarts, portalTargets }: Neighbours, closed: Uint8Array): Zones {
  const zones = new Int32Array(closed.length).fill(NO_ZONE);
  const pending = new Uint32Array(closed.length);
  let zoneCount = 0;

  for (let seed = 0; seed < closed.length; seed++) {
    if (closed[seed] || zones[seed] !== NO_ZONE) continue;
    zones[seed] = zoneCount;
    pending[0] = seed;
    let pendingCount = 1;
    while (pendingCount > 0) {
      const polygon = pending[--pendingCount];
      for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
        const neighbour = portalTargets[portal];
        if (closed[neighbour] || zones[neighbour] !== NO_ZONE) continue;
        zones[neighbour] = zoneCount;
        pending[pendingCount++] = neighbour;
      }
    }
    zoneCount++;
  }
  return { zones, zoneCount };
}
