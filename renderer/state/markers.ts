import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { memoize } from '#shared/base/memoize.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import type { Pose } from '#shared/geometry/primitives.ts';
import { boundsOfPoints } from '#shared/geometry/soup.ts';
import { add, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Marker, Sketch } from '#shared/level/kind.ts';
import { isShown, type Level, type LevelObject } from '#shared/level/level.ts';
import { placesOf } from '#shared/level/points.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import { currentLevel, currentResolver } from './document.ts';
import { rememberingFilter } from './remembering-filter.ts';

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

const looks = new WeakMap<Resolver, WeakMap<LevelObject, ObjectLook>>();
let latest:
  { level: Level; resolver: Resolver; all: (ObjectLook | undefined)[]; shown: ObjectLook[] } | undefined;
let latestLive: { edited: ObjectLook[]; presence: Presences; shown: ObjectLook[] } | undefined;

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

export function lookOf(object: LevelObject, resolver: Resolver = currentResolver()): ObjectLook {
  let known = looks.get(resolver);
  if (!known) looks.set(resolver, (known = new WeakMap()));
  let look = known.get(object);
  if (!look) {
    const kind = resolver.kindOf(object);
    const values = resolver.resolve(object);
    look = {
      object,
      markers: kind.markers?.(values) ?? [],
      isSolid: kind.solids !== undefined,
      sketch: kind.sketch?.(values),
      placement: placementFrom(object, resolver),
    };
    known.set(object, look);
  }
  return look;
}

/** Every object that is not hidden. Drawing and picking share this list, so they always agree. */
export function shownLooks(
  level: Level = currentLevel(),
  resolver: Resolver = currentResolver(),
  presence: Presences = useLivePresence.getState().presence,
): ObjectLook[] {
  const edited = editedLooks(level, resolver);
  if (presence.size === 0) return edited;
  if (latestLive?.edited !== edited || latestLive.presence !== presence) {
    const shown = edited.map((look) => lookInRun(look, presence.get(look.object.id)));
    latestLive = { edited, presence, shown };
  }
  return latestLive.shown;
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

function editedLooks(level: Level, resolver: Resolver): ObjectLook[] {
  if (latest?.level !== level || latest.resolver !== resolver) {
    // Most edits leave nearly every object where it was in the list, and that is quicker to see than to look up.
    const before =
      latest?.resolver === resolver && latest.level.settings === level.settings ? latest : undefined;
    const all = level.objects.map((object, index) => {
      if (before?.level.objects[index] === object) return before.all[index];
      return isShown(level, object) ? lookOf(object, resolver) : undefined;
    });
    latest = {
      level,
      resolver,
      all,
      shown: all.includes(undefined) ? all.filter((look) => look !== undefined) : (all as ObjectLook[]),
    };
  }
  return latest.shown;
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
