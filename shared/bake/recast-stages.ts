// The calls into Recast, in tile space: a cell is one unit wide.
import { Raw, type RawModule } from 'recast-navigation';
import { BakeTooLargeError } from './bake-cost.ts';
import type { Ground } from './ground.ts';
import { MOST_FLOORS_IN_COLUMN, type PolygonTables, readPolygons, writeGround } from './recast-memory.ts';
import type { Regions } from './regions/find-regions.ts';
import { MOST_CORNERS } from './tile.ts';

const NO_EDGE_LIMIT = 0;
const NO_EDGE_SPLITTING = 0;

let sharedContext: RawModule.rcContext | undefined;

/** One band on its way from ground to polygons. It owns WASM memory until `free`. */
export class RecastStages {
  readonly contours = Raw.Recast.allocContourSet();
  private readonly context = (sharedContext ??= quietContext());
  private readonly field = Raw.Recast.allocCompactHeightfield();
  private readonly mesh = Raw.Recast.allocPolyMesh();

  /** `outlineError` is how far, in cells, an outline may stray from the voxels. */
  buildPolygons(ground: Ground, regions: Regions, borderCells: number, outlineError: number): PolygonTables {
    const { context, field, contours, mesh } = this;
    field.borderSize = borderCells;
    demand(writeGround(field, ground, regions));
    demand(
      Raw.Recast.buildContours(context, field, outlineError, NO_EDGE_LIMIT, contours, NO_EDGE_SPLITTING),
    );
    demand(Raw.Recast.buildPolyMesh(context, contours, MOST_CORNERS, mesh));
    return readPolygons(mesh);
  }

  free(): void {
    Raw.Recast.freePolyMesh(this.mesh);
    Raw.Recast.freeContourSet(this.contours);
    Raw.Recast.freeCompactHeightfield(this.field);
  }
}

/** Throws `BakeTooLargeError` if a column has more floors than Recast can link. */
export function checkFloorCount({ starts }: Ground): void {
  if (starts.subarray(1).every((end, column) => end - starts[column] <= MOST_FLOORS_IN_COLUMN)) return;
  throw new BakeTooLargeError(
    'tileSize',
    `More than ${MOST_FLOORS_IN_COLUMN} floors lie above one another, joined by stairs inside one tile. ` +
      'Lower the tile size until the stairs span several tiles, or divide the level.',
  );
}

/** Without a log or timers, Recast never calls back into JavaScript. */
function quietContext(): RawModule.rcContext {
  const context = new Raw.Module.rcContext();
  context.enableLog(false);
  context.enableTimer(false);
  return context;
}

/** With sound arguments, a stage fails only when memory or its 16-bit indices run out. */
function demand(succeeded: boolean): void {
  if (succeeded) return;
  throw new BakeTooLargeError(
    'tileSize',
    'One tile holds more than Recast can bake at once. Lower the tile size.',
  );
}
