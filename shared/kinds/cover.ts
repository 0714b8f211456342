import { rotateByYaw } from '../geometry/angles.ts';
import { add, type Vec3 } from '../geometry/vec3.ts';
import type { Kind, Resolved } from '../level/kind.ts';
import { COVER_HEIGHTS, type CoverMarkup, PEEK_SIDES } from '../nav/markup.ts';
import { PEEK_STEP, PROTECTED_ANGLE } from '../sim/npcs/stature.ts';
import * as common from './common-fields.ts';

interface CoverValues extends Resolved, Omit<CoverMarkup, 'peek'> {
  readonly peekLeft: boolean;
  readonly peekRight: boolean;
  readonly peekOver: boolean;
}

const COLORS = { low: '#6fe0c8', high: '#6fb4ff' };
const SHIELD_HEIGHTS = { low: 0.9, high: 1.8 };
const SHIELD_DISTANCE = 0.35;
const ARC_RADIUS = 1.2;
const LIFT = 0.05;

function peekOf({ peekLeft, peekRight, peekOver }: CoverValues): CoverMarkup['peek'] {
  const sides = { left: peekLeft, right: peekRight, over: peekOver };
  return PEEK_SIDES.filter((side) => sides[side]);
}

/** Facing +Z: a shield of its height, the sector that it protects from, and a stroke to each peek. */
function outlineOf(values: CoverValues): Vec3[][] {
  const top = SHIELD_HEIGHTS[values.height];
  const onShield = (x: number, y: number): Vec3 => [x, y, SHIELD_DISTANCE];
  const shield = [onShield(-0.4, LIFT), onShield(-0.4, top), onShield(0.4, top), onShield(0.4, LIFT)];
  const centre: Vec3 = [0, LIFT, 0];
  const arc = [-1, -0.5, 0, 0.5, 1].map((share) =>
    rotateByYaw([0, LIFT, ARC_RADIUS], share * PROTECTED_ANGLE),
  );
  const peeks = peekOf(values).map((side): Vec3[] => {
    const out: Vec3 =
      side === 'over' ? [0, top + 0.5, 0] : [side === 'left' ? PEEK_STEP : -PEEK_STEP, top, 0];
    return [[0, top, 0], out, add(out, [0, 0, 0.5])];
  });
  return [shield, [centre, ...arc, centre], ...peeks];
}

export const cover: Kind<CoverValues> = {
  name: 'cover',
  label: 'Cover point',
  plural: 'Cover points',
  help: 'A place to hide in a fight. It protects from the direction that it faces.',
  page: 'cover',
  icon: 'shield',
  placement: 'point',
  fields: {
    position: common.position,
    rotation: common.facing,
    height: {
      type: 'choice',
      label: 'Height',
      help: 'Low cover hides someone who crouches, and high cover someone who stands.',
      options: COVER_HEIGHTS,
      default: 'low',
    },
    peekOver: { type: 'boolean', label: 'Peek over', help: 'One can stand up to shoot.', default: true },
    peekLeft: { type: 'boolean', label: 'Peek left', help: 'One can step left to shoot.', default: false },
    peekRight: { type: 'boolean', label: 'Peek right', help: 'One can step right to shoot.', default: false },
    object: {
      type: 'reference',
      kind: 'destructible',
      otherKinds: ['gate'],
      label: 'Given by',
      help: 'What it is behind. The cover is gone when that is.',
    },
  },
  summary: (values) => [values.height, ...peekOf(values)].join(', '),
  markers: ({ position, rotation, height }) => [
    { shape: 'cylinder', position, rotation, size: [0.45, 0.08, 0.45], color: COLORS[height] },
  ],
  sketch: (values) => ({
    color: COLORS[values.height],
    lines: outlineOf(values).map((line) =>
      line.map((point) => add(values.position, rotateByYaw(point, values.rotation))),
    ),
  }),
  markup(values, { exists }) {
    const { id, name, position, rotation, height } = values;
    const object = exists(values.object) ? values.object : undefined;
    return { cover: [{ id, name, position, rotation, height, peek: peekOf(values), object }] };
  },
};
