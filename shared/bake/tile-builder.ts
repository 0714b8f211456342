import type { Vec3 } from '../geometry/vec3.ts';
import type { BlockerPalette } from './blocker-palette.ts';
import type { HeightBand } from './height-bands.ts';
import { WALKABLE_AREA } from './recast-spans.ts';
import type { RecastPolygons } from './recast-stages.ts';
import { tileSpaceOf } from './tile-space.ts';
import { type BakedTile, MOST_CORNERS, type TileJob } from './tile.ts';

/** In Recast's polygon table: no corner or no neighbour, and the flag of an edge on the tile's outline. */
const NONE = 0xffff;
const SEAM_FLAG = 0x8000;

/** One row of Recast's polygon table. */
interface RecastPolygon {
  readonly corners: number[];
  readonly neighbours: number[];
}

/** Copies each band's polygons out of Recast, into world space and into one tile. */
export class TileBuilder {
  private readonly job: TileJob;
  private readonly vertices: number[] = [];
  private readonly cornerStarts = [0];
  private readonly corners: number[] = [];
  private readonly detailStarts = [0];
  private readonly detailTriangles: number[] = [];
  private readonly joins: number[] = [];
  private readonly seams: number[] = [];
  private readonly blocked: BakedTile['blocked'][number][] = [];

  constructor(job: TileJob) {
    this.job = job;
  }

  addBand(recast: RecastPolygons, band: HeightBand, palette: BlockerPalette): void {
    const { mesh } = recast;
    const firstPolygon = this.cornerStarts.length - 1;
    const firstVertex = this.vertices.length / 3;
    const { borderCells, cellHeight } = this.job.settings;
    const cells = Array.from({ length: mesh.nverts }, (_, vertex): Vec3 => [
      mesh.get_verts(3 * vertex) + borderCells,
      mesh.get_verts(3 * vertex + 1),
      mesh.get_verts(3 * vertex + 2) + borderCells,
    ]);
    for (const [x, y, z] of cells) this.addVertex(x, (band.baseCell + y) * cellHeight, z);

    const polygons = Array.from({ length: mesh.npolys }, (_, index) => readPolygon(recast, index));
    for (const [index, polygon] of polygons.entries()) {
      const corners = polygon.corners.map((corner) => firstVertex + corner);
      this.corners.push(...corners);
      this.cornerStarts.push(this.corners.length);
      this.addDetail(recast, index, corners);
      this.addNeighbours(polygons, index, firstPolygon);

      const area = mesh.get_areas(index);
      if (area === WALKABLE_AREA) continue;
      const blockers = palette.blockersAt(area, centreOf(polygon.corners.map((corner) => cells[corner])));
      const ids = new Set(blockers.map((blocker) => this.job.blockers[blocker].id));
      this.blocked.push({ polygon: firstPolygon + index, ids: [...ids] });
    }
  }

  finish(): BakedTile {
    return {
      column: this.job.column,
      row: this.job.row,
      polygonCount: this.cornerStarts.length - 1,
      vertices: new Float32Array(this.vertices),
      cornerStarts: new Uint32Array(this.cornerStarts),
      corners: new Uint32Array(this.corners),
      detailStarts: new Uint32Array(this.detailStarts),
      detailTriangles: new Uint32Array(this.detailTriangles),
      joins: new Uint32Array(this.joins),
      seams: new Uint32Array(this.seams),
      blocked: this.blocked,
    };
  }

  /** `x` and `z` are cells of tile space; `height` is metres. */
  private addVertex(x: number, height: number, z: number): number {
    const { originX, originZ } = tileSpaceOf(this.job);
    const { cellSize } = this.job.settings;
    return this.vertices.push((originX + x) * cellSize, height, (originZ + z) * cellSize) / 3 - 1;
  }

  /** Recast's detail vertices start with copies of the polygon's corners, for which the corners stand in. */
  private addDetail({ detail }: RecastPolygons, polygon: number, corners: readonly number[]): void {
    const firstVertex = detail.get_meshes(4 * polygon);
    const vertexCount = detail.get_meshes(4 * polygon + 1);
    const firstTriangle = detail.get_meshes(4 * polygon + 2);
    const triangleCount = detail.get_meshes(4 * polygon + 3);
    const { cellSize } = this.job.settings;
    // Recast lifts all detail a little; measuring from the first corner takes that out.
    const baseHeight = this.vertices[3 * corners[0] + 1] - detail.get_verts(3 * firstVertex + 1) * cellSize;

    const indices = [...corners];
    for (let vertex = firstVertex + corners.length; vertex < firstVertex + vertexCount; vertex++) {
      const height = baseHeight + detail.get_verts(3 * vertex + 1) * cellSize;
      indices.push(this.addVertex(detail.get_verts(3 * vertex), height, detail.get_verts(3 * vertex + 2)));
    }
    for (let triangle = firstTriangle; triangle < firstTriangle + triangleCount; triangle++) {
      for (let corner = 0; corner < 3; corner++)
        this.detailTriangles.push(indices[detail.get_tris(4 * triangle + corner)]);
    }
    if (triangleCount === 0) {
      for (let corner = 2; corner < corners.length; corner++) {
        this.detailTriangles.push(corners[0], corners[corner - 1], corners[corner]);
      }
    }
    this.detailStarts.push(this.detailTriangles.length / 3);
  }

  private addNeighbours(polygons: readonly RecastPolygon[], polygon: number, firstPolygon: number): void {
    const { corners, neighbours } = polygons[polygon];
    for (const [edge, neighbour] of neighbours.entries()) {
      if (neighbour === NONE) continue;
      if (neighbour & SEAM_FLAG) {
        this.seams.push(neighbour & ~SEAM_FLAG, firstPolygon + polygon, edge);
      } else if (neighbour > polygon) {
        const otherEdge = polygons[neighbour].corners.indexOf(corners[(edge + 1) % corners.length]);
        this.joins.push(firstPolygon + polygon, edge, firstPolygon + neighbour, otherEdge);
      }
    }
  }
}

function readPolygon({ mesh }: RecastPolygons, index: number): RecastPolygon {
  const row = 2 * MOST_CORNERS * index;
  const polygon: RecastPolygon = { corners: [], neighbours: [] };
  for (let corner = 0; corner < MOST_CORNERS; corner++) {
    const vertex = mesh.get_polys(row + corner);
    if (vertex === NONE) break;
    polygon.corners.push(vertex);
    polygon.neighbours.push(mesh.get_polys(row + MOST_CORNERS + corner));
  }
  return polygon;
}

function centreOf(points: readonly Vec3[]): Vec3 {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1), mean(2)];
}
