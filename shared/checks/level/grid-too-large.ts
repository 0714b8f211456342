import { thoseForAgent } from '../../nav/graph-plan.ts';
import { walkableArea } from '../../nav/mesh-area.ts';
import { GridTooLargeError, MOST_CELLS } from '../../nav/nav-grid.ts';
import { Coverage } from '../../search/grid/coverage.ts';
import { sampleCells } from '../../search/grid/sample-cells.ts';
import type { Problem } from '../problem.ts';
import type { MeshCheck } from './level-check.ts';

/** Nav volumes whose grid has too many cells to be made, which keeps a pack from being exported. */
export const checkGridSize: MeshCheck = ({ scenes, navData }) => {
  const allVolumes = navData.graphPlan?.volumes ?? [];
  return scenes.flatMap(({ mesh }): Problem[] => {
    const volumes = thoseForAgent(allVolumes, mesh.agent.id);
    if (volumes.length === 0) return [];
    const finest = volumes.reduce((best, volume) => (volume.cellSize < best.cellSize ? volume : best));
    // Laying out cells takes time, and most meshes are far too small to have that many.
    if (walkableArea(mesh) / finest.cellSize ** 2 < MOST_CELLS / 2) return [];
    try {
      sampleCells(mesh, new Coverage(volumes, mesh.agent));
      return [];
    } catch (error) {
      if (!(error instanceof GridTooLargeError)) throw error;
      const { id: object, position } = finest;
      return [
        { code: 'grid-too-large', severity: 'error', message: error.message, object, position, fixes: [] },
      ];
    }
  });
};
