import { InputError } from '../../base/input-error.ts';
import { counted, decodeText, formatCount } from '../../base/text.ts';
import { MOST_CELLS } from '../../nav/nav-grid.ts';

/** Squares of 1 m. The centre of each is at x = its column and z = its row. */
export interface GridMap {
  readonly width: number;
  readonly height: number;
  /** Row by row, 1 for each square that can be walked on. */
  readonly isOpen: Uint8Array;
}

/** Ground and swamp. */
const OPEN = '.GS';
/** Out of bounds, trees, and water, which cannot be entered from the ground. */
const SHUT = '@OTW';
const NOTE = /^(?:#|\/\/|$)/;

interface Line {
  readonly text: string;
  readonly place: string;
}

/** The lines that say something, trimmed. */
export function linesOf(bytes: Uint8Array): Line[] {
  return decodeText(bytes)
    .replace('\x1a', '')
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ text: text.trim(), place: `line ${index + 1}` }))
    .filter(({ text }) => !NOTE.test(text));
}

export function readGridMap(bytes: Uint8Array, file: string): GridMap {
  const lines = linesOf(bytes);
  const headerLength = lines.findIndex(({ text }) => /^map$/i.test(text));
  if (headerLength < 0)
    throw new InputError({ file, reason: 'its header does not end with a line that says "map".' });
  const [width, height] = ['width', 'height'].map((name) => sideOf(name, lines.slice(0, headerLength), file));
  const rows = lines.slice(headerLength + 1);
  if (rows.length !== height) {
    const reason = `it has ${counted(rows.length, 'row')}, and its header says ${formatCount(height)}.`;
    throw new InputError({ file, place: rows.at(height)?.place, reason });
  }
  const misfit = rows.find(({ text }) => text.length !== width);
  if (misfit) {
    const reason = `the row has ${counted(misfit.text.length, 'square')}, and the header says ${formatCount(width)}.`;
    throw new InputError({ file, place: misfit.place, reason });
  }

  const isOpen = new Uint8Array(width * height);
  let openCount = 0;
  for (const [row, { text, place }] of rows.entries()) {
    const squares = text.toUpperCase();
    for (let column = 0; column < width; column++) {
      if (OPEN.includes(squares[column])) {
        isOpen[row * width + column] = 1;
        openCount++;
      } else if (!SHUT.includes(squares[column])) {
        const reason = `${JSON.stringify(text[column])} is no terrain. Any of ${OPEN} is open, and any of ${SHUT} is blocked.`;
        throw new InputError({ file, place: `${place}, column ${column + 1}`, reason });
      }
    }
  }
  if (openCount <= MOST_CELLS) return { width, height, isOpen };
  const reason = `it has ${formatCount(openCount)} open squares, and a grid holds ${formatCount(MOST_CELLS)}. Cut it into smaller maps.`;
  throw new InputError({ file, reason });
}

function sideOf(name: string, header: readonly Line[], file: string): number {
  const line = header.find(({ text }) => text.toLowerCase().startsWith(name));
  if (!line) throw new InputError({ file, reason: `its header has no ${name}.` });
  const side = Number(line.text.slice(name.length).replace(/^[\s:=]+/, ''));
  if (Number.isInteger(side) && side > 0) return side;
  throw new InputError({ file, place: line.place, reason: `the ${name} must be a whole number from 1 up.` });
}
