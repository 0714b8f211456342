import { describe, expect, it } from 'vitest';
import { placeGeometry } from '#shared/formats/place-geometry.ts';
import { areasAlong, extentOf, read, refusalOf, rounded } from './fixtures/importing.ts';
import { VALVE, boxFaces, brush, entity, face, slab, world } from './fixtures/map-files.ts';

const BOX = boxFaces([0, 0, 0], [64, 64, 64], 'stone');

describe('TrenchBroom maps', () => {
  it.each([
    ['Standard faces', world(slab())],
    ['Valve 220 faces', world(slab('stone', VALVE))],
    ['Quake 2 flags', world(slab('e1u1/floor', '0 0 0 1 1 0 0 0'))],
    ['a texture whose name starts with a brace', world(slab('{grate'))],
    ['a quoted texture', world(slab('"old stone"'))],
    ['tight brackets', world(slab()).replaceAll('( ', '(').replaceAll(' )', ')')],
    ['comments and CRLF', world(slab()).replaceAll('\n', ' // { (\r\n')],
    ['a path that ends in a backslash', entity({ classname: 'worldspawn', wad: 'C:\\quake\\' }, slab())],
  ])('reads %s, in metres with Z up', async (_, text) => {
    const { parts, up } = await read('a.map', text);
    expect(up).toBe('z');
    expect(extentOf(parts)).toEqual([0, 0, -0.5, 4, 2, 0]);
    expect(areasAlong(2, parts)).toEqual({ along: 8, against: 8 });
  });

  it('cuts a ramp from a box, passing over planes that are repeated, degenerate or clear of it', async () => {
    const slope = face(
      [
        [64, 0, 64],
        [0, 0, 0],
        [0, 64, 0],
      ],
      'ramp',
    );
    const noPlane = face(
      [
        [0, 0, 0],
        [1, 1, 1],
        [2, 2, 2],
      ],
      'none',
    );
    const { parts } = await read('a.map', world(brush([...BOX, slope, slope, noPlane])));
    const ramp = parts.filter((part) => part.material === 'ramp');
    expect(areasAlong(2, ramp)).toEqual({ along: 4, against: 0 });
    expect(areasAlong(2, parts)).toEqual({ along: 4, against: 4 });
    expect(areasAlong(1, parts)).toEqual({ along: 2, against: 2 });
  });

  it.each([
    ['worldspawn', 'stone', 'walkable'],
    ['func_detail', 'skip', 'walkable'],
    ['worldspawn', 'paperclip', 'walkable'],
    ['worldspawn', 'CLIP', 'blocking'],
    ['worldspawn', 'common/playerclip', 'blocking'],
    ['worldspawn', 'sky4', 'blocking'],
    ['worldspawn', '*lava1', 'ignored'],
    ['worldspawn', 'hint', 'ignored'],
    ['trigger_once', 'stone', 'ignored'],
    ['func_detail_illusionary', 'stone', 'ignored'],
  ])('takes a brush of %s in %s as %s', async (classname, texture, role) => {
    const { parts } = await read('a.map', entity({ classname }, slab(texture)));
    expect(parts).toMatchObject([{ node: classname, material: texture, role }]);
  });

  it('names parts by group and layer, and ignores a layer that is omitted from export', async () => {
    const holder = { classname: 'func_group', _tb_type: '_tb_layer' };
    const text = [
      entity({ ...holder, _tb_name: 'Upstairs', _tb_id: '1' }),
      entity({ ...holder, _tb_type: '_tb_group', _tb_name: 'Bed', _tb_id: '2', _tb_layer: '1' }, slab()),
      entity({ classname: 'func_detail', _tb_group: '2' }, slab()),
      entity({ ...holder, _tb_name: 'Notes', _tb_id: '3', _tb_layer_omit_from_export: '1' }, slab()),
      entity({ classname: 'light', origin: '0 0 0', _tb_layer: '3' }),
    ];
    const { parts, entities } = await read('a.map', world() + text.join(''));
    expect(parts.map((part) => [part.parents, part.node, part.role])).toEqual([
      [['Upstairs'], 'Bed', 'walkable'],
      [['Upstairs', 'Bed'], 'func_detail', 'walkable'],
      [[], 'Notes', 'ignored'],
    ]);
    expect(entities).toEqual([]);
  });

  it('places entities at their feet, and liquids as boxes', async () => {
    const text =
      world(slab(), slab('*water0'), slab('*teleport')) +
      entity({
        classname: 'info_player_start',
        origin: '32 64 24',
        angle: '90',
        message: 'say \\"hi\\" now',
      }) +
      entity({ classname: 'item_health', origin: '64 0 0', angles: '0 180 0' });
    const imported = await read('a.map', text);
    const { entities, liquids } = placeGeometry(imported, { file: 'a.map' });
    // Angle 90 is the map's +Y, which is our −Z.
    expect(entities.map(({ position, yaw }) => [...position.map(rounded), yaw])).toEqual([
      [1, 0, -2, 180],
      [2, 0, 0, -90],
    ]);
    expect(entities[0].properties).toEqual({ angle: '90', message: 'say "hi" now' });
    expect(liquids.map(({ name, bounds }) => [name, ...[...bounds.min, ...bounds.max].map(rounded)])).toEqual(
      [['water0', 0, -0.5, -2, 4, 0, 0]],
    );

    const [turned] = placeGeometry(imported, { file: 'a.map', rotation: 90, position: [0, 5, 0] }).entities;
    expect([...turned.position.map(rounded), turned.yaw]).toEqual([-2, 5, -1, -90]);
  });

  it.each([
    [world(brush(BOX.slice(1))), 'line 4: this brush is not closed'],
    [world(slab()).slice(0, -3), 'the file is cut short'],
    [world(slab()).replace('( 0', '( NaN'), 'line 5: a coordinate is not a finite number'],
    [world('{\npatchDef2\n{\n}\n}'), 'line 5: patchDef2 cannot be read'],
    [
      world(slab()) + entity({ classname: 'light', origin: '1 2' }),
      'line 13: the origin "1 2" of this light',
    ],
    [world(brush(Array.from({ length: 2000 }, () => BOX[0]))), 'line 4: 2,000 faces in one brush, past'],
    [world('<<<<<<< HEAD'), 'line 4: this is a merge conflict marker'],
  ])('refuses bad map %# with its line', async (text, message) => {
    expect(await refusalOf('bad.map', text)).toContain(message);
  });
});
