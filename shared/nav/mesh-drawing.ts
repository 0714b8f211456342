import { nearestAlong, segmentDistanceSquared } from '../geometry/plan.ts';
import { closedPolygons, type NavMesh } from './nav-mesh.ts';
import { openingsOf } from './polygon-sides.ts';

/** A mesh as arrays that a renderer can upload as they are. */
export interface MeshDrawing {
  /** Detail triangles, not indexed: nine floats each. */
  readonly positions: Float32Array;
  /** The polygon of each triangle. */
  readonly trianglePolygons: Uint32Array;
  /** Where walking ends, at a wall or at a standing blocker: six floats a segment. */
  readonly borderEdges: Float32Array;
  /** Between polygons, once each: six floats a segment. */
  readonly innerEdges: Float32Array;
  /** 1 for each polygon under a standing blocker. */
  readonly closed: Uint8Array;
}

/** A vertex on a polygon's edge, and how far along the edge it is. */
interface EdgePoint {
  readonly along: number;
  readonly vertex: number;
}

export function drawMesh(mesh: NavMesh): MeshDrawing {
  const { vertices, detailStarts, detailTriangles } = mesh;
  const positions = new Float32Array(3 * detailTriangles.length);
  for (let index = 0; index < detailTriangles.length; index++) {
    for (let axis = 0; axis < 3; axis++)
      positions[3 * index + axis] = vertices[3 * detailTriangles[index] + axis];
  }

  const closed = closedPolygons(mesh);
  const trianglePolygons = new Uint32Array(detailTriangles.length / 3);
  const outline = new Outline(mesh, closed);
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    trianglePolygons.fill(polygon, detailStarts[polygon], detailStarts[polygon + 1]);
    outline.addPolygon(polygon);
  }
  return {
    positions,
    trianglePolygons,
    borderEdges: new Float32Array(outline.border),
    innerEdges: new Float32Array(outline.inner),
    closed,
  };
}

class Outline {
  readonly border: number[] = [];
  readonly inner: number[] = [];
  private readonly mesh: NavMesh;
  private readonly closed: Uint8Array;

  constructor(mesh: NavMesh, closed: Uint8Array) {
    this.mesh = mesh;
    this.closed = closed;
  }

  addPolygon(polygon: number): void {
    const { cornerStarts, corners } = this.mesh;
    const first = cornerStarts[polygon];
    const count = cornerStarts[polygon + 1] - first;
    const detailVertices = this.detailOnlyVertices(polygon);
    for (let edge = 0; edge < count; edge++) {
      const profile = this.profile(
        corners[first + edge],
        corners[first + ((edge + 1) % count)],
        detailVertices,
      );
      this.addEdge(polygon, edge, profile);
    }
  }

  private detailOnlyVertices(polygon: number): number[] {
    const { cornerStarts, corners, detailStarts, detailTriangles } = this.mesh;
    const found: number[] = [];
    const cornerCount = cornerStarts[polygon + 1] - cornerStarts[polygon];
    if (detailStarts[polygon + 1] - detailStarts[polygon] <= cornerCount - 2) return found;
    const own = corners.subarray(cornerStarts[polygon], cornerStarts[polygon + 1]);
    for (let index = 3 * detailStarts[polygon]; index < 3 * detailStarts[polygon + 1]; index++) {
      const vertex = detailTriangles[index];
      if (!own.includes(vertex) && !found.includes(vertex)) found.push(vertex);
    }
    return found;
  }

  /** The edge's two ends with the detail vertices that lie between them, in order. */
  private profile(from: number, to: number, detailVertices: readonly number[]): EdgePoint[] {
    const { vertices, grid } = this.mesh;
    const tolerance = grid.cellSize / 8;
    const points = [{ along: 0, vertex: from }];
    for (const vertex of detailVertices) {
      const distanceSquared = segmentDistanceSquared(
        vertices[3 * from],
        vertices[3 * from + 2],
        vertices[3 * to],
        vertices[3 * to + 2],
        vertices[3 * vertex],
        vertices[3 * vertex + 2],
      );
      if (distanceSquared < tolerance * tolerance)
        points.push({ along: this.along(from, to, vertex), vertex });
    }
    if (points.length > 2) points.sort((a, b) => a.along - b.along);
    points.push({ along: 1, vertex: to });
    return points;
  }

  private along(from: number, to: number, vertex: number): number {
    const { vertices } = this.mesh;
    return nearestAlong(
      vertices[3 * from],
      vertices[3 * from + 2],
      vertices[3 * to],
      vertices[3 * to + 2],
      vertices[3 * vertex],
      vertices[3 * vertex + 2],
    );
  }

  private addEdge(polygon: number, edge: number, profile: readonly EdgePoint[]): void {
    let drawnTo = 0;
    for (const { from: start, to: end, portal } of openingsOf(this.mesh, polygon, edge)) {
      const neighbour = this.mesh.portalTargets[portal];
      this.addStretch(this.border, profile, drawnTo, start);
      const lines = this.closed[polygon] === this.closed[neighbour] ? this.inner : this.border;
      if (polygon < neighbour) this.addStretch(lines, profile, start, end);
      drawnTo = Math.max(drawnTo, end);
    }
    this.addStretch(this.border, profile, drawnTo, 1);
  }

  private addStretch(lines: number[], profile: readonly EdgePoint[], start: number, end: number): void {
    for (let index = 1; index < profile.length; index++) {
      const before = profile[index - 1];
      const after = profile[index];
      const from = Math.max(start, before.along);
      const to = Math.min(end, after.along);
      if (from >= to) continue;
      this.addPoint(lines, before, after, from);
      this.addPoint(lines, before, after, to);
    }
  }

  private addPoint(lines: number[], before: EdgePoint, after: EdgePoint, along: number): void {
    const { vertices } = this.mesh;
    const share = (along - before.along) / (after.along - before.along);
    for (let axis = 0; axis < 3; axis++) {
      const start = vertices[3 * before.vertex + axis];
      lines.push(start + (vertices[3 * after.vertex + axis] - start) * share);
    }
  }
}
