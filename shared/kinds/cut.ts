import type { Vec3 } from '../geometry/vec3.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import * as common from './common-fields.ts';
import { cageOver, height, prismOver } from './prisms.ts';

interface CutValues extends Resolved {
  readonly points: readonly Vec3[];
  readonly height: number;
  readonly agents: readonly string[];
}

export const cut: Kind<CutValues> = {
  name: 'cut',
  label: 'Cut',
  plural: 'Cuts',
  help: 'An outline that is taken out of the navmesh, on every bake.',
  page: 'mesh',
  icon: 'cut',
  placement: 'polygon',
  fields: { height, agents: common.agents('The agents whose mesh it cuts.'), points: common.points },
  sketch: (values) => ({
    color: '#ff8f8f',
    dashed: true,
    lines: cageOver(values.points, prismOver(values.points, values.height).top),
  }),
  navEdits: (values) => ({
    cuts: [{ ...prismOver(values.points, values.height), id: values.id, agents: values.agents }],
  }),
};
