import { appendTo } from '../../base/append-to.ts';
import { NO_NODE, type NodeList } from '../../nav/nav-nodes.ts';
import { NodeHeap } from '../node-heap.ts';
import { nodeDistance } from '../portal-graph.ts';
import { DIRECTIONS, turned } from './neighbours.ts';

/** Tells whether a grid that is being made already has a short way between two of its nodes. */
export class Detours {
  private readonly positions: Float64Array;
  private readonly grounds: Int32Array;
  private readonly neighbours: Int32Array;
  private readonly passages = new Map<number, (readonly [to: number, length: number])[]>();
  private readonly open: NodeHeap;
  private readonly walked: Float64Array;
  private readonly marks: Int32Array;
  private mark = 0;

  constructor({ positions, polygons }: NodeList, polygonGrounds: Int32Array, neighbours: Int32Array) {
    this.positions = new Float64Array(positions);
    this.grounds = new Int32Array(polygons).map((polygon) => polygonGrounds[polygon]);
    this.neighbours = neighbours;
    this.open = new NodeHeap(polygons.length);
    this.walked = new Float64Array(polygons.length);
    this.marks = new Int32Array(polygons.length);
  }

  addPassage(a: number, b: number, length: number): void {
    appendTo(this.passages, a, [b, length]);
    appendTo(this.passages, b, [a, length]);
  }

  /** The way keeps to the grounds of its ends, so that it is open whenever they are. */
  hasWay(start: number, goal: number, longest: number): boolean {
    const { open, walked, marks, positions, neighbours, grounds } = this;
    const openMark = (this.mark += 2);
    const isAllowed = (node: number): boolean =>
      node !== NO_NODE && (grounds[node] === grounds[start] || grounds[node] === grounds[goal]);
    const reach = (node: number, length: number): void => {
      if (marks[node] > openMark || (marks[node] === openMark && length >= walked[node])) return;
      const left = nodeDistance(positions, node, goal);
      if (length + left > longest) return;
      walked[node] = length;
      // Any way that is short enough will do, so it leans toward the goal.
      open.keys[node] = length + 1.2 * left;
      if (marks[node] === openMark) open.lower(node);
      else open.push(node);
      marks[node] = openMark;
    };

    open.size = 0;
    reach(start, 0);
    while (open.size > 0) {
      if (marks[goal] === openMark) return true;
      const node = open.pop();
      marks[node] = openMark + 1;
      const first = DIRECTIONS * node;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = neighbours[first + direction];
        if (!isAllowed(next)) continue;
        const isClear =
          direction % 2 === 0 ||
          (isAllowed(neighbours[first + turned(direction, 1)]) &&
            isAllowed(neighbours[first + direction - 1]));
        if (isClear) reach(next, walked[node] + nodeDistance(positions, node, next));
      }
      for (const [next, length] of this.passages.get(node) ?? []) {
        if (isAllowed(next)) reach(next, walked[node] + length);
      }
    }
    return false;
  }
}
