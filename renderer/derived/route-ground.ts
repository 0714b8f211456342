// What routes are walked on: the shown navmesh, with its gates and destructibles as the run has them.
import { sameValue } from '#shared/base/values.ts';
import { Conditions, type ConditionsState } from '#shared/search/conditions.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { changedBlockers } from '../lab/blockers.ts';
import { momentStore } from '../play/store.ts';
import { type AgentNav, shownNav } from '../state/nav.ts';

export type RouteGround = Pick<AgentNav, 'pathfinder'>;

type Changes = ConditionsState['blockers'];

let inRun: { nav: AgentNav; changes: Changes; ground: RouteGround } | undefined;

function groundWith({ mesh }: AgentNav, changes: Changes): RouteGround {
  const conditions = new Conditions();
  for (const [id, isOpen] of changes) conditions.setBlockerOpen(id, isOpen);
  let pathfinder: Pathfinder | undefined;
  return { pathfinder: () => (pathfinder ??= new Pathfinder(mesh, { conditions })) };
}

/** The same object for as long as a path over it would be the same. */
export function routeGround(): RouteGround | undefined {
  const nav = shownNav();
  const props = momentStore.getState().frame?.props;
  const blockers = props?.map(({ id, standing }) => [id, !standing] as const);
  const changes = nav && blockers ? changedBlockers(nav.mesh, blockers) : [];
  if (!nav || changes.length === 0) inRun = undefined;
  else if (inRun?.nav !== nav || !sameValue(inRun.changes, changes))
    inRun = { nav, changes, ground: groundWith(nav, changes) };
  return inRun?.ground ?? nav;
}
