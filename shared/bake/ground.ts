// The places where the agent has footing and headroom, one on each such span, and the steps between them.
import { Scratch } from './scratch.ts';
import type { VoxelSettings } from './settings.ts';
import {
  BOTTOM,
  EMPTY,
  IS_FLOOR,
  NEXT,
  NO_SPAN,
  slotOf,
  SPAN_SIZE,
  type SpanColumns,
  TOP,
} from './span-columns.ts';

/** The neighbour of a place that has none. Places count from 1, so every array has an entry for it. */
export const NOWHERE = 0;

/** Where each of a place's four neighbours stands in `Ground.neighbours`, in Recast's order. */
export const LOW_X = 0;
export const HIGH_Z = 1;
export const HIGH_X = 2;
export const LOW_Z = 3;

/** Area ids. Those in between are for ground under blockers. */
export const ERODED_AREA = 0;
export const WALKABLE_AREA = 63;

/** Places are in order of row, of column and of height. */
export interface Ground {
  /** Cells along a side. */
  readonly side: number;
  /** The first place of each column, and at the end one more than the last place. */
  readonly starts: Int32Array;
  /** In cells above the bottom of the band. */
  readonly heights: Uint16Array;
  /** How many places lie under each. */
  readonly storeys: Uint8Array;
  /** Whether any place lies over another. */
  readonly isLayered: boolean;
  /** Four a place. Every step can be taken back. */
  readonly neighbours: Int32Array;
  readonly areas: Uint8Array;
}

/** Higher than any span by more than any agent's height. */
const OPEN_SKY = 0xffff;

const scratch = {
  starts: new Scratch(Int32Array),
  heights: new Scratch(Uint16Array),
  storeys: new Scratch(Uint8Array),
  ceilings: new Scratch(Uint16Array),
  neighbours: new Scratch(Int32Array),
  areas: new Scratch(Uint8Array),
};

/** The result is good until the next call. The outermost cells have no ground: what lies beyond them is unknown. */
export function findGround(
  columns: SpanColumns,
  side: number,
  agent: Pick<VoxelSettings, 'heightCells' | 'climbCells'>,
): Ground {
  const finder = new GroundFinder(columns, side, agent.heightCells, agent.climbCells);
  const { starts, heights, storeys, neighbours } = finder;
  starts.fill(finder.count, 0, side + 1);
  finder.addRows();
  const { count, isLayered } = finder;
  starts.fill(count, side * (side - 1));

  const areas = scratch.areas.take(count).fill(WALKABLE_AREA, NOWHERE + 1);
  return { side, starts, heights, storeys, isLayered, neighbours, areas };
}

class GroundFinder {
  readonly starts: Int32Array;
  readonly heights: Uint16Array;
  readonly storeys: Uint8Array;
  readonly neighbours: Int32Array;
  count: number = NOWHERE + 1;
  isLayered = false;
  private readonly ceilings: Uint16Array;
  private readonly spans: Int32Array;
  private readonly side: number;
  private readonly headroom: number;
  private readonly climb: number;

  constructor({ spans, mostSpans }: SpanColumns, side: number, headroom: number, climb: number) {
    this.spans = spans;
    this.side = side;
    this.headroom = headroom;
    this.climb = climb;
    this.starts = scratch.starts.take(side * side + 1);
    this.heights = scratch.heights.take(mostSpans);
    this.storeys = scratch.storeys.take(mostSpans);
    this.ceilings = scratch.ceilings.take(mostSpans).fill(OPEN_SKY);
    this.neighbours = scratch.neighbours.take(4 * mostSpans);
  }

  addRows(): void {
    const { starts, side } = this;
    for (let first = side; first < side * (side - 1); first += side) {
      const last = first + side - 1;
      starts[first] = this.count;
      let column = this.addOpenColumns(first + 1, last);
      while (column < last) {
        this.addColumn(column);
        column = this.addOpenColumns(column + 1, last);
      }
      starts[last] = this.count;
    }
  }

  /**
   * Most columns and their four neighbours have one span each, under the open sky, and need no search for the storey.
   * Returns the first column that is otherwise.
   */
  private addOpenColumns(first: number, end: number): number {
    const { spans, starts, heights, neighbours, side, headroom } = this;
    // With a climb above its own height, an agent could step into the air under a span.
    const climb = Math.min(this.climb, headroom);
    const rowLength = SPAN_SIZE * side;
    let { count } = this;
    let column = first;
    for (let slot = slotOf(first); column < end; column++, slot += SPAN_SIZE) {
      starts[column] = count;
      if (spans[slot + NEXT] !== NO_SPAN) break;
      if (spans[slot + IS_FLOOR] === 0) continue;
      const lowX = slot - SPAN_SIZE;
      const highX = slot + SPAN_SIZE;
      const lowZ = slot - rowLength;
      const highZ = slot + rowLength;
      if ((spans[lowX + NEXT] | spans[highX + NEXT] | spans[lowZ + NEXT] | spans[highZ + NEXT]) !== NO_SPAN)
        break;
      const height = spans[slot + TOP];
      const lowest = Math.min(
        height,
        spans[lowX + TOP],
        spans[highX + TOP],
        spans[lowZ + TOP],
        spans[highZ + TOP],
      );
      const highest = Math.max(
        height,
        spans[lowX + TOP],
        spans[highX + TOP],
        spans[lowZ + TOP],
        spans[highZ + TOP],
      );
      if (lowest === EMPTY || highest - lowest > climb) break;

      heights[count] = height;
      if (starts[column - 1] < count) {
        neighbours[4 * count + LOW_X] = count - 1;
        neighbours[4 * (count - 1) + HIGH_X] = count;
      }
      const behind = starts[column - side];
      if (behind < starts[column - side + 1]) {
        neighbours[4 * count + LOW_Z] = behind;
        neighbours[4 * behind + HIGH_Z] = count;
      }
      count++;
    }
    this.count = count;
    return column;
  }

  private addColumn(column: number): void {
    const { spans, headroom, climb } = this;
    // Whatever ends within a step above a floor can be stood on too, as a kerb can.
    let highestKerb = -1;
    let storey = 0;
    for (let span = slotOf(column); span !== NO_SPAN;) {
      const height = spans[span + TOP];
      const isFloor = spans[span + IS_FLOOR] !== 0;
      const hasFooting = isFloor || height <= highestKerb;
      highestKerb = isFloor ? height + climb : -1;
      span = spans[span + NEXT];
      const ceiling = span === NO_SPAN ? OPEN_SKY : spans[span + BOTTOM];
      if (!hasFooting || ceiling - height < headroom || this.isLedge(column, height, ceiling)) continue;
      const place = this.count++;
      this.heights[place] = height;
      this.ceilings[place] = ceiling;
      this.isLayered ||= storey > 0;
      this.storeys[place] = storey++;
      this.link(place, column - 1, LOW_X, HIGH_X);
      this.link(place, column - this.side, LOW_Z, HIGH_Z);
    }
  }

  /** Joins a place to the one that a step leads to in a column before it. */
  private link(place: number, column: number, direction: number, opposite: number): void {
    const { starts, heights, ceilings, neighbours } = this;
    const height = heights[place];
    for (let other = starts[column]; other < starts[column + 1]; other++) {
      const otherHeight = heights[other];
      if (Math.abs(otherHeight - height) > this.climb) continue;
      const opening = Math.min(ceilings[place], ceilings[other]) - Math.max(height, otherHeight);
      if (opening < this.headroom || neighbours[4 * other + opposite] !== NOWHERE) continue;
      neighbours[4 * other + opposite] = place;
      neighbours[4 * place + direction] = other;
      return;
    }
  }

  /** Whether the agent could fall off, or the ground rises by more than a step across the cell. */
  private isLedge(column: number, height: number, ceiling: number): boolean {
    const { spans, side, headroom, climb } = this;
    let lowest = height;
    let highest = height;
    for (let direction = 0; direction < 4; direction++) {
      const stride = direction & 1 ? side : 1;
      let span = slotOf(direction & 2 ? column + stride : column - stride);
      if (spans[span + TOP] === EMPTY) return true;
      // Under the lowest span there is no floor at all.
      let floor = -OPEN_SKY;
      while (floor <= height + climb) {
        const roof = span === NO_SPAN ? OPEN_SKY : spans[span + BOTTOM];
        if (Math.min(ceiling, roof) - Math.max(height, floor) >= headroom) {
          if (floor < lowest) lowest = floor;
          if (floor > highest) highest = floor;
        }
        if (span === NO_SPAN) break;
        floor = spans[span + TOP];
        span = spans[span + NEXT];
      }
    }
    return highest - lowest > climb;
  }
}
