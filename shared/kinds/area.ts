import type { NavEdits, Prism } from '../bake/nav-edits.ts';
import type { Pose } from '../geometry/primitives.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import * as common from './common-fields.ts';
import { baseOf, cageOver, cageOverBox, height, prismOver } from './prisms.ts';

interface AreaValues extends Resolved {
  readonly cost: number;
  readonly agents: readonly string[];
  readonly color: string;
}

/** A box that stands on a floor should hold that floor, however its height was rounded. */
const FLOOR_MARGIN_M = 0.25;

const areaFields: Kind<AreaValues>['fields'] = {
  cost: {
    type: 'number',
    label: 'Cost',
    help: 'Multiplies the distance walked inside. Above 1 it is avoided; below 1 it is preferred.',
    unit: '×',
    min: 0.01,
    max: 10_000,
    step: 0.5,
    default: 1,
  },
  agents: common.agents('The agents that may enter it.'),
  color: common.color('#5aa9ff'),
};

function areaOn(prism: Prism, { id, name, cost, agents, color }: AreaValues): Partial<NavEdits> {
  return { areas: [{ ...prism, id, name, cost, agents, color }] };
}

export const area: Kind<AreaValues & Pose> = {
  name: 'area',
  label: 'Area',
  plural: 'Areas',
  help: 'A box of ground that has a cost, or that only some agents may enter.',
  page: 'areas',
  icon: 'area',
  placement: 'box',
  fields: {
    position: common.position,
    size: common.size([4, 2, 4]),
    rotation: common.rotation,
    ...areaFields,
  },
  summary: ({ cost }) => `cost ${cost}×`,
  sketch: (values) => ({
    color: values.color,
    lines: cageOverBox(values),
  }),
  navEdits(values) {
    const prism = prismOver(baseOf(values), values.size[1]);
    return areaOn({ ...prism, bottom: values.position[1] - FLOOR_MARGIN_M }, values);
  },
};

export const drawnArea: Kind<AreaValues & { readonly points: readonly Vec3[]; readonly height: number }> = {
  name: 'drawn-area',
  label: 'Drawn area',
  plural: 'Drawn areas',
  help: 'An area of any outline.',
  page: 'areas',
  icon: 'outline',
  placement: 'polygon',
  fields: { ...areaFields, height, points: common.points },
  summary: ({ cost }) => `cost ${cost}×`,
  sketch: (values) => ({
    color: values.color,
    lines: cageOver(values.points, prismOver(values.points, values.height).top),
  }),
  navEdits: (values) => areaOn(prismOver(values.points, values.height), values),
};
