import { clamp } from '../../base/values.ts';
import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import { BoxTree } from '../../geometry/box-tree.ts';
import type { Pose } from '../../geometry/primitives.ts';
import { END_MARGIN, type Segment } from '../../geometry/segment.ts';
import type { Bounds } from '../../geometry/soup.ts';
import { add, distance, subtract, type Vec3 } from '../../geometry/vec3.ts';

export type Shaped = Pose & { readonly shape?: 'box' | 'cylinder' };

/** Metres. A ray between bodies ends this far inside them, so that a wall which they touch still stops it. */
export const SKIN_DEPTH = 0.05;

/** The stretch of a segment that is still inside, as a body's faces cut it down. */
const inside = { enter: 0, exit: 0 };

/** The room that a prop takes up: an upright box or cylinder. */
export class Body<Spec extends Shaped = Shaped> {
  readonly spec: Spec;
  readonly centre: Vec3;
  /** Half its width, height and depth. */
  readonly half: Vec3;
  private readonly sin: number;
  private readonly cos: number;
  private readonly isRound: boolean;

  constructor(spec: Spec) {
    const { position, size, rotation } = spec;
    this.spec = spec;
    this.half = [size[0] / 2, size[1] / 2, size[2] / 2];
    this.centre = [position[0], position[1] + this.half[1], position[2]];
    this.sin = sinDegrees(rotation);
    this.cos = cosDegrees(rotation);
    this.isRound = spec.shape === 'cylinder';
  }

  bounds(margin = 0): Bounds {
    const { half, sin, cos } = this;
    const extent: Vec3 = [
      Math.abs(half[0] * cos) + Math.abs(half[2] * sin) + margin,
      half[1] + margin,
      Math.abs(half[0] * sin) + Math.abs(half[2] * cos) + margin,
    ];
    return { min: subtract(this.centre, extent), max: add(this.centre, extent) };
  }

  /** Its nearest point, or the nearest that lies `depth` under its surface. For an oval, nearly the nearest. */
  nearestTo(point: Vec3, depth = 0): Vec3 {
    const { centre, half, sin, cos } = this;
    const halfWidth = Math.max(half[0] - depth, half[0] / 2);
    const halfHeight = Math.max(half[1] - depth, half[1] / 2);
    const halfDepth = Math.max(half[2] - depth, half[2] / 2);
    const x = point[0] - centre[0];
    const z = point[2] - centre[2];
    const across = (x * cos - z * sin) / halfWidth;
    const along = (x * sin + z * cos) / halfDepth;
    const shrink = this.isRound ? Math.max(1, Math.sqrt(across * across + along * along)) : 1;
    const keptAcross = clamp(across / shrink, -1, 1) * halfWidth;
    const keptAlong = clamp(along / shrink, -1, 1) * halfDepth;
    return [
      centre[0] + keptAcross * cos + keptAlong * sin,
      clamp(point[1], centre[1] - halfHeight, centre[1] + halfHeight),
      centre[2] + keptAlong * cos - keptAcross * sin,
    ];
  }

  distanceTo(point: Vec3): number {
    return distance(point, this.nearestTo(point));
  }

  /** The point of someone's upright axis that is nearest to it. */
  nearestOnAxis([x, y, z]: Vec3, height: number): Vec3 {
    return [x, clamp(this.centre[1], y, y + height), z];
  }

  /** The share at which a segment enters it: 0 from inside, and `Infinity` for a miss. */
  entryOf(segment: Segment): number {
    const { centre, half, sin, cos } = this;
    const x = segment.x - centre[0];
    const z = segment.z - centre[2];
    const across = (x * cos - z * sin) / half[0];
    const along = (x * sin + z * cos) / half[2];
    const stepAcross = (segment.dx * cos - segment.dz * sin) / half[0];
    const stepAlong = (segment.dx * sin + segment.dz * cos) / half[2];
    inside.enter = 0;
    inside.exit = 1;
    keepBetweenFaces((segment.y - centre[1]) / half[1], segment.dy / half[1]);
    if (this.isRound) {
      keepInCircle(across, along, stepAcross, stepAlong);
    } else {
      keepBetweenFaces(across, stepAcross);
      keepBetweenFaces(along, stepAlong);
    }
    return inside.exit - inside.enter > END_MARGIN ? inside.enter : Infinity;
  }
}

/** The faces are at −1 and 1. */
function keepBetweenFaces(start: number, step: number): void {
  if (step === 0) {
    if (Math.abs(start) >= 1) inside.exit = -1;
    return;
  }
  const low = (-1 - start) / step;
  const high = (1 - start) / step;
  inside.enter = Math.max(inside.enter, Math.min(low, high));
  inside.exit = Math.min(inside.exit, Math.max(low, high));
}

function keepInCircle(x: number, z: number, stepX: number, stepZ: number): void {
  const squaredStep = stepX * stepX + stepZ * stepZ;
  const outside = x * x + z * z - 1;
  if (squaredStep === 0) {
    if (outside >= 0) inside.exit = -1;
    return;
  }
  const nearest = -(x * stepX + z * stepZ) / squaredStep;
  const halfChord = Math.sqrt(Math.max(0, nearest * nearest - outside / squaredStep));
  inside.enter = Math.max(inside.enter, nearest - halfChord);
  inside.exit = Math.min(inside.exit, nearest + halfChord);
}

/** Metres. It covers the rounding of the tree's 32-bit boxes. */
const TREE_MARGIN = 0.07;

/** Bodies that can be found by place. */
export class BodyIndex<Spec extends Shaped> {
  readonly bodies: readonly Body<Spec>[];
  readonly tree: BoxTree;

  constructor(bodies: readonly Body<Spec>[]) {
    this.bodies = bodies;
    this.tree = BoxTree.ofBounds(bodies.map((body) => body.bounds(TREE_MARGIN)));
  }

  /** Those whose boxes meet a box, in the level's order. */
  within(bounds: Bounds): Body<Spec>[] {
    const found: number[] = [];
    this.tree.visit(bounds, (index) => found.push(index));
    return found.sort((a, b) => a - b).map((index) => this.bodies[index]);
  }

  around(point: Vec3, radius: number): Body<Spec>[] {
    const extent: Vec3 = [radius, radius, radius];
    return this.within({ min: subtract(point, extent), max: add(point, extent) });
  }
}
