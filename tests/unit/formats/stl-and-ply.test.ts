import { describe, expect, it } from 'vitest';
import { type Content, areasAlong, extentOf, read, refusalOf } from './fixtures/importing.ts';
import { FLOOR_EXTENT, binaryPly, binaryStl, textPly, textStl } from './fixtures/mesh-files.ts';

describe('STL and PLY', () => {
  it.each<[string, Content]>([
    ['text.stl', textStl()],
    ['capitals.stl', textStl().toUpperCase().replaceAll('\n', '\r\n')],
    ['utf-16.stl', Buffer.from(`\uFEFF${textStl()}`, 'utf16le')],
    ['binary.stl', binaryStl()],
    ['binary that starts as text does.stl', binaryStl('solid facet'.padEnd(80))],
    ['binary with a tail.stl', Buffer.concat([binaryStl('solid'.padEnd(80)), Buffer.from('\r\n')])],
    ['text.ply', textPly()],
    ['crlf.ply', textPly().replaceAll('\n', '\r\n')],
    ['signed.ply', textPly().replace('comment a', 'Made by a')],
    ['little-endian.ply', binaryPly('little')],
    ['big-endian.ply', binaryPly('big')],
    ['empty element.ply', textPly().replace('element edge', 'element gap 9007199254740000\nelement edge')],
  ])('reads %s', async (name, content) => {
    const { parts, up } = await read(name, content);
    expect(extentOf(parts)).toEqual(FLOOR_EXTENT);
    expect(areasAlong(1, parts)).toEqual({ along: 8, against: 0 });
    expect(up).toBe('y');
  });

  it('gives each solid of an STL its own part', async () => {
    const { parts } = await read('two.stl', textStl('upper floor') + textStl('roof'));
    expect(parts.map((part) => part.node)).toEqual(['upper floor', 'roof']);
  });

  it.each<[string, Content, string]>([
    ['cut.stl', binaryStl().subarray(0, 150), 'byte 150: the file is cut short: a header of 2 triangles'],
    ['nan.stl', binaryStl().fill(0xff, 150, 154), 'triangle 2: the coordinate NaN is not a finite number'],
    ['cut-text.stl', textStl().replace(/endsolid.*/, ''), 'the file is cut short'],
    ['typo.stl', textStl().replace('endloop', 'endlop'), 'line 7: expected "endloop", but found "endlop"'],
    ['cut.ply', binaryPly('big').subarray(0, -3), 'the file is cut short'],
    ['index.ply', textPly().replace('2 3 7', '2 4 7'), 'line 20: a face uses vertex 4, but the file has 4'],
    ['nan.ply', textPly().replace('10 4 0 2', '10 4 nan 2'), 'line 17: the coordinate NaN'],
    ['count.ply', textPly().replace('vertex 4', 'vertex 5'), 'line 19: a number is missing'],
    ['boast.ply', textPly().replace('face 1', 'face 4000000000'), 'line 11: 4,000,000,000 triangles, past'],
    ['cloud.ply', textPly().replace('face 1', 'face 0'), 'this is a point cloud'],
    ['type.ply', textPly().replace('double', 'quad'), 'line 7: expected a type'],
  ])('refuses %s', async (name, content, message) => {
    expect(await refusalOf(name, content)).toContain(message);
  });
});
