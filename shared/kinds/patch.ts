import type { BakePatch } from '../bake/nav-edits.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import * as common from './common-fields.ts';
import { closedRing } from './prisms.ts';

export const patch: Kind<Resolved & BakePatch> = {
  name: 'patch',
  label: 'Patch',
  plural: 'Patches',
  help: 'An outline that is made walkable by hand, and joined to the navmesh that it meets or overlaps.',
  page: 'mesh',
  icon: 'patch',
  placement: 'polygon',
  fields: { agents: common.agents('The agents that may walk on it.'), points: common.points },
  sketch: ({ points }) => ({ color: '#b6f36a', lines: [closedRing(points)] }),
  navEdits: ({ id, points, agents }) => ({ patches: [{ id, points, agents }] }),
};
