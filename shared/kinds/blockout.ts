import type { Pose, Primitive } from '../geometry/primitives.ts';
import type { Kind, Resolved } from '../level/kind.ts';

export const CLAY = '#b4b7bd';

export interface BlockoutValues extends Resolved, Pose {
  readonly color: string;
}

/** What blocks, ramps and stairs share: they look like what they bake. */
export function blockout<Values extends BlockoutValues>(
  solids: (values: Values) => Primitive[],
): Pick<Kind<Values>, 'page' | 'solids' | 'markers'> {
  return {
    page: 'level',
    solids,
    markers: (values) => solids(values).map((solid) => ({ ...solid, color: values.color })),
  };
}
