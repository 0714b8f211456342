// Every place that an object's fields name, whatever its kind calls them.
import type { Vec3 } from '../geometry/vec3.ts';
import { fieldsOf, type Kind } from './kind.ts';
import type { LevelObject } from './level.ts';

/** The keys of a kind's `point` and `points` fields. */
function pointKeysOf(kind: Kind): { key: string; isList: boolean }[] {
  return Object.entries(fieldsOf(kind))
    .filter(([, { type }]) => type === 'point' || type === 'points')
    .map(([key, { type }]) => ({ key, isList: type === 'points' }));
}

export interface PointAddress {
  readonly key: string;
  /** Its place in a list of points. */
  readonly index?: number;
}

export function pointsOf(object: LevelObject, kind: Kind): (PointAddress & { readonly point: Vec3 })[] {
  return pointKeysOf(kind).flatMap(({ key, isList }) =>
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
  const entries = pointKeysOf(kind).map(({ key, isList }): [string, unknown] => [
    key,
    isList ? (object[key] as Vec3[]).map(move) : move(object[key] as Vec3),
  ]);
  return Object.fromEntries(entries);
}
