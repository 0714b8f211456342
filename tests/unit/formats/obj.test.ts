import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { importGeometry } from '#shared/formats/import-geometry.ts';
import { areasAlong, bytesOf, extentOf, read, refusalOf } from './fixtures/importing.ts';
import { FLOOR_EXTENT, FLOOR_OBJ } from './fixtures/mesh-files.ts';

const TRIANGLE = 'v 0 0 0\nv 0 0 1\nv 1 0 0\n';

describe('OBJ', () => {
  it.each<[string, string | Uint8Array]>([
    ['CRLF', FLOOR_OBJ.replaceAll('\n', '\r\n')],
    ['CR', FLOOR_OBJ.replaceAll('\n', '\r')],
    ['no last line break', FLOOR_OBJ.trimEnd()],
    ['a byte order mark', `\uFEFF${FLOOR_OBJ}`],
    ['a mark on every line', '\uFEFF\n'.repeat(50_000) + FLOOR_OBJ.replaceAll('\n', '\n\uFEFF')],
    ['UTF-16', Buffer.from(`\uFEFF${FLOOR_OBJ}`, 'utf16le')],
    ['big-endian UTF-16 without a mark', Buffer.from(FLOOR_OBJ, 'utf16le').swap16()],
    ['tabs and indents', FLOOR_OBJ.replaceAll(' ', ' \t').replaceAll('\n', ' \n  ')],
    ['capitals', FLOOR_OBJ.toUpperCase()],
    ['comments', FLOOR_OBJ.replaceAll('\n', '# v 9 9 9\n# f 1 2 3\n')],
    ['continuation lines', FLOOR_OBJ.replace('2 3 4', '2\\\r\n3 \\ \n 4')],
    ['negative indices', FLOOR_OBJ.replace('1 2 3 4', '-4/1/1 -3//1 -2/1 -1')],
    ['faces before their vertices', `f 1 2 3 4\n${FLOOR_OBJ.replace(/f .*/, '')}`],
    ['vertex colours', FLOOR_OBJ.replace(/^v .*/gm, '$& 1 0.5 0')],
    ['other spellings of numbers', FLOOR_OBJ.replace('v 4 0 2', 'v +4. -.0 20E-1')],
    ['decimal commas', FLOOR_OBJ.replace('v 4 0 2', 'v 4,000 0,0 2,0')],
    ['lines, points and loose edges', `${FLOOR_OBJ}v 9 9 9\nl 1 5\np 5\nf 1 5\ns off\n`],
    ['padding at the end', `${FLOOR_OBJ}\x1a\0\0`],
  ])('reads a floor with %s', async (_, content) => {
    const { parts } = await read('floor.obj', content);
    expect(extentOf(parts)).toEqual(FLOOR_EXTENT);
    expect(areasAlong(1, parts)).toEqual({ along: 8, against: 0 });
  });

  it('reads every number as Number does', async () => {
    const spellings = fc
      .tuple(fc.double({ min: -1e9, max: 1e9, noNaN: true }), fc.nat(18))
      .map(([value, digits]) => [String(value), value.toFixed(digits), value.toExponential(digits)]);
    const property = fc.asyncProperty(spellings, async (words) => {
      const { parts } = await read('a.obj', `v ${words.join(' ')}\n${TRIANGLE}f 1 2 3\n`);
      expect([...parts[0].positions.subarray(0, 3)]).toEqual(words.map((word) => Math.fround(Number(word))));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('names parts by object, group and material, and gathers faces that return to one', async () => {
    const face = 'f 1 2 3\n';
    const text = `${TRIANGLE}o Böden\nusemtl a\n${face}g upper deck\n${face}usemtl b\n${face}usemtl a\n${face}`;
    const { parts } = await read('a.obj', Buffer.from(text, 'latin1'));
    expect(parts.map((part) => [part.parents, part.node, part.material, part.indices.length / 3])).toEqual([
      [[], 'Böden', 'a', 1],
      [['Böden'], 'upper deck', 'a', 2],
      [['Böden'], 'upper deck', 'b', 1],
    ]);
  });

  it.each([
    [`${TRIANGLE}f 1 2 9\n`, 'line 4: a face uses vertex 9, but the file has 3 vertices'],
    [`${TRIANGLE}f 0 1 2\n`, 'line 4: a face uses vertex 0, but vertices are numbered from 1'],
    [`${TRIANGLE}f -4 1 2\n`, 'line 4: a face uses vertex -4'],
    [`${TRIANGLE}f 1 2 3.5\n`, 'line 4: expected a vertex number, but found "3.5"'],
    [`${TRIANGLE}f 1 2`, 'line 4: the file is cut short'],
    [`${TRIANGLE}v 1 2`, 'line 4: the file is cut short'],
    ['v 0 0 0\r\nv 1 2\r\n', 'line 2: a coordinate is missing'],
    ['v 0 0 0\rv 1 nan 2\r', 'line 2: a coordinate is not a finite number'],
    ['v 1.#INF00 0 0\n', 'line 1: a coordinate is not a finite number'],
    ['v 1e39 0 0\n', 'line 1: the coordinate 1.00e+39 is past the limit'],
    ['v 0.5 1,000 0\n', 'numbers with commas and numbers with points'],
    ['v 0 0 0\n\u00a0v 1 2 3\n', 'line 2: this line has a non-breaking space'],
    ['v,1,2,3\n', 'line 1: expected a keyword and a space'],
    [`${TRIANGLE}<<<<<<< HEAD\nf 1 2 3\n`, 'line 4: this is a merge conflict marker'],
    [`${TRIANGLE}f ${'1 2 3 '.repeat(4000)}\n`, 'line 4: 12,000 corners in one face, past the limit'],
    [TRIANGLE, 'it has no triangles'],
  ])('refuses bad file %# with its line', async (text, message) => {
    expect(await refusalOf('bad.obj', text)).toContain(message);
  });
});

describe('OBJ materials', () => {
  const text = `mtllib my looks.mtl\n${TRIANGLE}vt 0 0\nvt 0 0.25\nvt 1 0\nusemtl brick\nf 1/1 2/2 3/3\nf 1/3 3/3 2/2\nusemtl red\nf 1 2 3\n`;
  const library =
    'newmtl brick\nKd 0 0 0\nmap_Kd -s 2 2 1 -clamp on C:\\art\\old brick.png\nnewmtl red\nKd 1 0.5 0\n';
  const beside = { 'my looks.mtl': library, 'old brick.png': 'pixels' };

  it('reads colours, textures and seams', async () => {
    const { parts, images, dependencies } = await read('a.obj', text, { beside, withAppearance: true });
    expect(parts[0].appearance).toEqual({ color: [1, 1, 1], image: 0 });
    expect([...(parts[0].uvs ?? [])]).toEqual([0, 1, 0, 0.75, 1, 1, 1, 1]);
    expect(parts[1].appearance?.color).toEqual([1, expect.closeTo(0.214, 3), 0]);
    expect(Buffer.from(images[0]).toString()).toBe('pixels');
    expect(dependencies).toEqual(['/level/my looks.mtl', '/level/old brick.png']);
  });

  it('looks beside the model for a texture on a network share, and not on the share', async () => {
    const asked: string[] = [];
    const readFile = async (path: string): Promise<Uint8Array> => {
      asked.push(path);
      if (!path.endsWith('.mtl')) throw new Error('no such file');
      return bytesOf('newmtl brick\nmap_Kd \\\\studio\\art\\brick.png\n');
    };
    await importGeometry(bytesOf(text), { file: '/level/a.obj', readFile, withAppearance: true });
    expect(asked).toEqual(['/level/my looks.mtl', '/level/brick.png']);
  });

  it('reads no other file for a bake', async () => {
    expect((await read('a.obj', text, { beside })).dependencies).toEqual([]);
  });

  it('does without a missing library', async () => {
    const { parts } = await read('a.obj', text, { withAppearance: true });
    expect(parts.map((part) => part.appearance)).toEqual([undefined, undefined]);
  });
});
