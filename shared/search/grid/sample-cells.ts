import { formatCount } from '../../base/text.ts';
import { GridTooLargeError, MOST_CELLS } from '../../nav/nav-grid.ts';
import type { NavMesh } from '../../nav/nav-mesh.ts';
import { NodeList } from '../../nav/nav-nodes.ts';
import { groundPoint } from '../nodes/straight-walk.ts';
import type { Coverage } from './coverage.ts';

/** Metres. Centres often lie right on an edge; looked for this far off, each falls in just one polygon. */
const NUDGE_X = 3.1e-5;
const NUDGE_Z = 1.7e-5;
/** Where there may be too many cells, so many of them are tried to tell how many the volumes hold. */
const TRIAL_CELLS = 20_000;

type VisitRun = (polygon: number, row: number, firstColumn: number, lastColumn: number) => void;

/** A cell for each centre that lies on the mesh: polygon by polygon, and row by row in each. */
export function sampleCells(mesh: NavMesh, coverage: Coverage): NodeList {
  let centres = 0;
  scanPolygons(mesh, coverage, (_polygon, _row, first, last) => (centres += last - first + 1));
  if (centres > MOST_CELLS) {
    const stride = Math.floor(centres / TRIAL_CELLS);
    const estimate = stride * takeCells(mesh, coverage, stride).polygons.length;
    if (estimate > MOST_CELLS) throw refusal(mesh, coverage, estimate);
  }
  return takeCells(mesh, coverage, 1);
}

/** Of every `stride`th centre, those inside the volumes. */
function takeCells(mesh: NavMesh, coverage: Coverage, stride: number): NodeList {
  const { cellSize } = coverage;
  const cells = new NodeList();
  let offset = 0;
  scanPolygons(mesh, coverage, (polygon, row, first, last) => {
    for (; offset <= last - first; offset += stride) {
      // Adding 0 leaves no −0.
      const point = groundPoint(mesh, polygon, (first + offset) * cellSize + 0, row * cellSize + 0);
      if (coverage.holds(point.position) && cells.add(point) >= MOST_CELLS)
        throw refusal(mesh, coverage, MOST_CELLS);
    }
    offset -= last - first + 1;
  });
  return cells;
}

function scanPolygons(mesh: NavMesh, coverage: Coverage, visit: VisitRun): void {
  const { cellSize, box } = coverage;
  const { vertices, cornerStarts, corners } = mesh;
  for (let polygon = 0; polygon < mesh.polygonCount; polygon++) {
    const firstCorner = cornerStarts[polygon];
    const end = cornerStarts[polygon + 1];
    let minZ = Infinity;
    let maxZ = -Infinity;
    for (let corner = firstCorner; corner < end; corner++) {
      minZ = Math.min(minZ, vertices[3 * corners[corner] + 2]);
      maxZ = Math.max(maxZ, vertices[3 * corners[corner] + 2]);
    }
    const firstRow = Math.floor(Math.max(minZ, box[1]) / cellSize);
    const rowCount = Math.floor(Math.min(maxZ, box[3]) / cellSize) - firstRow + 1;
    if (rowCount > MOST_CELLS) throw refusal(mesh, coverage, Infinity);
    for (let down = 0; down < rowCount; down++) {
      const z = (firstRow + down) * cellSize + NUDGE_Z;
      let minX = Infinity;
      let maxX = -Infinity;
      for (let corner = firstCorner, a = 3 * corners[end - 1]; corner < end; a = 3 * corners[corner++]) {
        const b = 3 * corners[corner];
        if (vertices[a + 2] <= z === vertices[b + 2] <= z) continue;
        const share = (z - vertices[a + 2]) / (vertices[b + 2] - vertices[a + 2]);
        const x = vertices[a] + share * (vertices[b] - vertices[a]) - NUDGE_X;
        minX = Math.min(minX, x);
        maxX = Math.max(maxX, x);
      }
      const first = Math.ceil(Math.max(minX, box[0]) / cellSize);
      const last = Math.floor(Math.min(maxX, box[2]) / cellSize);
      if (first <= last) visit(polygon, firstRow + down, first, last);
    }
  }
}

function refusal({ agent }: NavMesh, { cellSize, volumes }: Coverage, centres: number): GridTooLargeError {
  const finest = volumes.find((volume) => volume.cellSize === cellSize);
  const fitting = Math.ceil(102 * cellSize * Math.sqrt(centres / MOST_CELLS)) / 100;
  const size = centres < Infinity ? `a cell size of ${fitting} m or more` : 'a larger cell size';
  const advice = finest
    ? `Give the nav volume "${finest.id}" ${size}, or make the volumes smaller.`
    : `Place a nav volume round the part that needs a grid, or one with ${size}.`;
  const fault = `would have more than ${formatCount(MOST_CELLS)} cells of ${cellSize} m`;
  return new GridTooLargeError(`The grid of the agent "${agent.id}" ${fault}. ${advice}`);
}
