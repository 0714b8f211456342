import { lerp, type Vec3 } from '#shared/geometry/vec3.ts';
import { type Edge, edgesOf } from '#shared/level/mesh-edit/edges.ts';
import type { EditMesh } from '#shared/level/mesh-edit/mesh.ts';
import { type Element, type MeshSelection, selectWhere } from '#shared/level/mesh-edit/selection.ts';
import { isInBox, type ScreenBox } from '../state/feedback.ts';
import type { Pointer } from '../tools/tool.ts';
import { metresPerPixel, projector, screenDistance, type ScreenPoint } from '../viewport/camera/lens.ts';
import { gapToSegment, MOST_CANDIDATES, shareAlong } from '../viewport/picking/objects.ts';
import { isBehindGeometry, sectionHeight } from '../viewport/picking/surfaces.ts';
import { hitTriangle } from './ray.ts';

const VERTEX_REACH_PX = 10;
const EDGE_REACH_PX = 7;

interface Candidate {
  readonly point: Vec3;
  /** Pixels from the cursor. */
  readonly gap: number;
}

export interface VertexHit extends Candidate {
  readonly vertex: number;
}

export interface EdgeHit extends Candidate {
  readonly edge: Edge;
  /** How far along it from `edge.from`, from 0 to 1. */
  readonly share: number;
}

/** Undefined for those that are behind the eye or cut away. */
function verticesOnScreen({ vertices }: EditMesh): (ScreenPoint | undefined)[] {
  const project = projector();
  const section = sectionHeight();
  return vertices.map((point) => (point[1] <= section ? project(point) : undefined));
}

/** The closest that is in view, else the closest that shows through a wall. */
function bestOf<Hit extends Candidate>(candidates: Hit[]): Hit | undefined {
  const closest = candidates.sort((a, b) => a.gap - b.gap).slice(0, MOST_CANDIDATES);
  return closest.find(({ point }) => !isBehindGeometry(point)) ?? closest.at(0);
}

export function pickVertex(
  mesh: EditMesh,
  at: ScreenPoint,
  isWanted: (vertex: number) => boolean = () => true,
): VertexHit | undefined {
  const candidates: VertexHit[] = [];
  for (const [vertex, onScreen] of verticesOnScreen(mesh).entries()) {
    const gap = onScreen ? screenDistance(at, onScreen) : Infinity;
    if (gap <= VERTEX_REACH_PX && isWanted(vertex))
      candidates.push({ vertex, gap, point: mesh.vertices[vertex] });
  }
  return bestOf(candidates);
}

export function pickEdge(mesh: EditMesh, at: ScreenPoint): EdgeHit | undefined {
  const onScreen = verticesOnScreen(mesh);
  const candidates: EdgeHit[] = [];
  for (const edge of edgesOf(mesh).byKey.values()) {
    const from = onScreen[edge.from];
    const to = onScreen[edge.to];
    if (!from || !to) continue;
    const gap = gapToSegment(at, from, to);
    if (gap > EDGE_REACH_PX) continue;
    const seen = shareAlong(at, from, to);
    // In perspective, the far half of an edge takes up less of the screen than the near half.
    const [start, end] = [mesh.vertices[edge.from], mesh.vertices[edge.to]];
    const weight = seen * metresPerPixel(start);
    const share = weight / (weight + (1 - seen) * metresPerPixel(end));
    candidates.push({ edge, gap, share, point: lerp(start, end, share) });
  }
  return bestOf(candidates);
}

/** The vertex index, edge key or triangle index under the pointer. */
export function pickElement(mesh: EditMesh, element: Element, pointer: Pointer): number | undefined {
  if (element === 'vertex') return pickVertex(mesh, pointer)?.vertex;
  return element === 'edge' ? pickEdge(mesh, pointer)?.edge.key : hitTriangle(mesh, pointer.ray)?.triangle;
}

/** What lies wholly inside the box, hidden or not. */
export function elementsInBox(mesh: EditMesh, element: Element, box: ScreenBox): MeshSelection {
  const onScreen = verticesOnScreen(mesh);
  return selectWhere(mesh, element, (vertex) => isInBox(onScreen[vertex], box));
}
