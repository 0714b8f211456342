import { BoxTree } from '../../geometry/box-tree.ts';
import { type Bounds, boundsOfPoints } from '../../geometry/soup.ts';
import { add, pointAt, type Vec3 } from '../../geometry/vec3.ts';
import type { MeshMap } from '../scene/mesh-map.ts';

/** In agent heights. */
const REACHES = [1, 2, 4, 8, 16, 32];

/**
 * The mesh outside one region. Most borders of a region run round things that stand in the middle of it, and
 * knowing that those are far from anywhere else lets the search leave them until last.
 */
export class OtherRegions {
  readonly region: number;
  private readonly height: number;
  private readonly tree: BoxTree;

  /** Islands with less than a square agent height, such as the tops of crates, count only if the goal is on one. */
  constructor({ mesh, openRegions }: MeshMap, region: number, goalRegion: number) {
    const { vertices, corners, cornerStarts, agent } = mesh;
    const boxes: Bounds[] = [];
    openRegions.ofPolygon.forEach((other, polygon) => {
      if (other === region || (other !== goalRegion && openRegions.areas[other] < agent.height ** 2)) return;
      const ring = Array.from(corners.subarray(cornerStarts[polygon], cornerStarts[polygon + 1]));
      const box = boundsOfPoints(ring.flatMap((vertex) => pointAt(vertices, vertex)));
      if (box) boxes.push(box);
    });
    this.region = region;
    this.height = agent.height;
    this.tree = BoxTree.ofBounds(boxes);
  }

  /** Agent heights that are sure to lie between a segment and any of them. */
  leastDistanceFrom(from: Vec3, to: Vec3): number {
    const { min, max } = boundsOfPoints([...from, ...to]) ?? { min: from, max: to };
    let clear = 0;
    for (const reach of REACHES) {
      const metres = reach * this.height;
      let isClear = true;
      const within = { min: add(min, [-metres, -metres, -metres]), max: add(max, [metres, metres, metres]) };
      this.tree.visit(within, () => (isClear = false));
      if (!isClear) break;
      clear = reach;
    }
    return clear;
  }
}
