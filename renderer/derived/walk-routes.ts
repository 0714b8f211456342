// Finds the real path of every leg of every route, some routes at a time.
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
import { walkInWorker } from '../workers/walk-client.ts';
import type { Ends, RouteGround, Way } from '../workers/walk.worker.ts';
import { latestOnly } from './latest.ts';
import { routeGround } from './route-ground.ts';

/** Each turn's routes are drawn at once, so this bounds the work of the UI thread too. */
const ROUTES_A_TURN = 50;
/** How often a run is asked whether it has opened or closed a way. */
const RUN_INTERVAL_MS = 250;

interface Walk extends WalkedRoute {
  readonly ground: RouteGround;
  readonly stops: readonly (LevelObject | undefined)[];
  /** Where in the level's list the stops were, and the layers as they were. */
  readonly places: readonly number[];
  readonly layers: readonly Layer[];
}

interface PlannedLeg extends Pick<Leg, 'index' | 'from' | 'to'> {
  readonly ends: Ends;
  /** Where an earlier walk has found it. */
  readonly way?: Way;
}

interface Plan extends Omit<Walk, 'legs' | 'isBroken'> {
  readonly legs: readonly PlannedLeg[];
}

const keepRoutes = rememberingFilter(isRoute);

let walks = new Map<string, Walk>();
let walkedOn: RouteGround | undefined;

function stopOf(level: Level, id: string): LevelObject | undefined {
  const stop = findObject(level, id);
  return stop && isSwitchedOn(level, stop) ? stop : undefined;
}

function planRoute(
  object: LevelObject,
  route: Route,
  level: Level,
  ground: RouteGround,
  before?: Walk,
): Plan {
  const stops = route.stops.map((id) => stopOf(level, id));
  const placed = stops.flatMap((stop, index) => {
    const position = stop && placementOf(stop)?.position;
    return position ? [{ index, stop, position }] : [];
  });
  const visited = route.closed && placed.length > 1 ? [...placed, placed[0]] : placed;
  const known = new Map(before?.ground === ground ? before.legs.map((leg) => [leg.from, leg]) : []);
  const legs = visited.slice(1).map((to, place): PlannedLeg => {
    const from = visited[place];
    const leg = known.get(from.stop);
    const way = leg?.to === to.stop ? leg : undefined;
    return { index: from.index, from: from.stop, to: to.stop, ends: [from.position, to.position], way };
  });
  const places = route.stops.map((id) => indexOfObjects(level.objects).get(id) ?? level.objects.length);
  return { object, route, legs, ground, stops, places, layers: level.settings.layers };
}

async function walkPlans(plans: readonly Plan[], ground: RouteGround): Promise<Walk[]> {
  const unknown = plans.flatMap(({ legs }) => legs.filter(({ way }) => !way).map(({ ends }) => ends));
  const ways = unknown.length > 0 ? await walkInWorker(ground, unknown) : [];
  let taken = 0;
  return plans.map((plan) => {
    const legs = plan.legs.map(({ index, from, to, way = ways[taken++] }) => ({ ...way, index, from, to }));
    return { ...plan, legs, isBroken: legs.some((leg) => leg.status !== 'found') };
  });
}

function isUpToDate(walk: Walk, object: LevelObject, level: Level, ground: RouteGround): boolean {
  if (walk.object !== object || walk.ground !== ground) return false;
  const sameLayers = walk.layers === level.settings.layers;
  return walk.stops.every((stop, index) => {
    const hasStayedPut = sameLayers && stop !== undefined && level.objects[walk.places[index]] === stop;
    return hasStayedPut || stopOf(level, walk.route.stops[index]) === stop;
  });
}

async function update(): Promise<void> {
  const { id, level, compiler } = useDocument.getState();
  const { resolver } = compiler;
  const { selection } = useSession.getState();
  const ground = routeGround();
  walkedOn = ground;
  const shown = ground ? keepRoutes(level.objects).filter((object) => isShown(level, object)) : [];
  const due = shown.filter((object) => {
    const walk = walks.get(object.id);
    return !(walk && ground && isUpToDate(walk, object, level, ground));
  });
  const selectedFirst = due.toSorted((a, b) => Number(selection.has(b.id)) - Number(selection.has(a.id)));
  const plans = selectedFirst.slice(0, ROUTES_A_TURN).flatMap((object) => {
    const route = resolver.kindOf(object).route?.(resolver.resolve(object));
    return route && ground ? planRoute(object, route, level, ground, walks.get(object.id)) : [];
  });

  const walked = new Map(
    (ground ? await walkPlans(plans, ground) : []).map((walk) => [walk.object.id, walk]),
  );
  if (useDocument.getState().id !== id) return;
  const next = new Map<string, Walk>();
  for (const object of shown) {
    const walk = walked.get(object.id) ?? walks.get(object.id);
    if (walk) next.set(object.id, walk);
  }
  const hasChanged = walked.size > 0 || next.size !== walks.size;
  walks = next;
  if (due.length > ROUTES_A_TURN) updateSoon();
  if (hasChanged) useRoutes.setState({ routes: walks });
}

const updateSoon = coalesced(latestOnly(update));

function followRun(): void {
  if (routeGround() !== walkedOn) updateSoon();
}

export function startWalkingRoutes(): void {
  watch(useDocument, (document) => [document.level], updateSoon);
  watch(useNav, (nav) => [nav.bake], updateSoon);
  watch(useSession, (session) => [session.agent], updateSoon);
  watch(momentStore, (moment) => [moment.frame?.props], coalesced(followRun, RUN_INTERVAL_MS));
}
