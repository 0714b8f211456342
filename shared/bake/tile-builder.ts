import { meanOf, type Vec3 } from '../geometry/vec3.ts';
import type { BlockerPalette } from './blocker-palette.ts';
import { PolygonDetailer } from './detail/polygon-detailer.ts';
import { isSmooth } from './detail/smooth-polygon.ts';
import type { Triangulation } from './detail/triangulation.ts';
import { type Ground, WALKABLE_AREA } from './ground.ts';
import type { HeightBand } from './height-bands.ts';
import type { PolygonTables } from './recast-memory.ts';
import { type TileSpace, tileSpaceOf } from './tile-space.ts';
import { type BakedTile, MOST_CORNERS, type TileJob } from './tile.ts';

/** In Recast's polygon table: no corner or no neighbour, and the flag of an edge on the tile's outline. */
const NONE = 0xffff;
const SEAM_FLAG = 0x8000;

const ROW_LENGTH = 2 * MOST_CORNERS;

/** Copies each band's polygons out of Recast, into world space and into one tile. */
export class TileBuilder {
  private readonly job: TileJob;
  private readonly space: TileSpace;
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
    this.space = tileSpaceOf(job);
  }

  addBand(tables: PolygonTables, ground: Ground, { baseCell }: HeightBand, palette: BlockerPalette): void {
    const firstPolygon = this.cornerStarts.length - 1;
    const firstVertex = this.vertices.length / 3;
    const cells = cellsOf(tables, this.job.settings.borderCells);
    cells.forEach((cell) => this.addVertex(cell, baseCell));

    const detailer = new PolygonDetailer(ground, this.job.settings);
    tables.areas.forEach((area, polygon) => {
      const outline = this.addCorners(tables.polygons, polygon, cells, firstVertex);
      if (isSmooth(ground, outline)) this.addFan(outline.length);
      else this.addDetail(detailer.detailOf(outline), outline.length, baseCell);
      this.addNeighbours(tables.polygons, polygon, outline.length, firstPolygon);
      if (area === WALKABLE_AREA) return;
      const blockers = palette.blockersAt(area, meanOf(outline));
      const ids = new Set(blockers.map((blocker) => this.job.blockers[blocker].id));
      this.blocked.push({ polygon: firstPolygon + polygon, ids: [...ids] });
    });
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

  private addVertex(cell: Vec3, baseCell: number): void {
    const { originX, originZ } = this.space;
    const { cellSize, cellHeight } = this.job.settings;
    this.vertices.push(
      (originX + cell[0]) * cellSize,
      (baseCell + cell[1]) * cellHeight,
      (originZ + cell[2]) * cellSize,
    );
  }

  /** Returns the polygon's outline in cells. */
  private addCorners(
    table: Uint16Array,
    polygon: number,
    cells: readonly Vec3[],
    firstVertex: number,
  ): Vec3[] {
    const outline: Vec3[] = [];
    for (let at = ROW_LENGTH * polygon; outline.length < MOST_CORNERS && table[at] !== NONE; at++) {
      outline.push(cells[table[at]]);
      this.corners.push(firstVertex + table[at]);
    }
    this.cornerStarts.push(this.corners.length);
    return outline;
  }

  private addFan(cornerCount: number): void {
    const { corners, detailTriangles } = this;
    const first = corners.length - cornerCount;
    for (let corner = first + 2; corner < corners.length; corner++) {
      detailTriangles.push(corners[first], corners[corner - 1], corners[corner]);
    }
    this.detailStarts.push(detailTriangles.length / 3);
  }

  /** For the polygon added last, whose corners are the first of the points. */
  private addDetail({ points, triangles }: Triangulation, cornerCount: number, baseCell: number): void {
    const firstCorner = this.corners.length - cornerCount;
    const firstAdded = this.vertices.length / 3;
    for (let point = cornerCount; point < points.length; point++) this.addVertex(points[point], baseCell);
    for (const point of triangles) {
      const isCorner = point < cornerCount;
      this.detailTriangles.push(
        isCorner ? this.corners[firstCorner + point] : firstAdded + point - cornerCount,
      );
    }
    this.detailStarts.push(this.detailTriangles.length / 3);
  }

  private addNeighbours(table: Uint16Array, polygon: number, edgeCount: number, firstPolygon: number): void {
    const row = ROW_LENGTH * polygon;
    for (let edge = 0; edge < edgeCount; edge++) {
      const neighbour = table[row + MOST_CORNERS + edge];
      if (neighbour === NONE) continue;
      if (neighbour & SEAM_FLAG) {
        this.seams.push(neighbour & ~SEAM_FLAG, firstPolygon + polygon, edge);
      } else if (neighbour > polygon) {
        const otherRow = ROW_LENGTH * neighbour;
        const otherEdge = table.indexOf(table[row + ((edge + 1) % edgeCount)], otherRow) - otherRow;
        this.joins.push(firstPolygon + polygon, edge, firstPolygon + neighbour, otherEdge);
      }
    }
  }
}

/** The vertices in cells of tile space. */
function cellsOf({ vertices }: PolygonTables, borderCells: number): Vec3[] {
  const cells: Vec3[] = [];
  for (let at = 0; at < vertices.length; at += 3) {
    cells.push([vertices[at] + borderCells, vertices[at + 1], vertices[at + 2] + borderCells]);
  }
  return cells;
}
