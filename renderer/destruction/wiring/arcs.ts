// Where the wires run. Drawing, labels and picking share this list.
import { sameItems } from '#shared/base/same-items.ts';
import { sameValue } from '#shared/base/values.ts';
import { add, distance, lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { wire } from '#shared/kinds/wire.ts';
import { isShown, type Level, type LevelObject } from '#shared/level/level.ts';
import type { Resolver } from '#shared/level/resolver.ts';
import type { WireSpec } from '#shared/sim/props/specs.ts';
import { currentLevel, currentResolver } from '../../state/document.ts';
import { allOf, valuesOf } from '../../state/object-values.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useSession } from '../../state/session.ts';
import { anchorOf } from '../anchors.ts';

export const WIRE_COLOR = '#f2d15c';
const STRETCHES = 16;
/** Metres by which each further wire between the same two objects rises. */
const STACKING = 0.7;

export interface Arc {
  readonly object: LevelObject;
  readonly spec: WireSpec;
  readonly points: readonly Vec3[];
}

/** A bow from one point to another. Between points that coincide it is a loop. */
export function arcBetween(from: Vec3, to: Vec3, rank = 0): Vec3[] {
  const span = distance(from, to);
  const rise = Math.min(0.6 + 0.12 * span, 3) + rank * STACKING;
  const swing = Math.max(0, 0.5 - span);
  return Array.from({ length: STRETCHES + 1 }, (_, step) => {
    const share = step / STRETCHES;
    const offset: Vec3 = [swing * Math.sin(2 * Math.PI * share), 4 * rise * share * (1 - share), 0];
    return add(lerp(from, to, share), offset);
  });
}

export function pointAlong(points: readonly Vec3[], share: number): Vec3 {
  const place = share * (points.length - 1);
  const before = Math.min(Math.floor(place), points.length - 2);
  return lerp(points[before], points[before + 1], place - before);
}

const laid = new WeakMap<WireSpec, { course: unknown; arc: Arc }>();

/** The very same arc as before, unless its wire or its course has changed. */
function arcOf(object: LevelObject, spec: WireSpec, course: Parameters<typeof arcBetween>): Arc {
  const known = laid.get(spec);
  if (known && sameValue(known.course, course)) return known.arc;
  const arc = { object, spec, points: arcBetween(...course) };
  laid.set(spec, { course, arc });
  return arc;
}

function layOut(level: Level): Arc[] {
  const ranks = new Map<string, number>();
  return allOf(wire).flatMap((object) => {
    const spec = valuesOf(wire, object);
    const [from, to] = [anchorOf(spec.source), anchorOf(spec.target)];
    if (!from || !to || !isShown(level, object)) return [];
    const pair = JSON.stringify([spec.source, spec.target].sort());
    const rank = ranks.get(pair) ?? 0;
    ranks.set(pair, rank + 1);
    return arcOf(object, spec, [from, to, rank]);
  });
}

let latest: { level: Level; resolver: Resolver; arcs: readonly Arc[] } | undefined;

/** Whether it is selected, or one of its ends is. */
export function isInFocus({ spec }: Arc): boolean {
  const { selection } = useSession.getState();
  return [spec.id, spec.source, spec.target].some((id) => selection.has(id));
}

let shown: readonly Arc[] = [];

/** The same array for as long as they look the same. */
export function shownArcs(): readonly Arc[] {
  const [level, resolver] = [currentLevel(), currentResolver()];
  if (latest?.level !== level || latest.resolver !== resolver)
    latest = { level, resolver, arcs: layOut(level) };
  const showsAll = usePreferences.getState().showEdits || useSession.getState().page === wire.page;
  const wanted = showsAll ? latest.arcs : latest.arcs.filter(isInFocus);
  if (!sameItems(wanted, shown)) shown = wanted;
  return shown;
}
