import { isFor } from '../../bake/nav-edits.ts';
import { planDistance } from '../../geometry/convex.ts';
import { atHeight } from '../../geometry/outline.ts';
import { upnessOf } from '../../geometry/soup-index.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { measured, tidy, UNSEEN_M } from '../figures.ts';
import { meshMapOf } from '../scene/mesh-map.ts';
import { isHandBuilt, type NavScene } from '../scene/nav-scene.ts';
import {
  type Contact,
  SAME_SURFACE_M,
  slopeOf,
  type Surroundings,
  surroundingsOf,
} from '../scene/surroundings.ts';
import { addFix } from './add-fix.ts';
import { isTooNarrow, type Limit, limitsAround, passageAt } from './clearance.ts';
import { lostToCells, lostToRounding } from './coarse-cells.ts';
import type { Finding, Obstruction } from './finding.ts';
import * as named from './obstructions.ts';

/** A point this near a face was picked on it. */
const ON_FACE_M = 0.02;
/** Cells by which the outline of a mesh can fall short of where the agent fits. */
const OUTLINE_CELLS = 3;

/** Whether the agent can stand at a point, or on the ground just under it, and if not, why. */
export function probeSpot(scene: NavScene, point: Vec3): Finding {
  if (!point.every(Number.isFinite))
    return { ok: false, cause: 'no-floor', message: 'this is not a place', fixes: [] };
  const { agent, grid } = scene.mesh;
  const map = meshMapOf(scene);
  const surroundings = surroundingsOf(scene);
  const slack = Math.max(agent.climb, 2 * grid.cellHeight);
  const surface = surfaceFor(surroundings, point);
  const onMesh = map.underfoot(point, slack) ?? (surface && map.underfoot(surface.point, slack));
  if (!onMesh) return { ok: false, ...explain(scene, point, surface) };
  if (map.closed[onMesh.polygon]) return { ok: false, ...named.blocked(scene, onMesh) };
  return { ok: true, message: 'walkable', position: onMesh.position, fixes: [] };
}

/** The surface that a point lies on, hovers over or has sunk into. */
function surfaceFor(surroundings: Surroundings, point: Vec3): Contact | undefined {
  const { climb, height } = surroundings.agent;
  return surroundings.surfaceAt(point, ON_FACE_M, ON_FACE_M) ?? surroundings.surfaceAt(point, climb, height);
}

function explain(scene: NavScene, point: Vec3, surface: Contact | undefined): Obstruction {
  const surroundings = surroundingsOf(scene);
  const exclusion = surroundings.exclusionAt(surface?.point ?? point);
  if (exclusion) return named.excluded(scene, exclusion, surface?.point ?? point);
  if (isHandBuilt(scene)) {
    const message = "this agent's mesh is built by hand, and has no face here";
    return { cause: 'no-floor', message, position: point, fixes: [] };
  }
  const [x, y, z] = point;
  const isAloft = !surface || y - surface.point[1] > surroundings.agent.climb;
  const touched = surroundings.solids.nearestWithin({
    x,
    z,
    radius: ON_FACE_M,
    bottom: y - ON_FACE_M,
    top: y + ON_FACE_M,
  });
  const face = isAloft ? (touched ?? surface) : surface;
  if (!face) return nothingUnder(surroundings, point);

  const footing = surroundings.footingOf(face);
  if (footing === 'steep') return named.steepSlope(scene, slopeOf(face), face.point, face.point);
  if (footing !== 'floor') return named.unusableFace(footing, face.point);
  return explainAbove(scene, face.point) ?? explainBeside(scene, face);
}

function nothingUnder(surroundings: Surroundings, point: Vec3): Obstruction {
  const below = surroundings.surfaceAt(point, 0, Infinity);
  if (!below)
    return { cause: 'no-floor', message: 'there is no floor under this point', position: point, fixes: [] };
  const measure = named.heightLine(below.point, point[1]);
  return {
    cause: 'no-floor',
    message: `the floor is ${measure.caption} below`,
    position: point,
    measure,
    fixes: [],
  };
}

function explainAbove(scene: NavScene, floor: Vec3): Obstruction | undefined {
  const surroundings = surroundingsOf(scene);
  const ceiling = surroundings.ceilingOver(floor, Infinity);
  if (!ceiling) return undefined;
  if (isInside(surroundings, floor, ceiling)) {
    const measure = named.heightLine(floor, ceiling.point[1]);
    const message = `inside a solid, ${measure.caption} under its top`;
    return { cause: 'blocked', detail: 'inside-solid', message, position: floor, measure, fixes: [] };
  }
  const isLow = ceiling.point[1] - floor[1] < surroundings.agent.height - UNSEEN_M;
  return isLow ? named.lowCeiling(scene, floor, ceiling.point[1]) : undefined;
}

/** What is over the point is the back of a top, and the same solid has more bases than tops below the point. */
function isInside(surroundings: Surroundings, [x, y, z]: Vec3, ceiling: Contact): boolean {
  const isTop = ({ soup, triangle }: Contact): boolean => upnessOf(soup, triangle) > 0;
  if (!isTop(ceiling)) return false;
  const below = surroundings.solids
    .crossings(x, z, -Infinity, y + SAME_SURFACE_M)
    .filter(({ soup }) => soup === ceiling.soup);
  return 2 * below.filter(isTop).length < below.length;
}

function explainBeside(scene: NavScene, face: Contact): Obstruction {
  const { agent, grid } = scene.mesh;
  const floor = face.point;
  const surroundings = surroundingsOf(scene);
  const fringe = (OUTLINE_CELLS + 1) * grid.cellSize;
  const limits = limitsAround(surroundings, floor, agent.radius + 2 * fringe);
  const passage = passageAt(surroundings, floor, 2 * agent.radius + fringe);
  if (passage && isTooNarrow(passage, agent)) return named.narrowPassage(scene, passage);
  const nearest = limits.at(0);
  const clearance = nearest ? planDistance(floor, nearest.point) : Infinity;
  if (nearest && clearance < agent.radius) return nearLimit(scene, floor, nearest);

  const ceiling = surroundings.ceilingOver(floor, 2 * agent.height);
  const headroom = ceiling && { foot: floor, top: ceiling.point[1] };
  const rounding = lostToRounding(scene, { position: floor, passage, headroom, slope: slopeOf(face) });
  if (rounding) return rounding;
  const mesh = meshMapOf(scene).openLocator.nearest(floor);
  const isAtOutline = mesh !== undefined && planDistance(mesh.position, floor) <= fringe;
  if (!isAtOutline) return explainIsland(scene, floor, clearance > agent.radius + fringe);
  if (!nearest) return lostToCells(scene, floor);
  const measure = named.widthLine(floor, nearest.point);
  const message = `${measure.caption} from ${nameOf(nearest)} is enough for this agent, but the mesh's outline is rounded to cells`;
  return {
    cause: 'cells-too-coarse',
    detail: `near-${nearest.type}`,
    message,
    position: floor,
    measure,
    fixes: [],
  };
}

function nearLimit({ mesh }: NavScene, floor: Vec3, limit: Limit): Obstruction {
  const measure = named.widthLine(floor, atHeight(limit.point, floor[1]));
  return {
    cause: 'gap-too-narrow',
    detail: `near-${limit.type}`,
    message: `${measure.caption} from ${nameOf(limit)}, this agent keeps ${measured(mesh.agent.radius)} away`,
    position: floor,
    measure,
    object: limit.exclusion?.edit.id,
    fixes: [],
  };
}

function nameOf({ type, exclusion }: Limit): string {
  return exclusion?.edit.id ?? (type === 'wall' ? 'a wall' : 'an edge');
}

/** The agent fits, and there is no mesh near: the whole piece of ground was dropped. */
function explainIsland(scene: NavScene, position: Vec3, isRoomy: boolean): Obstruction {
  const { input, mesh } = scene;
  const hasSeeds = input.seeds?.some((seed) => isFor(seed, mesh.agent.id));
  const fixes =
    hasSeeds && isRoomy
      ? [addFix(scene, 'Add a seed point here', { kind: 'seed', position: tidy(position) })]
      : [];
  if (hasSeeds) {
    const message = `no seed point reaches this ground${isRoomy ? ', so it is pruned' : ', or it is too small an island to keep'}`;
    return { cause: 'blocked', detail: 'pruned', message, position, fixes };
  }
  if (isRoomy) return lostToCells(scene, position);
  const message = 'this agent fits here, but the ground is too small an island to keep';
  return { cause: 'cells-too-coarse', detail: 'small-island', message, position, fixes };
}
