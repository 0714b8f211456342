import { nearestOnSegment } from '../../geometry/outline.ts';
import { distance, type Vec3 } from '../../geometry/vec3.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { measured, tidy } from '../figures.ts';
import type { Fix } from '../problem.ts';
import { type MeshMap, meshMapOf, type Move } from '../scene/mesh-map.ts';
import { walkMesh } from '../scene/mesh-walk.ts';
import { isHandBuilt, type NavScene } from '../scene/nav-scene.ts';
import { addFix } from './add-fix.ts';
import { bridgingFixes } from './bridging-fixes.ts';
import { type Crossing, runsOf } from './crossing.ts';
import { examineCrossing } from './examine-crossing.ts';
import type { Finding, Obstruction } from './finding.ts';
import { linkLabel } from './link-fixes.ts';
import { blocked, middleOf, widthLine, wrongWay } from './obstructions.ts';
import { probeSpot } from './probe-spot.ts';
import { highestSlightStep, isDrastic } from './setting-fixes.ts';
import type { Stop } from './stops.ts';
import { WaySearch } from './way-search.ts';

/** Metres of detour that are better than one more blocker or link taken backwards. */
const TOLL_M = 10_000;

interface Way {
  readonly stops: readonly Stop[];
  readonly obstructions: readonly Obstruction[];
}

/** Whether the agent can get from one point to another, and if not, the first thing in the way. */
export function probeBetween(scene: NavScene, from: Vec3, to: Vec3): Finding {
  const map = meshMapOf(scene);
  const start = map.locator.nearest(from);
  const goal = map.locator.nearest(to);
  if (!start) return offMesh(scene, from, 'first');
  if (!goal) return offMesh(scene, to, 'second');
  if (map.regions.leads(start.polygon, goal.polygon)) return { ok: true, message: 'connected', fixes: [] };

  const stops = wayOverMesh(map, start, goal) ?? wayOverGround(scene, start, goal);
  if (!stops) return farApart(scene, start, goal);
  const cheapest = { stops, obstructions: obstructionsOn(scene, stops) };
  const needsBuilding = !isHandBuilt(scene) && cheapest.obstructions.some(isBeyondSettings);
  const way = (needsBuilding ? wayBySteps(scene, start, goal) : undefined) ?? cheapest;
  const [first, ...rest] = way.obstructions;
  return {
    ok: false,
    ...first,
    fixes: bestFirst(scene, way.obstructions),
    way: [...way.stops.map((stop) => stop.point), goal.position],
    following: rest.length,
  };
}

function offMesh(scene: NavScene, point: Vec3, which: string): Finding {
  const finding = probeSpot(scene, point);
  return { ...finding, ok: false, message: `the ${which} spot is off the mesh (${finding.message})` };
}

function isBeyondSettings({ fixes }: Obstruction): boolean {
  return fixes.every((fix) => fix.type === 'add');
}

function yieldsToClimb({ fixes }: Obstruction): boolean {
  return fixes.some((fix) => fix.type === 'agent' && fix.set.climb !== undefined);
}

/** The prices of many steps add up to more than one great ledge, yet a single setting mends them all. */
function wayBySteps(scene: NavScene, start: MeshPoint, goal: MeshPoint): Way | undefined {
  const stops = wayOverGround(scene, start, goal, highestSlightStep(scene.mesh.agent));
  if (!stops) return undefined;
  const obstructions = obstructionsOn(scene, stops);
  return obstructions.every(yieldsToClimb) ? { stops, obstructions } : undefined;
}

/** A great change to the agent comes last, unless it is the climb and saves a link at each of several steps. */
function bestFirst({ mesh }: NavScene, [first, ...rest]: readonly Obstruction[]): Fix[] {
  if (yieldsToClimb(first) && rest.some(yieldsToClimb)) return first.fixes;
  const drastic = first.fixes.filter((fix) => isDrastic(fix, mesh.agent));
  return [...first.fixes.filter((fix) => !drastic.includes(fix)), ...drastic];
}

/** A way that only blockers close or, failing that, one that takes links backwards. The designer built either. */
function wayOverMesh(map: MeshMap, start: MeshPoint, goal: MeshPoint): Stop[] | undefined {
  const onlyBlocked = map.openRegions.leads(start.polygon, goal.polygon);
  if (!onlyBlocked && !map.hops.some((hop) => hop.isWrongWay)) return undefined;
  const tollOf = ({ arrives, hop }: Move, from: MeshPoint): number => {
    if (hop?.isWrongWay) return onlyBlocked ? Infinity : TOLL_M;
    return map.closed[arrives.polygon] && !map.closed[from.polygon] ? TOLL_M : 0;
  };
  const walk = walkMesh(start, goal, { movesFrom: (place) => map.movesFrom(place), tollOf });
  const places = walk?.moves.flatMap(({ arrives, hop }) => (hop ? [hop.from, arrives] : [arrives]));
  return (
    places && [start, ...places].map(({ polygon, position }) => ({ on: 'mesh', polygon, point: position }))
  );
}

function wayOverGround(
  scene: NavScene,
  start: MeshPoint,
  goal: MeshPoint,
  highestStep?: number,
): Stop[] | undefined {
  const map = meshMapOf(scene);
  const { areas, ofPolygon } = map.openRegions;
  // The search looks along every border of the region that it starts in, so it starts in the smaller.
  const isBackward = areas[ofPolygon[goal.polygon]] < areas[ofPolygon[start.polygon]];
  const [origin, target] = isBackward ? [goal, start] : [start, goal];
  const search = new WaySearch(scene, origin, target, highestStep);
  const stops = search.run(isBackward);
  const last = stops?.at(-1);
  if (!stops || last?.on !== 'mesh') return undefined;
  const arrival = { polygon: last.polygon, position: last.point };
  if (isBackward) return [...(wayOverMesh(map, start, arrival) ?? []), ...stops.reverse()];
  return [...stops, ...(wayOverMesh(map, arrival, goal) ?? [])];
}

/** Never empty for a way that cannot be walked. */
function obstructionsOn(scene: NavScene, stops: readonly Stop[]): Obstruction[] {
  const map = meshMapOf(scene);
  const places = stops.flatMap((stop, index) =>
    stop.on === 'mesh' ? { polygon: stop.polygon, position: stop.point, index } : [],
  );
  const found: Obstruction[] = [];
  for (let at = 0; at < places.length - 1; at++) {
    // What can be walked round is no obstruction, so go on from the last place that this one leads to.
    const here = places[at].polygon;
    at = Math.max(
      at,
      places.findLastIndex(({ polygon }) => map.regions.leads(here, polygon)),
    );
    const [exit, entry] = [places[at], places.at(at + 1)];
    if (!entry) break;
    const between = stops.slice(exit.index + 1, entry.index);
    if (between.length > 0) found.push(...examine(scene, { exit, entry, stops: between }));
    else found.push(...wrongWayBetween(map, exit, entry));
    if (map.closed[entry.polygon]) found.push(blocked(scene, entry));
  }
  // The ground under one blocker is several polygons.
  return runsOf(found, (obstruction) => obstruction.object ?? obstruction).map(([first]) => first);
}

function wrongWayBetween(map: MeshMap, exit: MeshPoint, entry: MeshPoint): Obstruction[] {
  const moves = map.movesFrom(exit).filter(({ arrives }) => arrives.polygon === entry.polygon);
  const hop = moves.at(0)?.hop;
  return hop && moves.every((move) => move.hop?.isWrongWay) ? [wrongWay(hop)] : [];
}

function examine(scene: NavScene, crossing: Crossing): Obstruction[] {
  const obstructions = isHandBuilt(scene) ? [openSeam(crossing)] : examineCrossing(scene, crossing);
  const [first, ...rest] = obstructions;
  return [{ ...first, fixes: [...first.fixes, ...bridgingFixes(scene, crossing, obstructions)] }, ...rest];
}

function openSeam({ exit, entry }: Crossing): Obstruction {
  const measure = widthLine(exit.position, entry.position);
  const message = "this agent's mesh is built by hand, and its faces are not joined here";
  return { cause: 'no-floor', detail: 'open-seam', message, position: middleOf(measure), fixes: [] };
}

/** The search runs straight in only eight headings, so it can miss a small island that is far off. */
function farApart(scene: NavScene, start: MeshPoint, goal: MeshPoint): Finding {
  const map = meshMapOf(scene);
  const [exit, entry] = nearestBorders(map, start, goal);
  const [from, to] = [exit, entry].map((end) => tidy(map.inset(end, scene.mesh.grid.cellSize).position));
  const measure = {
    from: exit.position,
    to: entry.position,
    caption: measured(distance(exit.position, entry.position)),
  };
  return {
    ok: false,
    cause: 'no-floor',
    message: `no ground comes close to joining the two, whose meshes are ${measure.caption} apart`,
    position: middleOf(measure),
    measure,
    way: [start.position, exit.position, entry.position, goal.position],
    fixes: [
      addFix(scene, linkLabel('teleport', from, to), { kind: 'link', from, to, traversal: 'teleport' }),
    ],
  };
}

/** Each side in turn moves to its region's border point that is nearest to the other. */
function nearestBorders(map: MeshMap, start: MeshPoint, goal: MeshPoint): [MeshPoint, MeshPoint] {
  const { ofPolygon } = map.regions;
  const nearest = (side: MeshPoint, { position: other }: MeshPoint): MeshPoint =>
    [...ofPolygon.keys()]
      .filter((polygon) => ofPolygon[polygon] === ofPolygon[side.polygon])
      .flatMap((polygon) => map.bordersOf(polygon))
      .map(({ polygon, from, to }) => ({ polygon, position: nearestOnSegment(from, to, other) }))
      .reduce(
        (best, place) => (distance(place.position, other) < distance(best.position, other) ? place : best),
        side,
      );
  const entry = nearest(goal, nearest(start, goal));
  return [nearest(start, entry), entry];
}
