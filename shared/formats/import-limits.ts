import { InputError } from '../base/input-error.ts';
import { formatCount } from '../base/text.ts';

/** What one geometry file may hold. docs/limits.md lists the same figures. */
export const IMPORT_LIMITS = {
  /** Of the file, and of what it unpacks to. */
  bytes: 2 ** 30,
  /** After instancing. */
  triangles: 20_000_000,
  parts: 200_000,
  'corners in one face': 10_000,
  'faces in one brush': 1_024,
  'levels of nesting': 1_000,
} as const;

/** Further out than this, a coordinate is a damaged number rather than a place. */
const MAX_COORDINATE = 1e12;

export function enforceLimit(
  what: keyof typeof IMPORT_LIMITS,
  count: number,
  file: string,
  place?: string,
): void {
  const limit = IMPORT_LIMITS[what];
  if (count <= limit) return;
  const figures = `${formatCount(count)} ${what}, past the limit of ${formatCount(limit)}`;
  throw new InputError({ file, place, reason: `${figures}. Simplify the geometry or split the file.` });
}

/** False for NaN too. */
export function isUsableCoordinate(value: number): boolean {
  return Math.abs(value) <= MAX_COORDINATE;
}

export function describeBadCoordinate(value: number): string {
  if (!Number.isFinite(value)) return `the coordinate ${value} is not a finite number`;
  const limit = MAX_COORDINATE.toExponential();
  return `the coordinate ${value.toExponential(2)} is past the limit of ${limit}`;
}

/** Refuses a flat x, y, z array that holds an unusable number. `owner` is a place, such as "mesh 3". */
export function enforceCoordinates(positions: ArrayLike<number>, file: string, owner?: string): void {
  for (let index = 0; index < positions.length; index++) {
    if (isUsableCoordinate(positions[index])) continue;
    const vertex = `vertex ${formatCount(Math.floor(index / 3))}`;
    const place = owner ? `${owner}, ${vertex}` : vertex;
    throw new InputError({ file, place, reason: describeBadCoordinate(positions[index]) });
  }
}
