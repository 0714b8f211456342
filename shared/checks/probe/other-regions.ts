import { memoize } from '../../base/memoize.ts';
import { BoxTree } from '../../geometry/box-tree.ts';
import { boundsOfPoints } from '../../geometry/soup.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import type { MeshMap } from '../scene/mesh-map.ts';
import { grown } from '../survey/boxes.ts';

/** In agent heights. */
const REACHES = [1, 2, 4, 8, 16, 32];

/** Least x, y and z, then greatest. */
const BOX = 6;

const polygonBoxesOf = memoize(({ polygonCount, vertices, corners, cornerStarts }: NavMesh): Float32Array => {
  const boxes = new Float32Array(BOX * polygonCount);
  for (let polygon = 0; polygon < polygonCount; polygon++) {
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let corner = cornerStarts[polygon]; corner < cornerStarts[polygon + 1]; corner++) {
        const coordinate = vertices[3 * corners[corner] + axis];
        least = Math.min(least, coordinate);
        most = Math.max(most, coordinate);
      }
      boxes[BOX * polygon + axis] = least;
      boxes[BOX * polygon + 3 + axis] = most;
    }
  }
  return boxes;
});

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
    const { ofPolygon, areas } = openRegions;
    const leastArea = mesh.agent.height ** 2;
    const all = polygonBoxesOf(mesh);
    const boxes = new Float32Array(all.length);
    let length = 0;
    for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
      const other = ofPolygon[polygon];
      if (other === region || (other !== goalRegion && areas[other] < leastArea)) continue;
      for (let side = 0; side < BOX; side++) boxes[length++] = all[BOX * polygon + side];
    }
    this.region = region;
    this.height = mesh.agent.height;
    this.tree = new BoxTree(boxes.subarray(0, length));
  }

  /** Agent heights that are sure to lie between a segment and any of them. */
  leastDistanceFrom(from: Vec3, to: Vec3): number {
    const box = boundsOfPoints([...from, ...to]) ?? { min: from, max: to };
    let clear = 0;
    for (const reach of REACHES) {
      let isClear = true;
      this.tree.visit(grown(box, reach * this.height), () => (isClear = false));
      if (!isClear) break;
      clear = reach;
    }
    return clear;
  }
}
