import { BLOCKER_OUTLINE_ERROR } from './blocker-reach.ts';
import { heightBands } from './height-bands.ts';
import { markBlockers } from './mark-blockers.ts';
import { RecastStages } from './recast-stages.ts';
import { settleVertices } from './settle-vertices.ts';
import { StageRecorder } from './stage-recorder.ts';
import { TileBuilder } from './tile-builder.ts';
import { findFloors } from './tile-space.ts';
import type { BakedTile, TileJob } from './tile.ts';

/** How far, in cells, a simplified wall may stray from the voxels. */
const WALL_OUTLINE_ERROR = 1.3;

/** From triangles to polygons, for one tile. The result depends on nothing but the job. */
export function bakeTile(job: TileJob): BakedTile {
  const floors = findFloors(job);
  const builder = new TileBuilder(job);
  const recorder = job.recordsStages ? new StageRecorder(job, floors) : undefined;
  for (const band of heightBands(floors, job.settings)) {
    const stages = new RecastStages(job);
    try {
      stages.voxelize(band);
      const palette = markBlockers(stages, job, band);
      const outlineError = palette.areas.size > 0 ? BLOCKER_OUTLINE_ERROR : WALL_OUTLINE_ERROR;
      const polygons = stages.buildPolygons(outlineError);
      builder.addBand(polygons, band, palette);
      recorder?.addBand(stages, polygons, band);
    } finally {
      stages.free();
    }
  }
  const tile = builder.finish();
  settleVertices(tile.vertices, floors, job);
  return recorder ? { ...tile, stages: recorder.finish() } : tile;
}
