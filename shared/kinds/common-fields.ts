import type { Vec3 } from '../geometry/vec3.ts';
import type {
  CollectionField,
  NumberField,
  PointField,
  PointListField,
  SizeField,
  TextField,
} from '../level/fields.ts';

export const position: PointField = { type: 'point', label: 'Position', help: 'The centre of its base.' };

export const rotation: NumberField = {
  type: 'number',
  label: 'Rotation',
  help: 'Its yaw: 0 faces +Z and 90 faces +X.',
  unit: '°',
  min: -360,
  max: 360,
  step: 15,
  default: 0,
};

export const facing: NumberField = { ...rotation, label: 'Facing' };

export function size(fallback: Vec3): SizeField {
  return { type: 'size', label: 'Size', help: 'Its width, height and depth.', default: fallback };
}

export function color(fallback: string): TextField {
  return { type: 'color', label: 'Colour', help: 'Its colour in the editor.', default: fallback };
}

export const speed = {
  type: 'number',
  label: 'Speed',
  help: 'How fast it walks.',
  unit: 'm/s',
  min: 0,
  max: 1000,
  step: 0.1,
  default: 1.5,
} as const satisfies NumberField;

export const points: PointListField = {
  type: 'points',
  label: 'Corners',
  help: 'Its outline, corner by corner.',
};

export function agents(help: string): CollectionField {
  return { type: 'agents', label: 'Agents', help: `${help} Left out, all.` };
}
