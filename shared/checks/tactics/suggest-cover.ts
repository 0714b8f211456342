import { appendTo } from '../../base/append-to.ts';
import { wrapDegrees } from '../../geometry/angles.ts';
import { planDistance } from '../../geometry/convex.ts';
import { headingTo } from '../../geometry/outline.ts';
import { distance, lerp, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { Stage } from '../../sim/scenario.ts';
import { tidy } from '../figures.ts';
import type { Border, MeshMap } from '../scene/mesh-map.ts';
import { CoverExaminer, type RatedCover, type SuggestedCover } from './examine-cover.ts';
import { terrainOf } from './terrain.ts';

export type { SuggestedCover } from './examine-cover.ts';

export interface CoverOptions {
  /** The least metres between points along one low wall. */
  readonly spacing: number;
  /** Told how much of the mesh has been examined, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

type Placed = Pick<SuggestedCover, 'position' | 'rotation'> & Partial<SuggestedCover>;

export const DEFAULT_COVER_OPTIONS: CoverOptions = { spacing: 2 };

/** Metres between the places that are tried along a border. */
const STRIDE = 0.15;
/** Metres in from the border, so that rounding leaves a point on the mesh. */
const INSET = 0.05;
/** Points that face within so many degrees of each other are on one wall. */
const SAME_WALL = 50;

/** The mesh's own borders, and its edges toward the ground under a destructible or a gate. */
function edgesOf(map: MeshMap, polygon: number): Border[] {
  const { vertices, portalStarts, portalTargets, portalEnds } = map.mesh;
  const edges = map.bordersOf(polygon);
  for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
    if (!map.closed[portalTargets[portal]]) continue;
    const [from, to] = [0, 1].map((end) => pointAt(vertices, portalEnds[2 * portal + end]));
    const [x, , z] = headingTo(from, to);
    edges.push({ polygon, from, to, outward: [-z, 0, x] });
  }
  return edges;
}

/** Whether anyone could get to a polygon, if need be once blockers are gone. With nobody in the level, yes. */
function usefulGround(
  { scenario }: Stage,
  { openLocator, openRegions }: MeshMap,
): (polygon: number) => boolean {
  const starts = [...scenario.npcs, ...scenario.spawners, ...scenario.spawnPoints];
  const polygons = starts.flatMap(({ position }) => openLocator.nearest(position)?.polygon ?? []);
  const homes = [...new Map(polygons.map((polygon) => [openRegions.ofPolygon[polygon], polygon])).values()];
  return (polygon) => homes.length === 0 || homes.some((home) => openRegions.leads(home, polygon));
}

/** Keeps each candidate that crowds none before it. */
function thinned(
  candidates: readonly SuggestedCover[],
  present: readonly Placed[],
  spacing: number,
  room: number,
): SuggestedCover[] {
  const side = Math.max(spacing, room);
  const cells = new Map<string, Placed[]>();
  const keyOf = ([x, , z]: Vec3, across = 0, down = 0): string =>
    `${Math.floor(x / side) + across},${Math.floor(z / side) + down}`;
  const note = (point: Placed): void => appendTo(cells, keyOf(point.position), point);
  const crowds = (a: SuggestedCover, b: Placed): boolean => {
    const isOtherEnd = (a.peekLeft && b.peekLeft === false) || (a.peekRight && b.peekRight === false);
    const isTwin = !isOtherEnd && Math.abs(wrapDegrees(a.rotation - b.rotation)) < SAME_WALL;
    return distance(a.position, b.position) < (isTwin ? side : room);
  };
  const steps = [-1, 0, 1];
  present.forEach(note);
  return candidates.filter((cover) => {
    const near = steps.flatMap((across) =>
      steps.flatMap((down) => cells.get(keyOf(cover.position, across, down)) ?? []),
    );
    if (near.some((other) => crowds(cover, other))) return false;
    note(cover);
    return true;
  });
}

/**
 * Places to hide that can also be fought from: along low walls, and at the ends of high ones. None is behind
 * something that explodes, or beside cover that the level has already.
 */
export function suggestCover(
  stage: Stage,
  agent?: string,
  { spacing, onProgress } = DEFAULT_COVER_OPTIONS,
): SuggestedCover[] {
  const terrain = terrainOf(stage, agent);
  const { map } = terrain;
  const examiner = new CoverExaminer(terrain);
  const isUseful = usefulGround(stage, map);
  const explosives = new Set<string | undefined>(
    stage.scenario.destructibles.filter(({ blast }) => blast).map(({ id }) => id),
  );
  const found: RatedCover[] = [];
  for (let polygon = 0; polygon < map.mesh.polygonCount; polygon++) {
    onProgress?.(polygon / map.mesh.polygonCount);
    if (map.closed[polygon] || !isUseful(polygon)) continue;
    for (const { from, to, outward } of edgesOf(map, polygon)) {
      const count = Math.ceil(planDistance(from, to) / STRIDE);
      for (let index = 0; index < count; index++) {
        const { position } = map.inset({ polygon, position: lerp(from, to, (index + 0.5) / count) }, INSET);
        const rated = examiner.examine({ polygon, position: tidy(position) }, outward);
        if (rated && !explosives.has(rated.cover.object)) found.push(rated);
      }
    }
  }
  const best = found.sort((a, b) => b.breadth - a.breadth).map(({ cover }) => cover);
  return thinned(best, stage.markup.cover, spacing, 2 * terrain.agent.radius);
}
