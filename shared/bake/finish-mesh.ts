// Links and seed points act on the assembled mesh, so that editing one bakes no tile.
import { closedPolygons, type NavLink, type NavMesh } from '../nav/nav-mesh.ts';
import { PolygonLocator } from '../nav/polygon-locator.ts';
import { labelZones, zoneExits } from '../nav/zones.ts';
import { keepPolygons } from './keep-polygons.ts';
import { isFor, type BakeLink, type NavEdits } from './nav-edits.ts';

/** Attaches the agent's links, and prunes the ground that its seed points cannot reach. */
export function finishMesh(assembled: NavMesh, edits: Partial<Pick<NavEdits, 'links' | 'seeds'>>): NavMesh {
  const links = (edits.links ?? []).filter((link) => isFor(link, assembled.agent.id));
  const seeds = (edits.seeds ?? []).filter((seed) => isFor(seed, assembled.agent.id));
  if (links.length === 0 && seeds.length === 0) return assembled;

  // An end under a blocker stays there, and its link is shut for as long as the blocker stands.
  const locator = new PolygonLocator(assembled, new Uint8Array(assembled.polygonCount));
  const linked = { ...assembled, links: links.flatMap((link) => attach(link, locator) ?? []) };
  const seedPolygons = seeds.flatMap((seed) => locator.nearestOnFloor(seed.position)?.polygon ?? []);
  const mesh = seedPolygons.length > 0 ? keepPolygons(linked, reachedFrom(linked, seedPolygons)) : linked;
  return { ...mesh, ...labelZones(mesh, closedPolygons(mesh)) };
}

function attach(link: BakeLink, locator: PolygonLocator): NavLink | undefined {
  const start = locator.nearestOnFloor(link.from);
  const end = locator.nearestOnFloor(link.to);
  if (!start || !end) return undefined;
  const { id, traversal, twoWay, cost, animation } = link;
  return {
    id,
    from: start.position,
    to: end.position,
    fromPolygon: start.polygon,
    toPolygon: end.polygon,
    traversal,
    twoWay,
    cost,
    animation,
  };
}

/** 1 for each polygon that one of `sources` leads to, with all blockers open. */
function reachedFrom(mesh: NavMesh, sources: readonly number[]): Uint8Array {
  const open = labelZones(mesh, new Uint8Array(mesh.polygonCount));
  const exits = zoneExits(open, mesh.links);
  const reached = new Set(sources.map((polygon) => open.zones[polygon]));
  for (const zone of reached) {
    for (const next of exits[zone]) reached.add(next);
  }
  return Uint8Array.from(open.zones, (zone) => Number(reached.has(zone)));
}
