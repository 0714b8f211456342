import { memoize } from '../base/memoize.ts';
import { planDistance } from '../geometry/convex.ts';
import { segmentDistanceSquared } from '../geometry/plan.ts';
import type { Random } from '../geometry/random.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from './nav-mesh.ts';
import type { MeshPoint } from './polygon-locator.ts';
import { randomPointIn } from './random-point.ts';
import { surfaceHeight } from './surface-height.ts';
import { SurfaceProbe } from './surface-probe.ts';

/** A mesh, and which of it is open just now. A `Pathfinder` is one. */
export interface OpenGround {
  readonly mesh: NavMesh;
  nearestPoint(point: Vec3): MeshPoint | undefined;
  /** 1 for each polygon that is closed. */
  readonly closed: Uint8Array;
  canReach(fromPolygon: number, toPolygon: number): boolean;
}

export interface MeshRay extends MeshPoint {
  /** Whether a wall stopped it. `position` is where it ended, on the ground. */
  readonly hit: boolean;
  /** How far it got, from 0 to 1. */
  readonly share: number;
  /** After a hit: the wall's unit normal, which is level and points to the open side. */
  readonly normal?: Vec3;
}

/** Metres to either side that a point may be from the mesh and still count as over it. */
const OVER = 1e-3;

/**
 * What a game asks of the ground, besides paths. Closed ground counts as a wall. A start is snapped to the nearest
 * open ground within one agent height, and where there is none the answer is undefined.
 */
export class MeshQueries {
  /** The same moves on bare numbers, for a caller that keeps its polygon and must not allocate. */
  readonly probe: SurfaceProbe;
  private readonly ground: OpenGround;

  constructor(ground: OpenGround) {
    this.ground = ground;
    this.probe = new SurfaceProbe(ground.mesh, (polygon) => ground.closed[polygon] === 0);
  }

  /** Walks straight toward `to` as seen from above, until a wall stops it. The height of `to` does not count. */
  raycast(from: Vec3, to: Vec3): MeshRay | undefined {
    const { probe } = this;
    const start = this.startOf(from, to);
    if (!start) return undefined;
    const hit = !probe.cast(start.polygon, start.position[0], start.position[2], to[0], to[2]);
    const ray = { ...this.probedPoint(), hit, share: probe.share };
    return hit ? { ...ray, normal: [probe.normalX, 0, probe.normalZ] } : ray;
  }

  /** Where a short step toward `to` ends, sliding along any wall in its way. */
  moveAlongSurface(from: Vec3, to: Vec3): MeshPoint | undefined {
    const start = this.startOf(from, to);
    if (!start) return undefined;
    this.probe.slide(start.polygon, start.position[0], start.position[2], to[0], to[2]);
    return this.probedPoint();
  }

  /** The height of the open ground straight under or over a point, on the storey nearest to it. */
  heightAt(point: Vec3): number | undefined {
    // On steps the nearest ground can be a little to one side.
    const under = this.moveAlongSurface(point, point)?.position;
    return under && planDistance(under, point) <= OVER ? under[1] : undefined;
  }

  /**
   * A point that a path leads to from `from`. Equal areas are equally likely. With a radius, which is seen from
   * above, it is one that can be walked to without going through a polygon that lies outside that circle.
   */
  randomPoint(from: Vec3, random: Random, radius = Infinity): MeshPoint | undefined {
    const { ground } = this;
    const start = ground.nearestPoint(from);
    if (!start) return undefined;
    const polygons =
      radius < Infinity
        ? this.polygonsAround(start, radius)
        : [...ground.mesh.zones.keys()].filter((polygon) => ground.canReach(start.polygon, polygon));
    return randomPointIn(ground.mesh, polygons, random, start.position, radius) ?? start;
  }

  private startOf(from: Vec3, to: Vec3): MeshPoint | undefined {
    return Number.isFinite(to[0] + to[2]) ? this.ground.nearestPoint(from) : undefined;
  }

  private probedPoint(): MeshPoint {
    const { x, z, polygon } = this.probe;
    return { position: [x, surfaceHeight(this.ground.mesh, polygon, x, z), z], polygon };
  }

  private polygonsAround({ polygon: start, position: [x, , z] }: MeshPoint, radius: number): number[] {
    const { vertices, portalStarts, portalEnds, portalTargets } = this.ground.mesh;
    const reached = new Set([start]);
    for (const polygon of reached) {
      for (let portal = portalStarts[polygon]; portal < portalStarts[polygon + 1]; portal++) {
        const a = 3 * portalEnds[2 * portal];
        const b = 3 * portalEnds[2 * portal + 1];
        const away = segmentDistanceSquared(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], x, z);
        const target = portalTargets[portal];
        if (away <= radius * radius && this.ground.closed[target] === 0) reached.add(target);
      }
    }
    return [...reached];
  }
}

/** Made once for each ground. */
export const queriesOn = memoize((ground: OpenGround) => new MeshQueries(ground));
