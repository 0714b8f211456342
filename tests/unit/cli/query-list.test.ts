import { describe, expect, it } from 'vitest';
import { readQueryList } from '../../../electron/cli/query-list.ts';

const read = (text: string | Buffer) => readQueryList(Buffer.from(text), 'queries.txt');
const QUERY = { from: [-1.5, 0, 2], to: [30, 4, -0.25] };

describe('a query list', () => {
  it.each([
    ['spaces', '  -1.5 0  2 30 4 -0.25  '],
    ['commas', '-1.5,0,2,30,4,-.25,,\n,,,,,,,\n'],
    ['commas and spaces', '-1.5, 0, 2, 3e1, +4, -0.25'],
    ['two points', '-1.5,0,2 30,4,-0.25'],
    ['two points and a semicolon', '-1.5 0 2; 30 4 -0.25'],
    ['brackets', '[-1.5, 0, 2] (30, 4, -0.25)'],
    ['negatives in brackets', '(1.5),0,2,30,4,(0.25)'],
    ['tabs', '-1.5\t0\t2\t30\t4\t-0.25\r\n'],
    ['semicolons and decimal commas', 'sep=;\n-1,5;0;2;30;4;-0,25'],
    ['spaces and decimal commas', '-1,5 0 2 30 4 -0,25'],
    ['quotes and decimal commas', '"-1,5",0,2,"30",4,"-0,25"'],
    ['typographic signs', '−1.5\u00a00 2 30 4 −0.25'],
    ['comments and blank lines', '# 1 2 3 4 5 6\n\n// gate\r-1.5 0 2 30 4 -0.25 # to the well\n\n'],
    ['a title and a header', 'Routes for level 2\nax ay az bx by bz\n-1.5 0 2 30 4 -0.25'],
    [
      'named columns in another order',
      'name,Goal X,Goal Y,Goal Z,from_x,from_y,from_z\nwell,30,4,-0.25,-1.5,0,2',
    ],
    ['an empty cell in a column that is not ours', 'x1;y1;z1;note;x2;y2;z2\n-1.5;0;2;;30;4;-0.25'],
    ['a note with spaces and numbers', 'x1,y1,z1,x2,y2,z2,note\n-1.5,0,2,30,4,-0.25,gate 2 3'],
    ['a BOM', '\uFEFF-1.5 0 2 30 4 -0.25'],
    ['UTF-16', Buffer.from('\uFEFF-1.5 0 2 30 4 -0.25\r\n', 'utf16le')],
    ['Windows-1252', Buffer.from('# Süd\n-1.5 0 2 30 4 -0.25', 'latin1')],
  ])('is read with %s', (_, text) => {
    expect(read(text)).toEqual([QUERY]);
  });

  it.each([
    ['0 0 0 1 1 1\n\n0 0 0 1 1', /^queries\.txt, line 3: it has 5 values/],
    ['#REF!,0,0,1,1,1', /line 1: "#REF!" is not a number/],
    ['0 0 0 1 1 1 7', /line 1: it has 7 values/],
    ['0 O 0 1 1 1', /line 1: "O" is not a number/],
    ['0 0 0 1 1 1\nthe end', /line 2/],
    ['0 0 0 1 1 1e999', /line 1: "1e999" is not a number/],
    ['0;0;;1;1;1;7', /line 1/],
    ['0;0;0;1,250;1;1', /line 1: "1,250" can be read in two ways\. Write 1\.250 or 1250/],
    ['# nothing\n', /^queries\.txt: it has no queries/],
  ])('%j is refused with its place', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
