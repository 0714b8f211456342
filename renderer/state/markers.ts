import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { memoize } from '#shared/base/memoize.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import type { Pose } from '#shared/geometry/primitives.ts';
import { boundsOfPoints } from '#shared/geometry/soup.ts';
import { add, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Marker, Sketch } from '#shared/level/kind.ts';
import { DEFAULT_SETTINGS, isShown, type Layer, type Level, type LevelObject } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { placesOf } from '#shared/level/points.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import { currentLevel, currentResolver } from './document.ts';
import { rememberingFilter } from './remembering-filter.ts';
import { rememberingMap } from './remembering-map.ts';

/** How one object looks in the viewport. */
export interface ObjectLook {
  readonly object: LevelObject;
  readonly markers: readonly Marker[];
  /** It is level geometry: things are placed on it, and it hides what is behind it. */
  readonly isSolid: boolean;
  /** Its markers are only picked by: a model or flames are drawn in their place. */
  readonly isReplaced?: boolean;
  readonly sketch?: Sketch;
  /** Undefined for an object that has no place of its own, such as a group. */
  readonly placement?: Placement;
}

/** What has become of an object in a run. One that is lowered lies flat, and can still be clicked. */
export type Presence = 'gone' | 'lowered' | 'replaced';
type Presences = ReadonlyMap<string, Presence>;

/** By id. An object that is not listed looks as the level has it. */
export const useLivePresence = create<{ presence: Presences }>(() => ({ presence: new Map() }));

const presences: Record<'level' | 'characters' | 'run' | 'lab', Presences> = {
  level: new Map(),
  characters: new Map(),
  run: new Map(),
  lab: new Map(),
};

/** The search lab lowers the blockers that it has open, and its word counts over the run's. */
export function setPresence(source: keyof typeof presences, presence: Presences): void {
  if (shallow(presence, presences[source])) return;
  presences[source] = presence;
  useLivePresence.setState({ presence: new Map(Object.values(presences).flatMap((each) => [...each])) });
}

/** Metres. */
const LOWERED_HEIGHT = 0.08;

const looksBy = memoize((resolver: Resolver) =>
  memoize((object: LevelObject): ObjectLook => {
    const kind = resolver.kindOf(object);
    const values = resolver.resolve(object);
    return {
      object,
      markers: kind.markers?.(values) ?? [],
      isSolid: kind.solids !== undefined,
      sketch: kind.sketch?.(values),
      placement: placementFrom(object, resolver),
    };
  }),
);

export function lookOf(object: LevelObject, resolver: Resolver = currentResolver()): ObjectLook {
  return looksBy(resolver)(object);
}

/** From a level's objects to their looks, with a gap for each that is hidden. */
const editedLooksBy = memoize((resolver: Resolver) =>
  memoize((layers: readonly Layer[]) => {
    const layered = { settings: { ...DEFAULT_SETTINGS, layers }, objects: [] };
    return rememberingMap((object: LevelObject) =>
      isShown(layered, object) ? lookOf(object, resolver) : undefined,
    );
  }),
);
const keepShown = rememberingFilter<ObjectLook | undefined>((look) => look !== undefined);
const liveLooksBy = memoize((presence: Presences) =>
  rememberingMap((look: ObjectLook) => lookInRun(look, presence.get(look.object.id))),
);

function editedLooks({ settings, objects }: Level, resolver: Resolver): readonly ObjectLook[] {
  const looksOf = editedLooksBy(resolver)(settings.layers);
  return keepShown(looksOf(objects)) as readonly ObjectLook[];
}

/** Every object that is not hidden. Drawing and picking share this list, so they always agree. */
export function shownLooks(
  level: Level = currentLevel(),
  resolver: Resolver = currentResolver(),
  presence: Presences = useLivePresence.getState().presence,
): readonly ObjectLook[] {
  const edited = editedLooks(level, resolver);
  return presence.size === 0 ? edited : liveLooksBy(presence)(edited);
}

/** Where an object stands in `shownLooks`, or −1. */
export function shownPlaceOf(id: string | undefined): number {
  const object = findObject(currentLevel(), id);
  return object ? editedLooks(currentLevel(), currentResolver()).indexOf(lookOf(object)) : -1;
}

const replaced = memoize((look: ObjectLook): ObjectLook => ({ ...look, isReplaced: true }));

function lookInRun(look: ObjectLook, presence: Presence | undefined): ObjectLook {
  if (presence === undefined) return look;
  if (presence === 'replaced') return replaced(look);
  const lowered = (marker: Marker): Marker => ({
    ...marker,
    size: [marker.size[0], LOWERED_HEIGHT, marker.size[2]],
  });
  return { ...look, markers: presence === 'gone' ? [] : look.markers.map(lowered) };
}

const keepSolids = rememberingFilter<ObjectLook>((look) => look.isSolid);
const keepSketched = rememberingFilter<ObjectLook>((look) => look.sketch !== undefined);

export function solidLooks(): readonly ObjectLook[] {
  return keepSolids(shownLooks());
}

export function sketchedLooks(): readonly ObjectLook[] {
  return keepSketched(shownLooks());
}

export interface Placement extends Pose {
  readonly canRotate: boolean;
  readonly canResize: boolean;
}

/** An object that is made of points stands at the middle of them, at the height of the lowest. */
function placementFrom(object: LevelObject, resolver: Resolver): Placement | undefined {
  const {
    position = middleOfPoints(object, resolver),
    rotation,
    size,
  } = resolver.resolve(object) as Partial<Pose>;
  if (!position) return undefined;
  return {
    position,
    rotation: rotation ?? 0,
    size: size ?? [0, 0, 0],
    canRotate: rotation !== undefined,
    canResize: size !== undefined,
  };
}

function middleOfPoints(object: LevelObject, resolver: Resolver): Vec3 | undefined {
  const bounds = boundsOfPoints(placesOf(object, resolver.kindOf(object)).flat());
  if (!bounds) return undefined;
  const [x, , z] = lerp(bounds.min, bounds.max, 0.5);
  return [x, bounds.min[1], z];
}

export function placementOf(object: LevelObject, resolver?: Resolver): Placement | undefined {
  return lookOf(object, resolver).placement;
}

/** A marker stands on the ground and follows it. A solid, a volume or an outline keeps its height. */
export function standsOnGround(object: LevelObject): boolean {
  const { markers, isSolid } = lookOf(object);
  return markers.length > 0 && !isSolid;
}

/** The points that bound it. */
export function extentOf(object: LevelObject): readonly Vec3[] {
  const { placement, sketch } = lookOf(object);
  if (!placement) return [];
  if (placement.canResize) return cornersOf(placement);
  return sketch?.lines.flat() ?? [placement.position];
}

/** The four corners of its base, then the four above them. */
export function cornersOf({ position, size, rotation }: Pose): Vec3[] {
  const [x, z] = [size[0] / 2, size[2] / 2];
  const ring = (y: number): Vec3[] => [
    [-x, y, -z],
    [-x, y, z],
    [x, y, z],
    [x, y, -z],
  ];
  return [...ring(0), ...ring(size[1])].map((corner) => add(position, rotateByYaw(corner, rotation)));
}
