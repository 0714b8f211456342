import { NO_ZONE, type NavMesh, type Portals } from './nav-mesh.ts';

export type Zones = Pick<NavMesh, 'zones' | 'zoneCount'>;

/** Numbers the connected parts of a mesh in the order of their first polygons. */
export function labelZones({ portalStarts, portalTargets }: Portals, closed: Uint8Array): Zones {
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
