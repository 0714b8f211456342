// One obstruction each, of a size that the seed decides.
import type { Cause } from '#shared/checks/probe/probe.ts';
import type { NewObject } from '#shared/checks/problem.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import type { LevelSettings } from '#shared/level/level.ts';
import { block, EAST, type Placement, slab, wallWithDoor } from './levels.ts';

export interface Course {
  readonly objects: readonly NewObject[];
  readonly settings?: Partial<LevelSettings>;
  /** Omitted: `EAST`. The start is `WEST`. */
  readonly goal?: Vec3;
  readonly cause: Cause;
  /** What the dimension line should read, in metres or degrees. */
  readonly figure?: number;
  /** Where the obstruction is, if it is in one place. */
  readonly at?: Vec3;
  /** Types of fix that have to be among those offered. */
  readonly offers: readonly string[];
}

const yard = slab(12, 10);

export const COURSES: Readonly<Record<string, (between: Placement['between']) => Course>> = {
  'a high step'(between) {
    const figure = between(0.55, 0.85);
    const objects = [slab(12, 4), block([3, 0, 0], [6, figure, 4])];
    return { objects, goal: [4, figure, 0], cause: 'step-too-high', figure, offers: ['agent', 'add'] };
  },
  'a drop from a deck'(between) {
    const figure = between(2.5, 5);
    const objects = [slab(5, 4, [-3.5, 0, 0]), slab(14, 8, [0, -figure, 0])];
    return { objects, goal: [4, -figure, 0], cause: 'step-too-high', figure, offers: ['add'] };
  },
  'a narrow door off to the side'(between) {
    const [figure, z] = [between(0.58, 0.78), between(8, 13)];
    const objects = [slab(12, 30), ...wallWithDoor(30, figure, { z, thickness: between(0.05, 1.5) })];
    return {
      objects,
      cause: 'gap-too-narrow',
      figure,
      at: [0, 0, z],
      offers: figure > 0.71 ? ['agent', 'add'] : ['add'],
    };
  },
  'a narrow plank'(between) {
    const [figure, z] = [between(0.4, 0.75), between(-2, 2)];
    const objects = [slab(4, 8, [-4, 0, 0]), slab(4, 8, [4, 0, 0]), slab(4, figure, [0, 0, z])];
    return { objects, cause: 'gap-too-narrow', figure, offers: ['add'] };
  },
  'a low lintel'(between) {
    const [figure, z] = [between(1.35, 1.75), between(-2, 2)];
    const objects = [yard, ...wallWithDoor(10, 2.5, { z }), block([0, figure, z], [0.6, 4 - figure, 2.5])];
    return { objects, cause: 'ceiling-too-low', figure, at: [0, 0, z], offers: ['agent', 'add'] };
  },
  'a steep ramp'(between) {
    const figure = between(48, 62);
    const rise = 2 * Math.tan((figure * Math.PI) / 180);
    const ramp = { kind: 'ramp', position: [0, 0, 0], size: [4, rise, 2], rotation: 90 };
    const objects = [slab(12, 4), ramp, block([3.5, 0, 0], [5, rise, 4])];
    return {
      objects,
      goal: [4, rise, 0],
      cause: 'too-steep',
      figure,
      at: [0, rise / 2, 0],
      offers: ['agent', 'add'],
    };
  },
  'a chasm'(between) {
    const figure = between(0.6, 4);
    const objects = [-1, 1].map((side) => slab(6, 6, [side * (3 + figure / 2), 0, 0]));
    return { objects, cause: 'no-floor', figure, offers: ['add'] };
  },
  'a wall'(between) {
    const figure = between(0.1, 0.3);
    return {
      objects: [yard, block([0, -3, 0], [figure, 12, 30])],
      cause: 'blocked',
      figure,
      offers: ['add'],
    };
  },
  'a door that coarse cells close'(between) {
    const [figure, z] = [between(1, 1.15), between(-3, 3)];
    const objects = [yard, ...wallWithDoor(10, figure, { z })];
    const settings = { bake: { cellSize: 0.3 } };
    return { objects, settings, cause: 'cells-too-coarse', figure, at: [0, 0, z], offers: ['bake', 'add'] };
  },
  'a lintel that tall cells close'(between) {
    const figure = between(1.9, 1.98);
    const objects = [yard, ...wallWithDoor(10, 3), block([0, figure, 0], [0.6, 2, 3])];
    const settings = { bake: { cellHeight: 0.4 } };
    return { objects, settings, cause: 'cells-too-coarse', figure, at: [0, 0, 0], offers: ['bake'] };
  },
  'stairs with treads shorter than two cells'(between) {
    const depth = between(1.3, 2);
    const stairs = {
      kind: 'stairs',
      position: [1 - depth / 2, 0, 0],
      size: [4, 3, depth],
      rotation: 90,
      riser: 0.3,
    };
    const objects = [slab(12, 4), stairs, block([3.5, 0, 0], [5, 3, 4])];
    return { objects, goal: [4, 3, 0], cause: 'cells-too-coarse', offers: ['bake'] };
  },
  'a crate in a door'(between) {
    const z = between(-3, 3);
    const crate = { kind: 'destructible', position: [0, 0, z], size: [1, 1, 1.5] };
    return {
      objects: [yard, ...wallWithDoor(10, 2, { z }), crate],
      cause: 'blocked',
      at: [0, 0, z],
      offers: ['remove'],
    };
  },
  'a cut'(between) {
    const half = between(0.3, 1.5);
    const points = [
      [-half, 0, -6],
      [-half, 0, 6],
      [half, 0, 6],
      [half, 0, -6],
    ];
    return { objects: [yard, { kind: 'cut', points }], cause: 'blocked', offers: ['remove'] };
  },
  'an area for others'(between) {
    const area = { kind: 'area', position: [0, 0, 0], size: [between(1, 3), 2, 12], agents: ['ogre'] };
    return { objects: [yard, area], cause: 'blocked', offers: ['change'] };
  },
  'a one-way link'(between) {
    const link = { kind: 'link', from: EAST, to: [-3, 0, between(-1, 1)], twoWay: false };
    return {
      objects: [slab(4, 4, [-4, 0, 0]), slab(4, 4, EAST), link],
      cause: 'blocked',
      offers: ['change'],
    };
  },
};
