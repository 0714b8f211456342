// Recast is made for 8,191 cells of height and links 63 floors above one another. A tile that holds more
// is baked in bands, cut where no step leads from one floor to the next.
import { formatCount } from '../base/text.ts';
import { BakeTooLargeError } from './bake-cost.ts';
import type { VoxelSettings } from './settings.ts';
import type { Floor } from './tile-space.ts';

export interface HeightBand {
  readonly floors: readonly Floor[];
  /** Its bottom, in cell heights from the world origin, so that all tiles share one vertical grid. */
  readonly baseCell: number;
  /** Tall enough to see the ceiling over its highest floor. */
  readonly cellCount: number;
}

interface Storeys {
  floors: Floor[];
  readonly low: number;
  high: number;
  count: number;
}

const MOST_CELLS_IN_BAND = 8191;
/** Well under Recast's 63, since a storey with stairs has several floors above one spot. */
const MOST_STOREYS_IN_BAND = 16;
const MARGIN_CELLS = 2;

export function heightBands(floors: Floor[], settings: VoxelSettings): HeightBand[] {
  const { cellHeight, climbCells, heightCells } = settings;
  const headroomCells = climbCells + heightCells + MARGIN_CELLS;
  const tallest = (MOST_CELLS_IN_BAND - headroomCells - MARGIN_CELLS - 2) * cellHeight;

  const gap = (climbCells + MARGIN_CELLS) * cellHeight;
  const low = floors.reduce((least, floor) => Math.min(least, floor.low), Infinity);
  const high = floors.reduce((most, floor) => Math.max(most, floor.high), -Infinity);
  const bandOf = (band: Omit<Storeys, 'count'>): HeightBand => {
    const baseCell = Math.floor(band.low / cellHeight) - MARGIN_CELLS;
    const cellCount = Math.ceil(band.high / cellHeight) + headroomCells - baseCell;
    return { floors: band.floors, baseCell, cellCount };
  };
  // Nearly every tile is too low to hold too many floors, and needs no sorting.
  const isLow = high - low < Math.min(tallest, MOST_STOREYS_IN_BAND * heightCells * cellHeight);
  if (isLow && floors.length > 0) return [bandOf({ floors, low, high })];

  const bands: Storeys[] = [];
  for (const storey of separateStoreys(floors, gap)) {
    if (storey.high - storey.low > tallest) {
      throw new BakeTooLargeError(
        'cellHeight',
        `Ground rises ${formatCount(storey.high - storey.low)} m without a break inside one tile, and this ` +
          `cell height allows ${formatCount(tallest)} m. Raise the cell height.`,
      );
    }
    const band = bands.at(-1);
    if (band && band.count < MOST_STOREYS_IN_BAND && storey.high - band.low <= tallest) {
      band.floors = band.floors.concat(storey.floors);
      band.high = storey.high;
      band.count++;
    } else {
      bands.push(storey);
    }
  }

  return bands.map(bandOf);
}

/** Groups floors, from the bottom up, so that more than `gap` metres lie between one group and the next. */
function separateStoreys(floors: readonly Floor[], gap: number): Storeys[] {
  const storeys: Storeys[] = [];
  for (const floor of floors.toSorted((a, b) => a.low - b.low)) {
    const storey = storeys.at(-1);
    if (storey && floor.low - storey.high <= gap) {
      storey.floors.push(floor);
      storey.high = Math.max(storey.high, floor.high);
    } else {
      storeys.push({ floors: [floor], low: floor.low, high: floor.high, count: 1 });
    }
  }
  return storeys;
}
