// Finds the real path of every leg of every route, a few milliseconds at a time.
import { isShown, isSwitchedOn, type Layer, type Level, type LevelObject } from '#shared/level/level.ts';
import type { Route } from '#shared/level/kind.ts';
import { findObject, indexOfObjects } from '#shared/level/object-index.ts';
import { isRoute } from '../actions/routes.ts';
import { momentStore } from '../play/store.ts';
import { useDocument } from '../state/document.ts';
import { placementOf } from '../state/markers.ts';
import { useNav } from '../state/nav.ts';
import { rememberingFilter } from '../state/remembering-filter.ts';
import { type Leg, useRoutes, type WalkedRoute } from '../state/routes.ts';
import { useSession } from '../state/session.ts';
import { coalesced, watch } from '../state/watch.ts';
import { type RouteGround, routeGround } from './route-ground.ts';

const SLICE_MS = 6;
/** While many routes are being walked again, how often those that are done are shown. */
const PUBLISH_INTERVAL_MS = 250;
/** How often a run is asked whether it has opened or closed a way. */
const RUN_INTERVAL_MS = 250;

/** Landmarks would find the same paths, but take a long frame to prepare after every rebake. */
const WITHOUT_PREPARATION = { heuristic: 'euclidean' };

interface Stop {
  readonly index: number;
  readonly object: LevelObject;
}

interface Walk extends WalkedRoute {
  readonly ground: RouteGround;
  readonly stops: readonly (LevelObject | undefined)[];
  /** Where in the level's list the stops were, and the layers as they were. */
  readonly places: readonly number[];
  readonly layers: readonly Layer[];
}

const keepRoutes = rememberingFilter(isRoute);

let walks = new Map<string, Walk>();
let walkedOn: RouteGround | undefined;
let unpublished = false;
let publishedAt = 0;

function stopOf(level: Level, id: string): LevelObject | undefined {
  const stop = findObject(level, id);
  return stop && isSwitchedOn(level, stop) ? stop : undefined;
}

function walkLeg(from: Stop, to: Stop, ground: RouteGround): Leg {
  const ends = [from, to].map((stop) => placementOf(stop.object)?.position ?? ([0, 0, 0] as const));
  const { result, points } = ground.pathfinder().surfacePath(ends[0], ends[1], WITHOUT_PREPARATION);
  const { status, length } = result;
  return {
    index: from.index,
    from: from.object,
    to: to.object,
    status,
    length,
    points: status === 'found' ? points : ends,
  };
}

function walkRoute(
  object: LevelObject,
  route: Route,
  level: Level,
  ground: RouteGround,
  before?: Walk,
): Walk {
  const stops = route.stops.map((id) => stopOf(level, id));
  const placed = stops.flatMap((stop, index) => (stop && placementOf(stop) ? [{ index, object: stop }] : []));
  const visited = route.closed && placed.length > 1 ? [...placed, placed[0]] : placed;
  const known = new Map(before?.ground === ground ? before.legs.map((leg) => [leg.from, leg]) : []);
  const legs = visited.slice(1).map((to, place) => {
    const from = visited[place];
    const leg = known.get(from.object);
    return leg?.to === to.object ? { ...leg, index: from.index } : walkLeg(from, to, ground);
  });
  const places = route.stops.map((id) => indexOfObjects(level.objects).get(id) ?? level.objects.length);
  const isBroken = legs.some((leg) => leg.status !== 'found');
  return { object, route, legs, isBroken, ground, stops, places, layers: level.settings.layers };
}

function isUpToDate(walk: Walk, object: LevelObject, level: Level, ground: RouteGround): boolean {
  if (walk.object !== object || walk.ground !== ground) return false;
  const sameLayers = walk.layers === level.settings.layers;
  return walk.stops.every((stop, index) => {
    const hasStayedPut = sameLayers && stop !== undefined && level.objects[walk.places[index]] === stop;
    return hasStayedPut || stopOf(level, walk.route.stops[index]) === stop;
  });
}

function update(): void {
  const { level, compiler } = useDocument.getState();
  const { resolver } = compiler;
  const { selection } = useSession.getState();
  const ground = routeGround();
  const deadline = performance.now() + SLICE_MS;
  const next = new Map<string, Walk>();
  let walked = 0;
  let stale = false;

  for (const object of keepRoutes(level.objects)) {
    const kind = resolver.kindOf(object);
    if (!ground || !kind.route || !isShown(level, object)) continue;
    let walk = walks.get(object.id);
    if (!walk || !isUpToDate(walk, object, level, ground)) {
      const hasTime = walked === 0 || selection.has(object.id) || performance.now() < deadline;
      if (hasTime) {
        walk = walkRoute(object, kind.route(resolver.resolve(object)), level, ground, walk);
        walked++;
      } else stale = true;
    }
    if (walk) next.set(object.id, walk);
  }

  unpublished ||= walked > 0 || next.size !== walks.size;
  walks = next;
  walkedOn = ground;
  if (stale) updateSoon();
  if (unpublished && (!stale || performance.now() - publishedAt > PUBLISH_INTERVAL_MS)) {
    unpublished = false;
    publishedAt = performance.now();
    useRoutes.setState({ routes: walks });
  }
}

const updateSoon = coalesced(update);

function followRun(): void {
  if (routeGround() !== walkedOn) updateSoon();
}

export function startWalkingRoutes(): void {
  watch(useDocument, (document) => [document.level], updateSoon);
  watch(useNav, (nav) => [nav.bake], updateSoon);
  watch(useSession, (session) => [session.agent], updateSoon);
  watch(momentStore, (moment) => [moment.frame?.props], coalesced(followRun, RUN_INTERVAL_MS));
}
