// A visibility graph that tests every pair of corners. It shares no code with the search that it checks.
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import type { NavLink, NavMesh } from '#shared/nav/nav-mesh.ts';
import type { MeshPoint } from '#shared/nav/polygon-locator.ts';

const TOUCH = 2e-5;

const gap = (a: Vec3, b: Vec3) => Math.sqrt((a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2);
const turn = (a: Vec3, b: Vec3, p: Vec3) => (b[2] - a[2]) * (p[0] - a[0]) - (b[0] - a[0]) * (p[2] - a[2]);

export function lengthFromAbove(points: readonly Vec3[]): number {
  return points.slice(1).reduce((sum, point, index) => sum + gap(points[index], point), 0);
}

function isOn(p: Vec3, a: Vec3, b: Vec3): boolean {
  const length = gap(a, b);
  if (gap(p, a) < TOUCH || gap(p, b) < TOUCH) return true;
  return Math.abs(turn(a, b, p)) < TOUCH * length && gap(p, a) < length && gap(p, b) < length;
}

function meet(a: Vec3, b: Vec3, c: Vec3, d: Vec3): boolean {
  if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
  return isOn(c, a, b) || isOn(d, a, b) || isOn(a, c, d) || isOn(b, c, d);
}

export class BruteForce {
  private readonly mesh: NavMesh;
  private readonly isOpen: boolean[];
  private readonly ends: Vec3[];
  private readonly nodes: MeshPoint[];
  private readonly steps: number[][];

  constructor(mesh: NavMesh, isOpen: (polygon: number) => boolean, links: readonly NavLink[]) {
    this.mesh = mesh;
    this.isOpen = Array.from({ length: mesh.polygonCount }, (_, polygon) => isOpen(polygon));
    this.ends = Array.from(mesh.portalEnds, (vertex) => pointAt(mesh.vertices, vertex));
    const usable = links.filter((link) => isOpen(link.fromPolygon) && isOpen(link.toPolygon));
    this.nodes = [
      ...usable.flatMap((link) => [
        { position: link.from, polygon: link.fromPolygon },
        { position: link.to, polygon: link.toPolygon },
      ]),
      ...this.corners(),
    ];
    this.steps = this.nodes.map((from) => this.nodes.map((to) => this.step(from, to)));
    for (const [index, { from, to, twoWay }] of usable.entries()) {
      const [a, b] = [2 * index, 2 * index + 1];
      this.steps[a][b] = Math.min(this.steps[a][b], distance(from, to));
      if (twoWay) this.steps[b][a] = Math.min(this.steps[b][a], distance(from, to));
    }
  }

  shortest(start: MeshPoint, goal: MeshPoint): number {
    const metres = this.nodes.map((node) => this.step(start, node));
    const pending = new Set(metres.keys());
    while (pending.size > 0) {
      const nearest = [...pending].reduce((a, b) => (metres[b] < metres[a] ? b : a));
      pending.delete(nearest);
      for (const node of pending)
        metres[node] = Math.min(metres[node], metres[nearest] + this.steps[nearest][node]);
    }
    return Math.min(
      this.step(start, goal),
      ...this.nodes.map((node, index) => metres[index] + this.step(node, goal)),
    );
  }

  private step(from: MeshPoint, to: MeshPoint): number {
    return this.along(from, to.position).has(to.polygon) ? gap(from.position, to.position) : Infinity;
  }

  /** The polygons that can be reached through portals which the line touches. */
  private along(from: MeshPoint, to: Vec3): Set<number> {
    const { portalStarts, portalTargets } = this.mesh;
    const reached = new Set([from.polygon]);
    for (const polygon of reached) {
      for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
        const next = portalTargets[portal];
        if (!this.isOpen[next] || reached.has(next)) continue;
        if (meet(from.position, to, this.ends[2 * portal], this.ends[2 * portal + 1])) reached.add(next);
      }
    }
    return reached;
  }

  private outline(polygon: number): Vec3[] {
    const { corners, cornerStarts, vertices } = this.mesh;
    return Array.from(corners.subarray(cornerStarts[polygon], cornerStarts[polygon + 1]), (vertex) =>
      pointAt(vertices, vertex),
    );
  }

  /** Vertices with more than half a turn of open ground round them, and less than a whole one. */
  private corners(): MeshPoint[] {
    const found = new Map<string, MeshPoint>();
    for (const polygon of this.isOpen.keys()) {
      for (const position of this.isOpen[polygon] ? this.outline(polygon) : []) {
        const fan = [...this.along({ position, polygon }, position)];
        const angle = fan.reduce((sum, member) => sum + this.angleAt(member, position), 0);
        if (angle > Math.PI + 1e-9 && Math.abs(angle - 2 * Math.PI) > 1e-9)
          found.set(`${position[0]} ${position[2]} ${Math.min(...fan)}`, { position, polygon });
      }
    }
    return [...found.values()];
  }

  private angleAt(polygon: number, point: Vec3): number {
    const outline = this.outline(polygon);
    const index = outline.findIndex((corner) => gap(corner, point) < TOUCH);
    if (index < 0) return Math.PI;
    const [after, before] = [outline[(index + 1) % outline.length], outline.at(index - 1) ?? point];
    const dot =
      (after[0] - point[0]) * (before[0] - point[0]) + (after[2] - point[2]) * (before[2] - point[2]);
    return (Math.atan2(turn(point, after, before), dot) + 2 * Math.PI) % (2 * Math.PI);
  }
}
