import type { Pose, Primitive } from '../geometry/primitives.ts';
import type { Kind, Resolved } from '../level/kind.ts';

export const CLAY = '#b4b7bd';

export interface BlockoutValues extends Resolved, Pose {
  readonly color: string;
}

/** What blocks, ramps and stairs share: they are drawn out as a box, and they look like what they bake. */
export function blockout<Values extends BlockoutValues>(
  solids: (values: Values) => Primitive[],
): Pick<Kind<Values>, 'page' | 'placement' | 'solids' | 'markers'> {
  return {
    page: 'level',
    placement: 'box',
    solids,
    markers: (values) => solids(values).map((solid) => ({ ...solid, color: values.color })),
  };
}
