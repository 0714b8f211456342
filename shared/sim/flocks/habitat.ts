// A flock's box, and what is in it: open air, walls, and ground to land on.
import { clamp } from '../../base/values.ts';
import { cosDegrees, rotateByYaw, sinDegrees } from '../../geometry/angles.ts';
import { planDistance } from '../../geometry/convex.ts';
import type { Random } from '../../geometry/random.ts';
import { SoupIndex, upnessOf } from '../../geometry/soup-index.ts';
import { add, distance, lerp, type Vec3 } from '../../geometry/vec3.ts';
import type { World } from '../world.ts';
import type { FlockSpec } from './specs.ts';

/** Metres that a bird stands over the floor, so that a ray from it does not start in the floor. */
const FOOTING = 0.02;
/** Metres that the floor may be under the box, and that the mesh may be beside and over the floor. */
const SUNKEN = 0.1;
const BESIDE_MESH = 0.02;
const UNDER_MESH = 0.5;
const TRIES = 24;

export class Habitat {
  readonly spec: FlockSpec;
  readonly random: Random;
  private readonly world: World;
  private readonly sin: number;
  private readonly cos: number;

  constructor(world: World, spec: FlockSpec, random: Random) {
    this.world = world;
    this.spec = spec;
    this.random = random;
    this.sin = sinDegrees(spec.rotation);
    this.cos = cosDegrees(spec.rotation);
  }

  /** The nearest point of the box. */
  confine(point: Vec3): Vec3 {
    const { position, size } = this.spec;
    const { sin, cos } = this;
    const [x, z] = [point[0] - position[0], point[2] - position[2]];
    const across = clamp(x * cos - z * sin, -size[0] / 2, size[0] / 2);
    const along = clamp(x * sin + z * cos, -size[2] / 2, size[2] / 2);
    const y = clamp(point[1], position[1], position[1] + size[1]);
    return [position[0] + across * cos + along * sin, y, position[2] + along * cos - across * sin];
  }

  /** Whether the way is free, and for `margin` metres beyond its end. */
  isClear(from: Vec3, to: Vec3, margin = FOOTING / 2): boolean {
    const away = distance(from, to);
    return away === 0 || this.world.sight.isClear(from, lerp(from, to, 1 + margin / away));
  }

  /** From −1 to 1. */
  signed(): number {
    return 2 * this.random() - 1;
  }

  levelDirection(): Vec3 {
    return rotateByYaw([0, 0, 1], 360 * this.random());
  }

  /** Well within the box, and above the share `lowest` of its height. */
  anywhere(lowest: number): Vec3 {
    const { position, size, rotation } = this.spec;
    const height = size[1] * (lowest + (0.92 - lowest) * this.random());
    const offset: Vec3 = [0.42 * size[0] * this.signed(), height, 0.42 * size[2] * this.signed()];
    return add(position, rotateByYaw(offset, rotation));
  }

  /** The floor under a point, if that is in the box and on the mesh. */
  perchUnder(point: Vec3): Vec3 | undefined {
    const { sight, navigator } = this.world;
    const base = this.spec.position[1];
    const above = this.confine(point);
    const below: Vec3 = [above[0], base - SUNKEN, above[2]];
    const hit = sight.cast(above, below);
    if (!hit || hit.object !== undefined) return undefined;
    const perch: Vec3 = [above[0], Math.max(base, lerp(above, below, hit.share)[1] + FOOTING), above[2]];
    const onMesh = perch[1] <= above[1] ? navigator.pathfinder().nearestPoint(perch)?.position : undefined;
    if (!onMesh || planDistance(onMesh, perch) > BESIDE_MESH) return undefined;
    return Math.abs(onMesh[1] - perch[1]) < UNDER_MESH ? perch : undefined;
  }

  /** A perch within a radius of another, on about the same level. */
  perchNear([x, y, z]: Vec3, radius: number): Vec3 | undefined {
    const rise = 0.1 + radius / 2;
    const perch = this.perchUnder([x + radius * this.signed(), y + rise, z + radius * this.signed()]);
    return perch && perch[1] > y - rise ? perch : undefined;
  }

  /** A point that is inside no solid: over it, no more tops of solids are passed than undersides. */
  openAir(): Vec3 {
    const { collision } = this.world.stage;
    const index = new SoupIndex([collision]);
    const isOpen = ([x, y, z]: Vec3): boolean => {
      const crossings = index.crossings(x, z, y, Infinity);
      return crossings.reduce((sum, { triangle }) => sum + Math.sign(upnessOf(collision, triangle)), 0) <= 0;
    };
    const points = Array.from({ length: TRIES }, () => this.anywhere(0.3));
    return points.find(isOpen) ?? points[0];
  }
}
