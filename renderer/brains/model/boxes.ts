// How large cards are, in the graph's pixels. graph.css fills these sizes.
import type { BrainGraph, GraphPoint } from '#shared/sim/npcs/brains/graph.ts';
import { ANY_STATE, exitsOf } from './parts.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const STATE_WIDTH = 190;
export const NODE_SIZE = { width: 150, height: 36 };
const HEAD_HEIGHT = 26;
const EXIT_HEIGHT = 17;
const FOOT_HEIGHT = 4;

export function stateHeight(graph: BrainGraph, card: string): number {
  // With no transitions, the card of "any state" has a row that says what it is.
  const fewestRows = card === ANY_STATE ? 1 : 0;
  return HEAD_HEIGHT + FOOT_HEIGHT + EXIT_HEIGHT * Math.max(exitsOf(graph, card).length, fewestRows);
}

export function stateBox(graph: BrainGraph, card: string, [x, y]: GraphPoint = [0, 0]): Box {
  return { x, y, width: STATE_WIDTH, height: stateHeight(graph, card) };
}

export function boxAround(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function centreOf({ x, y, width, height }: Box): GraphPoint {
  return [x + width / 2, y + height / 2];
}

export function contains({ x, y, width, height }: Box, [across, down]: GraphPoint, margin: number): boolean {
  return (
    across > x - margin && across < x + width + margin && down > y - margin && down < y + height + margin
  );
}
