import { footprintOf } from '../geometry/primitives.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { Kind } from '../level/kind.ts';
import type { FireSpec } from '../sim/props/specs.ts';
import * as common from './common-fields.ts';
import { closedRing } from './prisms.ts';
import { flag, measure } from './prop-fields.ts';

export const fire: Kind<FireSpec> = {
  name: 'fire',
  label: 'Fire',
  plural: 'Fires',
  help: 'Flames that hurt, spread to what is flammable, and make NPCs go round.',
  page: 'destructibles',
  icon: 'flame',
  placement: 'point',
  fields: {
    position: common.position,
    size: common.size([1, 1.2, 1]),
    rotation: common.rotation,
    lit: flag('Lit', 'Whether it burns when the level starts.', true),
    reach: measure('Reach', 'm', 'How far from its flames it hurts and spreads.', 0.5),
    damage: measure('Damage', 'hp/s', 'What it does to NPCs and explosives in reach.', 15),
    burnTime: {
      ...measure('Burn time', 's', 'How long it burns. Left out, until it is put out.'),
      whenEmpty: 'no end',
    },
    flames: measure('Flames', '×', 'How thick its flames are.', 1),
    color: { ...common.color('#ff8a2a'), help: 'The colour of its flames and its light.' },
    smoke: measure('Smoke', '×', 'How much smoke it gives.', 1),
    smokeColor: { ...common.color('#3a3a3d'), label: 'Smoke colour', help: 'The colour of its smoke.' },
    light: measure('Light', '×', 'How bright its light is.', 1),
    lightRange: measure('Light range', 'm', 'How far its light falls.', 8),
    flicker: { ...measure('Flicker', '×', 'The share of its light that comes and goes.', 0.3), max: 1 },
  },
  summary: ({ lit }) => (lit ? 'lit' : 'unlit'),
  markers: ({ position, size, rotation, color }) => [{ shape: 'cylinder', position, size, rotation, color }],
  sketch({ position, size, rotation, color, lit }) {
    const [x, y, z] = position;
    const base = footprintOf({ shape: 'cylinder', position, size, rotation }).map((corner): Vec3 => [
      corner[0],
      y,
      corner[1],
    ]);
    // With no flames to show, it stands as a stack of sticks.
    const feet = lit ? [] : base.filter((_, corner) => corner % 2 === 0);
    return { color, lines: [closedRing(base), ...feet.map((foot): Vec3[] => [foot, [x, y + size[1], z]])] };
  },
  reach: ({ size, reach }) => Math.max(size[0], size[2]) / 2 + reach,
  scenario: (values) => ({ fires: [values] }),
};
