// What routes are walked on: the shown navmesh, with its gates and destructibles as the run has them.
import { sameValue } from '#shared/base/values.ts';
import { changedBlockers } from '../lab/blockers.ts';
import { momentStore } from '../play/store.ts';
import { shownNav } from '../state/nav.ts';
import type { RouteGround } from '../workers/walk.worker.ts';

let latest: RouteGround | undefined;

/** The same object for as long as a path over it would be the same. */
export function routeGround(): RouteGround | undefined {
  const mesh = shownNav()?.mesh;
  const props = momentStore.getState().frame?.props;
  const blockers = props?.map(({ id, standing }) => [id, !standing] as const);
  const changes = mesh && blockers ? changedBlockers(mesh, blockers) : [];
  if (latest?.mesh !== mesh || !sameValue(latest?.changes, changes)) latest = mesh && { mesh, changes };
  return latest;
}
