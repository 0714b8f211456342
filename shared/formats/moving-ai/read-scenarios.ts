// Moving AI .scen files: bucket, map, its width and height, start x and y, goal x and y, and the optimal length.
import { InputError } from '../../base/input-error.ts';
import { counted } from '../../base/text.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { linesOf, type GridMap } from './read-grid-map.ts';

export interface Scenario {
  readonly from: Vec3;
  readonly to: Vec3;
  /** The length that the file gives as the shortest. */
  readonly optimal: number;
}

const VERSION = /^"?version[\s",;]+\d/i;
/** A row that was cut from its header. */
const ROW = /^\d+[\s,;].*\.map\b/i;
/** In the length, where commas do not part the values. */
const DECIMAL_COMMA = /(?<=[\s;]"?\d+),(?=\d+[\s;"]*$)/;
const NUMBER_COUNT = 7;
const LAYOUT = 'bucket, map, width, height, start x, start y, goal x, goal y and length';

export function isScenarioList(bytes: Uint8Array): boolean {
  const first = linesOf(bytes.subarray(0, 4096)).at(0)?.text ?? '';
  return VERSION.test(first) || ROW.test(first);
}

/** The file name of the map that its first row is for. */
export function mapNameIn(bytes: Uint8Array): string | undefined {
  const row = linesOf(bytes.subarray(0, 4096)).find(({ text }) => ROW.test(text));
  return row?.text.replace(/^\d+[\s,;"]+/, '').match(/[^/\\]*\.map\b/i)?.[0];
}

/** With a `map`, scenarios that were made for one of another size are refused. */
export function readScenarios(bytes: Uint8Array, file: string, map?: GridMap): Scenario[] {
  const rows = linesOf(bytes).filter(({ text }) => !VERSION.test(text) && /[^\s,;"]/.test(text));
  if (rows.length === 0)
    throw new InputError({ file, reason: `it has no scenarios. Each line gives ${LAYOUT}.` });
  return rows.map(({ text, place }): Scenario => {
    const fault = (reason: string): InputError => new InputError({ file, place, reason });
    // A map's name may have spaces in it, so the numbers are counted from the end.
    const cells = text
      .replace(DECIMAL_COMMA, '.')
      .split(/[\s,;"]+/)
      .filter(Boolean);
    if (cells.length < NUMBER_COUNT + 2)
      throw fault(`it has ${counted(cells.length, 'value')}, and should have nine: ${LAYOUT}.`);
    const [width, height, fromX, fromZ, toX, toZ, optimal] = cells.slice(-NUMBER_COUNT).map((cell, index) => {
      const isLength = index === NUMBER_COUNT - 1;
      const value = Number(cell);
      if (value >= 0 && (isLength ? value < Infinity : Number.isInteger(value))) return value;
      throw fault(
        `${JSON.stringify(cell.slice(0, 24))} is not a ${isLength ? 'length' : 'whole number'}. Each line gives ${LAYOUT}.`,
      );
    });
    if (map && (width !== map.width || height !== map.height))
      throw fault(
        `it is for a map of ${width} × ${height} squares, and this one has ${map.width} × ${map.height}.`,
      );
    if (Math.max(fromX, toX) >= width || Math.max(fromZ, toZ) >= height)
      throw fault(`an end lies outside its map of ${width} × ${height} squares.`);
    return { from: [fromX, 0, fromZ], to: [toX, 0, toZ], optimal };
  });
}
