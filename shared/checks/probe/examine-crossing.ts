// Turns a crossing into what obstructs it. The columns say where to look; the triangles give the figures.
import { planDistance } from '../../geometry/convex.ts';
import { atHeight } from '../../geometry/outline.ts';
import { distance, lerp, type Vec3 } from '../../geometry/vec3.ts';
import { UNSEEN_M } from '../figures.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import { type Contact, SAME_SURFACE_M, type Surroundings, surroundingsOf } from '../scene/surroundings.ts';
import { isTooNarrow, type Passage, passageAt } from './clearance.ts';
import { extentOf, lostToCells, lostToRounding, type Upward } from './coarse-cells.ts';
import type { Ground } from './columns.ts';
import { type Crossing, runsOf } from './crossing.ts';
import { examineLeap } from './examine-leap.ts';
import type { Obstruction } from './finding.ts';
import { groundFieldOf, LEAST_ROOM_SHARE } from './ground-field.ts';
import { inclinesOf, profileOf, reliefAround } from './ground-profile.ts';
import * as named from './obstructions.ts';
import { WayCosts } from './way-costs.ts';
import { nearestStop, type Stop } from './stops.ts';

type GroundStop = Extract<Stop, { on: 'ground' }>;

/** Widths are slow to measure, so only the places that the columns show to be narrowest are. */
const MOST_WIDTHS_MEASURED = 14;
/** A steeper face is the front of a step. */
const STEEPEST_SLOPE = 80;
/** Something to get over that is taller than this share of the agent is a wall, not a step. */
const LOWEST_WALL = 0.5;

/** In the order in which they are met. Never empty. */
export function examineCrossing(scene: NavScene, crossing: Crossing): Obstruction[] {
  const stops = withWallsFilled(crossing.stops, scene.mesh.agent.height);
  const found = runsOf(stops, (stop) => stop.on === 'ground').flatMap((run) => {
    if (run[0].on === 'ground') return examineGround(scene, groundsOf(run));
    if (run[0].on === 'slab') return [named.slab(run[0].point, run[0].top)];
    const first = stops.indexOf(run[0]);
    return [examineLeap(scene, stops[first - 1].point, run, stops[first + run.length].point)];
  });
  // The top of a wall is narrow too, which is beside the point. Width matters once a setting gets past the rest.
  const adjusted = withAgentFixed(scene, found);
  const passage = adjusted && narrowestPassage(scene, surroundingsOf(adjusted), stops);
  if (passage && isTooNarrow(passage, scene.mesh.agent)) found.push(named.narrowPassage(scene, passage));
  if (found.length === 0) return [examineFit(scene, stops, passage)];
  const placeOf = ({ position }: Obstruction): number => nearestStop(stops, position);
  return found.sort((a, b) => placeOf(a) - placeOf(b));
}

/** Leaves out a short stretch of ground between two walls: it is the floor running on inside one. */
function withWallsFilled(stops: readonly Stop[], thickest: number): Stop[] {
  const runs = runsOf(stops, (stop) => stop.on === 'wall');
  return runs.flatMap((run, index) => {
    const isBetweenWalls = run[0].on !== 'wall' && index > 0 && index < runs.length - 1;
    return isBetweenWalls && distance(run[0].point, runs[index + 1][0].point) < thickest ? [] : run;
  });
}

function groundsOf(stops: readonly Stop[]): Ground[] {
  return stops.flatMap((stop) => (stop.on === 'ground' ? stop.ground : []));
}

function examineGround(scene: NavScene, grounds: readonly Ground[]): Obstruction[] {
  const surroundings = surroundingsOf(scene);
  const profile = profileOf(surroundings, grounds);
  const found = examineInclines(scene, profile, grounds);

  const exclusions = profile.map(({ point }) => ({ point, exclusion: surroundings.exclusionAt(point) }));
  for (const [{ point, exclusion }] of runsOf(exclusions, (sample) => sample.exclusion)) {
    if (exclusion) found.push(named.excluded(scene, exclusion, point));
  }
  const offMesh = grounds.filter((ground) => !ground.onMesh);
  for (const [{ footing, point }] of runsOf(offMesh, (ground) => ground.footing)) {
    if (footing === 'blocking' || footing === 'facing-down') found.push(named.unusableFace(footing, point));
  }
  const isLow = (room: Upward): boolean => extentOf(room) < surroundings.agent.height - UNSEEN_M;
  for (const run of runsOf(headroomsAlong(surroundings, profile, grounds), isLow)) {
    const { foot, top } = lowestOf(run);
    if (isLow(run[0])) found.push(named.lowCeiling(scene, foot, top));
  }
  return found;
}

function examineInclines(
  scene: NavScene,
  profile: readonly Contact[],
  grounds: readonly Ground[],
): Obstruction[] {
  const { agent, grid } = scene.mesh;
  const found: Obstruction[] = [];
  for (const { from, to, slope } of inclinesOf(surroundingsOf(scene), profile)) {
    const rise = to[1] - from[1];
    const isHigh = Math.abs(rise) > agent.climb + UNSEEN_M;
    const isLong = planDistance(from, to) > (isHigh ? 1 : 2) * grid.cellSize;
    if (isLong && slope > 0 && slope < STEEPEST_SLOPE) found.push(named.steepSlope(scene, slope, from, to));
    else if (isHigh)
      found.push(named.highStep(scene, from, to, reliefAround(profile, from, 2 * grid.cellSize)));
  }
  const start = grounds[0];
  const peak = grounds.reduce((highest, ground) => (ground.top > highest.top ? ground : highest));
  const overEnds = peak.top - Math.max(start.top, grounds[grounds.length - 1].top);
  const onlySteps = found.every(({ cause }) => cause === 'step-too-high');
  // A fence with no thickness has no top for the profile to find.
  const isWall = overEnds > (found.length === 0 ? agent.climb + grid.cellSize : LOWEST_WALL * agent.height);
  const isSheer = grounds.some(
    (ground, index) => index > 0 && ground.top - grounds[index - 1].top > overEnds / 2,
  );
  if (!onlySteps || !isWall || !isSheer) return found;
  const foot = found.at(0)?.position ?? atHeight(peak.point, start.top);
  return [named.wall(named.heightLine(foot, peak.top), 'high')];
}

/** Where the columns show no ceiling near, it is not looked for. */
function headroomsAlong(
  surroundings: Surroundings,
  profile: readonly Contact[],
  grounds: readonly Ground[],
): Upward[] {
  const within = 1.5 * surroundings.agent.height;
  if (grounds.every(({ top, ceiling }) => ceiling - top > within)) return [];
  const { climb, height } = surroundings.agent;
  const stepOver = Math.min(climb, 0.9 * LEAST_ROOM_SHARE * height);
  return profile.map(({ point: [x, y, z] }) => {
    // A thin upright panel, such as a lintel, hangs between samples unless they have some width.
    const column = { x, z, radius: within / 200, bottom: y + stepOver + SAME_SURFACE_M, top: y + within };
    const top = surroundings.solids.lowestWithin(column);
    // What reaches all the way down is the front of a step.
    return { foot: [x, y, z], top: top > column.bottom + 1e-6 ? top : Infinity };
  });
}

function lowestOf(rooms: readonly Upward[]): Upward {
  return rooms.reduce((lowest, room) => (extentOf(room) < extentOf(lowest) - 1e-4 ? room : lowest));
}

/** Undefined if something on the way is beyond any setting. */
function withAgentFixed(scene: NavScene, found: readonly Obstruction[]): NavScene | undefined {
  const rises = found.filter(({ cause }) => cause !== 'ceiling-too-low');
  if (rises.length === 0) return scene;
  let { agent } = scene.mesh;
  for (const { fixes } of rises) {
    const set = fixes.find((fix) => fix.type === 'agent')?.set;
    if (!set) return undefined;
    agent = {
      ...agent,
      climb: Math.max(agent.climb, set.climb ?? 0),
      slope: Math.max(agent.slope, set.slope ?? 0),
    };
  }
  return { ...scene, mesh: { ...scene.mesh, agent } };
}

function narrowestPassage(
  scene: NavScene,
  surroundings: Surroundings,
  stops: readonly Stop[],
): Passage | undefined {
  const { agent, grid } = scene.mesh;
  const field = groundFieldOf(scene);
  const costs = new WayCosts(field, agent);
  const widthOf = ({ column, ground }: GroundStop): number => costs.widthAt(column, ground);
  // Under a low ceiling there is no width at all.
  const suspects = stops
    .filter((stop) => stop.on === 'ground')
    .filter(({ ground }) => ground.ceiling - ground.top >= agent.height - grid.cellHeight)
    .filter(({ point }) => surroundings.isFloor(point))
    .sort((a, b) => widthOf(a) - widthOf(b));
  let narrowest: Passage | undefined;
  for (const { point } of suspects.slice(0, MOST_WIDTHS_MEASURED)) {
    const passage = passageAt(surroundings, point, 2 * agent.radius + 5 * grid.cellSize);
    if (passage && passage.width < (narrowest?.width ?? Infinity)) narrowest = passage;
  }
  return narrowest;
}

/** The agent fits all the way, so the cells are to blame. */
function examineFit(scene: NavScene, stops: readonly Stop[], passage: Passage | undefined): Obstruction {
  const surroundings = surroundingsOf(scene);
  const grounds = groundsOf(stops);
  const profile = profileOf(surroundings, grounds);
  const headrooms = headroomsAlong(surroundings, profile, grounds);
  const steps = inclinesOf(surroundings, profile).map(({ from, to }): Upward => {
    return from[1] < to[1] ? { foot: from, top: to[1] } : { foot: to, top: from[1] };
  });
  const steepest = steepestStride(grounds, 2 * scene.mesh.grid.cellSize);
  const middle = stops[stops.length >> 1].point;
  const spots = {
    position: steepest?.position ?? middle,
    passage,
    headroom: headrooms.length > 0 ? lowestOf(headrooms) : undefined,
    step: steps.sort((a, b) => extentOf(b) - extentOf(a)).at(0),
    slope: steepest?.slope,
  };
  return lostToRounding(scene, spots) ?? lostToCells(scene, middle);
}

/** The steepest rise over `span` metres, be it a ramp or a flight of stairs. */
function steepestStride(
  grounds: readonly Ground[],
  span: number,
): { slope: number; position: Vec3 } | undefined {
  const strides = grounds.flatMap(({ point }, index) => {
    const end = grounds.slice(index).find((ground) => planDistance(point, ground.point) >= span)?.point;
    if (!end) return [];
    const slope = (Math.atan2(Math.abs(end[1] - point[1]), planDistance(point, end)) * 180) / Math.PI;
    return [{ slope, position: lerp(point, end, 0.5) }];
  });
  return strides.sort((a, b) => b.slope - a.slope).at(0);
}
