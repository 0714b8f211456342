// Every place that an object's fields name, whatever its kind calls them.
import type { Vec3 } from '../geometry/vec3.ts';
import type { Field } from './fields.ts';
import { fieldsOf, type Kind } from './kind.ts';
import type { LevelObject } from './level.ts';

const CORNER_TYPES: readonly Field['type'][] = ['point', 'points'];
const PLACE_TYPES: readonly Field['type'][] = [...CORNER_TYPES, 'vertices'];

type Segments = readonly (readonly Vec3[])[];

function segmentsOf(object: LevelObject, kind: Kind): [key: string, segments: Segments][] {
  return pointKeysOf(kind, ['segments']).map(({ key }) => [key, (object[key] ?? []) as Segments]);
}

function pointKeysOf(kind: Kind, types: readonly Field['type'][]): { key: string; isList: boolean }[] {
  return Object.entries(fieldsOf(kind))
    .filter(([, { type }]) => types.includes(type))
    .map(([key, { type }]) => ({ key, isList: type !== 'point' }));
}

export interface PointAddress {
  readonly key: string;
  /** Its place in a list of points. */
  readonly index?: number;
}

/** Every point of an object, the vertices of a mesh included. */
export function placesOf(object: LevelObject, kind: Kind): Vec3[] {
  const places = pointKeysOf(kind, PLACE_TYPES).flatMap(({ key, isList }) =>
    isList ? (object[key] as Vec3[]) : [object[key] as Vec3],
  );
  return places.concat(segmentsOf(object, kind).flatMap(([, segments]) => segments.flat()));
}

/** The points that have a handle each. A mesh's vertices have a tool of their own. */
export function pointsOf(object: LevelObject, kind: Kind): (PointAddress & { readonly point: Vec3 })[] {
  return pointKeysOf(kind, CORNER_TYPES).flatMap(({ key, isList }) =>
    isList
      ? (object[key] as Vec3[]).map((point, index) => ({ key, index, point }))
      : { key, point: object[key] as Vec3 },
  );
}

/** The changes that send each of an object's points through `move`. */
export function movePoints(
  object: LevelObject,
  kind: Kind,
  move: (point: Vec3) => Vec3,
): Record<string, unknown> {
  const entries = pointKeysOf(kind, PLACE_TYPES).map(({ key, isList }): [string, unknown] => [
    key,
    isList ? (object[key] as Vec3[]).map(move) : move(object[key] as Vec3),
  ]);
  for (const [key, segments] of segmentsOf(object, kind))
    entries.push([key, segments.map((ends) => ends.map(move))]);
  return Object.fromEntries(entries);
}
