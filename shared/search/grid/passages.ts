// A doorway that an agent only just fits leaves a strip of navmesh that may hold no cell's centre. Wherever the mesh
// has a way that the cells lack, a passage is laid along it.
import { lengthAlong, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import { endsOf } from '../../nav/link-ends.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { NO_NODE, type NodeList } from '../../nav/nav-nodes.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { meshPointOf } from '../nodes/node-graph.ts';
import type { StraightWalker } from '../nodes/straight-walk.ts';
import type { Coverage } from './coverage.ts';
import { Detours } from './detours.ts';
import { beyondPortal, Trails } from './trails.ts';

/** The cells do well enough if their way is at most so many times as long, and so many cells more. */
const DETOUR_FACTOR = 1.5;
const DETOUR_CELLS = 2;
/** In cells. Near enough together that a line of painted cells catches a passage too. */
const NODE_SPACING = 0.7;

export interface GridDraft {
  readonly mesh: NavMesh;
  readonly grounds: Int32Array;
  readonly coverage: Coverage;
  readonly walker: StraightWalker;
  readonly nodes: NodeList;
  readonly cellCount: number;
  readonly neighbours: Int32Array;
}

export function addPassages(draft: GridDraft): void {
  const { mesh, nodes, grounds, coverage } = draft;
  const trails = new Trails(mesh, grounds, nodes);
  const detours = new Detours(nodes, grounds, draft.neighbours);
  const offer = (from: number, through: readonly MeshPoint[], to: number): void => {
    if (from === to) return;
    const line = pulledTight(draft, [meshPointOf(nodes, from), ...through, meshPointOf(nodes, to)]);
    const length = lengthAlong(line.map((point) => point.position));
    if (detours.hasWay(from, to, DETOUR_FACTOR * length + DETOUR_CELLS * coverage.cellSize)) return;
    const inner = innerPointsOf(draft, line);
    if (!inner) return;
    nodes.chain([from, ...inner.map((point) => nodes.add(point)), to]);
    detours.addPassage(from, to, length);
  };

  const endAt = (end: number): Vec3 => pointAt(mesh.vertices, mesh.portalEnds[end]);
  forEachGapInPolygon(draft, (from, to) => offer(from, [], to));
  for (const [portal, twin] of mesh.portalTwins.entries()) {
    // The trails of a portal far from the volumes are long, and lead to nothing.
    if (twin < portal || !coverage.mayTouch(endAt(2 * portal), endAt(2 * portal + 1))) continue;
    const near = trails.from(beyondPortal(mesh, twin));
    const far = trails.from(beyondPortal(mesh, portal));
    if (near && far) offer(near.node, [...near.points.reverse(), ...far.points], far.node);
  }
  addLinkEnds(draft, trails);
}

/** Pairs of cells that hold a polygon together: the nearest two of each row and the one before it. */
function forEachGapInPolygon(
  { nodes, cellCount, coverage }: GridDraft,
  visit: (a: number, b: number) => void,
): void {
  const { positions, polygons } = nodes;
  const xOf = (cell: number): number => positions[3 * cell];
  const nearestIn = (first: number, last: number, x: number): number =>
    Math.min(last, Math.max(first, first + Math.round((x - xOf(first)) / coverage.cellSize)));
  let previousFirst = NO_NODE;
  for (let first = 0, last = 0; first < cellCount; previousFirst = first, first = ++last) {
    while (last + 1 < cellCount && polygons[last + 1] === polygons[first]) {
      if (positions[3 * last + 5] !== positions[3 * first + 2]) break;
      last++;
    }
    if (previousFirst === NO_NODE || polygons[previousFirst] !== polygons[first]) continue;
    const above = nearestIn(previousFirst, first - 1, xOf(first));
    visit(above, nearestIn(first, last, xOf(above)));
  }
}

function addLinkEnds(draft: GridDraft, trails: Trails): void {
  const { mesh, nodes, coverage } = draft;
  for (const link of mesh.links) {
    const ends = endsOf(link).flatMap((end) => {
      const trail = coverage.holds(end.position) ? trails.from(end) : undefined;
      const inner =
        trail && innerPointsOf(draft, pulledTight(draft, [...trail.points, meshPointOf(nodes, trail.node)]));
      return inner ? { points: [end, ...inner], node: trail.node } : [];
    });
    if (ends.length < 2) {
      nodes.linkNodes.push(NO_NODE, NO_NODE);
      continue;
    }
    for (const { points, node } of ends) {
      const added = points.map((point) => nodes.add(point));
      nodes.chain([...added, node]);
      nodes.linkNodes.push(added[0]);
    }
  }
}

/** Leaves out each point that can be walked past without leaving the grounds of the line's ends. */
function pulledTight({ walker, grounds }: GridDraft, line: readonly MeshPoint[]): MeshPoint[] {
  const last = line[line.length - 1];
  const mayEnter = (polygon: number): boolean =>
    grounds[polygon] === grounds[line[0].polygon] || grounds[polygon] === grounds[last.polygon];
  if (walker.canWalk(line[0], last, mayEnter)) return [line[0], last];
  const kept = [line[0]];
  for (let index = 1; index < line.length - 1; index++) {
    if (!walker.canWalk(kept[kept.length - 1], line[index + 1], mayEnter)) kept.push(line[index]);
  }
  return [...kept, last];
}

/** Where a line's nodes go, between its ends. Undefined if it leaves the volumes. */
function innerPointsOf({ walker, coverage }: GridDraft, line: readonly MeshPoint[]): MeshPoint[] | undefined {
  const spacing = NODE_SPACING * coverage.cellSize;
  const points = line
    .slice(1)
    .flatMap((point, index) => [...walker.pointsBetween(line[index], point, spacing), point]);
  points.pop();
  return points.every((point) => coverage.holds(point.position)) ? points : undefined;
}
