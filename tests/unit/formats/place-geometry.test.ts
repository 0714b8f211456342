import { describe, expect, it } from 'vitest';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { roleOfPart } from '#shared/formats/role-of-part.ts';
import type { GeometrySource, SurfaceRule } from '#shared/level/geometry-source.ts';
import { areasAlong, extentOf, read } from './fixtures/importing.ts';
import { FLOOR_EXTENT, FLOOR_OBJ } from './fixtures/mesh-files.ts';

const floor = await read('a.obj', FLOOR_OBJ);
const house = await read(
  'a.obj',
  `o Floor\n${FLOOR_OBJ}o Lamp\nv 0 9 0\nf 1 2 5\no Wall\nv 0 3 0\nf 1 2 6\n`,
);
const place = (imported: typeof floor, settings: Partial<GeometrySource>) =>
  placeGeometry(imported, { file: 'a.obj', ...settings });

describe('placeGeometry', () => {
  it('applies the up axis, then scale, yaw and position', () => {
    expect(extentOf(place(floor, { up: 'z' }).parts)).toEqual([0, 0, 0, 4, 2, 0]);
    const placed = place(floor, { up: 'z', scale: 2, rotation: 90, position: [10, 20, 30] });
    expect(placed.bounds).toEqual({ min: [10, 20, 22], max: [10, 24, 30] });
  });

  it('flips faces without touching the import', () => {
    expect(areasAlong(1, [place(floor, { flip: true }).solid])).toEqual({ along: 0, against: 8 });
    expect(areasAlong(1, floor.parts)).toEqual({ along: 8, against: 0 });
  });

  it('lists ignored parts, but keeps them out of the solid and its bounds', () => {
    const surfaces: SurfaceRule[] = [
      { node: 'Lamp', role: 'ignored' },
      { node: 'Wall', role: 'blocking' },
    ];
    const placed = place(house, { surfaces });
    expect(placed.parts.map((part) => part.role)).toEqual(['walkable', 'ignored', 'blocking']);
    expect(placed.solid.blocksOnly).toEqual(Uint8Array.of(0, 0, 1));
    expect(areasAlong(0, [placed.solid])).toEqual({ along: 0, against: 3 });
    expect([placed.triangleCount, placed.bounds?.max]).toEqual([4, [4, 3, 2]]);
    expect(structuredClone(placed)).toEqual(placed);
  });

  it('has no bounds when everything is ignored', () => {
    expect(place(floor, { surfaces: [{ role: 'ignored' }] }).bounds).toBeUndefined();
  });

  it("crops in the file's own coordinates", () => {
    const placed = place(house, { crop: { min: [0, -1, 0], max: [4, 1, 2] }, scale: 10 });
    expect(extentOf([placed.solid])).toEqual(FLOOR_EXTENT.map((value) => 10 * value));
    expect(placed.parts.map((part) => part.indices.length / 3)).toEqual([2, 0, 0]);
  });
});

describe('roleOfPart', () => {
  const part = { node: 'Tree.001', parents: ['Park'], material: 'Leaves (old)', role: 'walkable' } as const;

  it.each<[Omit<SurfaceRule, 'role'>, boolean]>([
    [{ node: 'tree*' }, true],
    [{ node: 'Tree' }, false],
    [{ node: 'Tree.00?' }, true],
    [{ node: 'Tree.0?' }, false],
    [{ node: '*e*1*' }, true],
    [{ node: 'Park' }, true],
    [{ material: 'Leaves (old)' }, true],
    [{ node: 'Tree*', material: 'Bark' }, false],
    [{ node: '' }, false],
  ])('matches %j: %s', (names, isMatch) => {
    expect(roleOfPart(part, [{ ...names, role: 'ignored' }])).toBe(isMatch ? 'ignored' : 'walkable');
  });

  it('lets the last matching rule decide', () => {
    expect(
      roleOfPart(part, [
        { node: '*', role: 'ignored' },
        { node: 'Park', role: 'blocking' },
      ]),
    ).toBe('blocking');
  });
});

it('a rule finds a name whose accents are stored apart, as macOS has them', () => {
  const part = { node: 'Cafe\u0301', material: '', role: 'walkable' } as const;
  expect(roleOfPart(part, [{ node: 'caf\u00e9', role: 'ignored' }])).toBe('ignored');
});
