// Trying the level with its blockers open or closed. The level itself is not changed.
import type { NavMesh } from '#shared/nav/nav-mesh.ts';
import type { ConditionsState } from '#shared/search/conditions.ts';
import { setPresence } from '../state/markers.ts';
import { shownNav } from '../state/nav.ts';
import { setConditions, useSearch } from '../state/search.ts';
import { useSession } from '../state/session.ts';
import { LAB_PAGE } from './state.ts';

type Settings = ConditionsState['blockers'];

export function openBlockersOf(mesh: NavMesh, settings: Settings): Set<string> {
  const open = new Set(mesh.openBlockers);
  for (const [id, isOpen] of settings) {
    if (isOpen) open.add(id);
    else open.delete(id);
  }
  return open;
}

/** Those of the settings that differ from how the level starts. */
export function changedBlockers(mesh: NavMesh, settings: Settings): Settings {
  const known = new Set(mesh.blockerIds);
  const startOpen = new Set(mesh.openBlockers);
  return settings.filter(([id, isOpen]) => known.has(id) && isOpen !== startOpen.has(id));
}

export function isBlockerOpen(id: string): boolean {
  const mesh = shownNav()?.mesh;
  return mesh !== undefined && openBlockersOf(mesh, useSearch.getState().conditions.blockers).has(id);
}

/** On the lab's page they lie flat: out of the path's way, and still there to be clicked. */
export function lowerOpenBlockers(): void {
  const mesh = useSession.getState().page === LAB_PAGE ? shownNav()?.mesh : undefined;
  const open = mesh ? openBlockersOf(mesh, useSearch.getState().conditions.blockers) : [];
  setPresence('lab', new Map(Array.from(open, (id) => [id, 'lowered'])));
}

export function toggleBlocker(id: string): void {
  const others = useSearch.getState().conditions.blockers.filter(([other]) => other !== id);
  setConditions({ blockers: [...others, [id, !isBlockerOpen(id)]] });
}
