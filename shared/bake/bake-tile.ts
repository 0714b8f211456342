import { BLOCKER_OUTLINE_ERROR } from './blocker-reach.ts';
import { erode, measureClearances } from './clearance.ts';
import { findGround } from './ground.ts';
import { heightBands } from './height-bands.ts';
import { markBlockers } from './mark-blockers.ts';
import { MOST_FLOORS_IN_COLUMN } from './recast-memory.ts';
import { checkFloorCount, RecastStages } from './recast-stages.ts';
import { findRegions } from './regions/find-regions.ts';
import { settleVertices } from './settle-vertices.ts';
import { solidColumns } from './solid-columns.ts';
import { StageRecorder } from './stage-recorder.ts';
import { TileBuilder } from './tile-builder.ts';
import { findFloors, reachesTile, tileSpaceOf } from './tile-space.ts';
import type { BakedTile, TileJob } from './tile.ts';

/** How far, in cells, a simplified wall may stray from the voxels. */
const WALL_OUTLINE_ERROR = 1.3;

/** From triangles to polygons, for one tile. The result depends on nothing but the job. */
export function bakeTile(job: TileJob): BakedTile {
  const { settings } = job;
  const floors = findFloors(job);
  const builder = new TileBuilder(job);
  const recorder = job.recordsStages ? new StageRecorder(job, floors) : undefined;
  const bands = reachesTile(floors, job) ? heightBands(floors, settings) : [];
  for (const band of bands) {
    const ground = findGround(solidColumns(job, band).columns, tileSpaceOf(job).side, settings);
    if (band.cellCount > MOST_FLOORS_IN_COLUMN * settings.heightCells) checkFloorCount(ground);
    const clearances = measureClearances(ground);
    erode(ground, clearances, settings.radiusCells);
    const palette = markBlockers(ground, job, band);
    const hasBlockers = palette.areas.size > 0;
    const regions = findRegions(ground, settings, hasBlockers ? undefined : clearances);
    const outlineError = hasBlockers ? BLOCKER_OUTLINE_ERROR : WALL_OUTLINE_ERROR;
    const stages = new RecastStages();
    try {
      const polygons = stages.buildPolygons(ground, regions, settings.borderCells, outlineError);
      builder.addBand(polygons, ground, band, palette);
      recorder?.addBand(ground, regions, stages, band);
    } finally {
      stages.free();
    }
  }
  const tile = builder.finish();
  settleVertices(tile.vertices, floors, job);
  return recorder ? { ...tile, stages: recorder.finish() } : tile;
}
