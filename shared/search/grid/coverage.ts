import { cosDegrees, sinDegrees } from '../../geometry/angles.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import type { NavVolume } from '../../nav/graph-plan.ts';

/** A box that stands on a floor should hold that floor, however its height was rounded. */
const FLOOR_MARGIN_M = 0.25;

/** Where an agent's grid lies, and how fine it is. */
export class Coverage {
  /** The smallest that any volume asks for, since a grid has only one. */
  readonly cellSize: number;
  readonly volumes: readonly NavVolume[];
  /** Least x, least z, greatest x and greatest z. */
  readonly box = [Infinity, Infinity, -Infinity, -Infinity];
  private readonly turns: readonly (readonly [sin: number, cos: number])[];

  /** With no volumes it is everywhere. */
  constructor(volumes: readonly NavVolume[], agent: Agent) {
    this.volumes = volumes;
    this.turns = volumes.map(({ rotation }) => [sinDegrees(rotation), cosDegrees(rotation)]);
    this.cellSize = volumes.length > 0 ? Infinity : defaultCellSize(agent);
    if (volumes.length === 0) this.box = [-Infinity, -Infinity, Infinity, Infinity];
    for (const [index, { position, size, cellSize }] of volumes.entries()) {
      const [sin, cos] = this.turns[index].map(Math.abs);
      const reachX = (size[0] * cos + size[2] * sin) / 2;
      const reachZ = (size[0] * sin + size[2] * cos) / 2;
      this.cellSize = Math.min(this.cellSize, cellSize);
      this.box = [
        Math.min(this.box[0], position[0] - reachX),
        Math.min(this.box[1], position[2] - reachZ),
        Math.max(this.box[2], position[0] + reachX),
        Math.max(this.box[3], position[2] + reachZ),
      ];
    }
  }

  /** False where the line from `a` to `b` surely passes outside every volume. */
  mayTouch(a: Vec3, b: Vec3): boolean {
    const [minX, minZ, maxX, maxZ] = this.box;
    const isBeside = Math.max(a[0], b[0]) < minX || Math.min(a[0], b[0]) > maxX;
    const isBeyond = Math.max(a[2], b[2]) < minZ || Math.min(a[2], b[2]) > maxZ;
    return !isBeside && !isBeyond;
  }

  holds(point: Vec3): boolean {
    if (this.volumes.length === 0) return true;
    return this.volumes.some(({ position, size }, index) => {
      const [sin, cos] = this.turns[index];
      const dx = point[0] - position[0];
      const rise = point[1] - position[1];
      const dz = point[2] - position[2];
      if (rise < -FLOOR_MARGIN_M || rise > size[1]) return false;
      return 2 * Math.abs(dx * cos - dz * sin) <= size[0] && 2 * Math.abs(dx * sin + dz * cos) <= size[2];
    });
  }
}

/** The power of two, in metres, that is nearest to the agent's width. */
function defaultCellSize({ radius, height }: Agent): number {
  const width = Math.max(2 * radius, height / 4, 1 / 64);
  let size = 1;
  while (size * Math.SQRT2 < width) size *= 2;
  while (size > width * Math.SQRT2) size /= 2;
  return size;
}
