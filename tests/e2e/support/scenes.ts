// Small levels and models for the tests to work on.
import type { Point } from './editor.ts';

export const block = (id: string, position: Point, size: Point, rest = {}) => ({
  id,
  kind: 'block',
  position,
  size,
  ...rest,
});
export const waypoint = (id: string, position: Point, rest = {}) => ({
  id,
  kind: 'waypoint',
  position,
  ...rest,
});
export const group = (id: string, waypoints: string[], rest = {}) => ({
  id,
  kind: 'group',
  waypoints,
  ...rest,
});
export const crate = (id: string, position: Point, rest = {}) => ({
  id,
  kind: 'destructible',
  prefab: 'crate',
  position,
  ...rest,
});

/** A slab whose top is at `y`. */
export const slab = (id: string, width: number, depth: number, [x, y, z]: Point = [0, 0, 0]) =>
  block(id, [x, y - 0.5, z], [width, 0.5, depth]);

export const FLOOR = slab('floor', 20, 20);
/** Points on it, on either side of its middle. */
export const WEST = [-7, 0, 0];
export const EAST = [7, 0, 0];

export interface ObjBox {
  name: string;
  min: Point;
  max: Point;
  material?: string;
}

const BOX_FACES = ['0 1 3 2', '4 6 7 5', '0 4 5 1', '2 3 7 6', '0 2 6 4', '1 5 7 3'];

/** Boxes as a modelling tool would export them. `place` turns each corner into the file's axes and units. */
export function objOfBoxes(boxes: ObjBox[], place = (point: Point) => point): string {
  const lines = boxes.flatMap(({ name, min, max, material }, index) => {
    const corners = [min[0], max[0]].flatMap((x) =>
      [min[1], max[1]].flatMap((y) => [min[2], max[2]].map((z) => [x, y, z])),
    );
    const faces = BOX_FACES.map((face) => face.split(' ').map((corner) => 8 * index + Number(corner) + 1));
    return [
      `o ${name}`,
      `usemtl ${material ?? 'plain'}`,
      ...corners.map((corner) => `v ${place(corner).join(' ')}`),
      ...faces.map((face) => `f ${face.join(' ')}`),
    ];
  });
  return `mtllib yard.mtl\n${lines.join('\n')}\n`;
}

/** A 30 m yard. A low wall runs from its north edge down the middle, leaving a way round to the south. */
export const YARD: ObjBox[] = [
  { name: 'ground', min: [-15, -1, -15], max: [15, 0, 15], material: 'grass' },
  { name: 'wall', min: [-0.25, 0, -15], max: [0.25, 1.2, 6] },
];
