import type { Segment } from './segment.ts';
import type { Bounds } from './soup.ts';

const MOST_IN_LEAF = 6;

interface Branch {
  /** Its stretch of `order`. */
  readonly start: number;
  readonly end: number;
  /** Least x, y, z, then greatest. */
  readonly box: readonly number[];
  halves?: readonly [Branch, Branch];
}

/**
 * Finds the boxes that overlap a box. A branch is split only when a query first enters it, so a few
 * queries on millions of boxes cost a few passes over them and not a whole sort.
 */
export class BoxTree {
  private readonly boxes: Float32Array;
  private readonly order: Uint32Array;
  private readonly root: Branch;

  /** Six numbers a box: least x, y, z, then greatest. */
  constructor(boxes: Float32Array) {
    this.boxes = boxes;
    this.order = new Uint32Array(boxes.length / 6);
    for (let index = 0; index < this.order.length; index++) this.order[index] = index;
    this.root = this.branchOver(0, this.order.length);
  }

  static ofBounds(list: readonly Bounds[]): BoxTree {
    return new BoxTree(new Float32Array(list.flatMap(({ min, max }) => [...min, ...max])));
  }

  visit(within: Bounds, found: (index: number) => void): void {
    this.descend(this.root, within, found);
  }

  /** Offers the boxes near a segment, roughly nearest first. `found` may shorten the segment's reach. */
  follow(segment: Segment, found: (index: number) => void): void {
    if (segment.entryIntoBox(this.root.box) <= segment.reach) this.followInto(this.root, segment, found);
  }

  private followInto(branch: Branch, segment: Segment, found: (index: number) => void): void {
    if (branch.end - branch.start <= MOST_IN_LEAF) {
      for (let slot = branch.start; slot < branch.end; slot++) found(this.order[slot]);
      return;
    }
    const halves = (branch.halves ??= this.split(branch));
    const first = segment.entryIntoBox(halves[0].box);
    const second = segment.entryIntoBox(halves[1].box);
    const nearer = first <= second ? 0 : 1;
    if ((nearer ? second : first) <= segment.reach) this.followInto(halves[nearer], segment, found);
    if ((nearer ? first : second) <= segment.reach) this.followInto(halves[1 - nearer], segment, found);
  }

  private descend(branch: Branch, within: Bounds, found: (index: number) => void): void {
    const { box, start, end } = branch;
    const { min, max } = within;
    if (box[0] > max[0] || box[3] < min[0] || box[2] > max[2] || box[5] < min[2]) return;
    if (box[1] > max[1] || box[4] < min[1]) return;
    if (end - start > MOST_IN_LEAF) {
      branch.halves ??= this.split(branch);
      this.descend(branch.halves[0], within, found);
      this.descend(branch.halves[1], within, found);
      return;
    }
    const { boxes, order } = this;
    for (let slot = start; slot < end; slot++) {
      const at = 6 * order[slot];
      if (boxes[at] > max[0] || boxes[at + 3] < min[0]) continue;
      if (boxes[at + 2] > max[2] || boxes[at + 5] < min[2]) continue;
      if (boxes[at + 1] <= max[1] && boxes[at + 4] >= min[1]) found(order[slot]);
    }
  }

  private split({ start, end }: Branch): [Branch, Branch] {
    const { boxes, order } = this;
    const { axis, doubledMiddle } = this.widestSpread(start, end);
    let divide = start;
    for (let slot = start; slot < end; slot++) {
      const index = order[slot];
      if (boxes[6 * index + axis] + boxes[6 * index + axis + 3] >= doubledMiddle) continue;
      order[slot] = order[divide];
      order[divide++] = index;
    }
    // Boxes with one centre cannot be told apart.
    if (divide === start || divide === end) divide = (start + end) >> 1;
    return [this.branchOver(start, divide), this.branchOver(divide, end)];
  }

  /** Judged from a sample of the centres, so that one huge box does not skew every split. */
  private widestSpread(start: number, end: number): { axis: number; doubledMiddle: number } {
    const stride = Math.max(1, (end - start) >> 5);
    const widest = { axis: 0, doubledMiddle: 0, spread: -1 };
    for (let axis = 0; axis < 3; axis++) {
      let least = Infinity;
      let most = -Infinity;
      for (let slot = start; slot < end; slot += stride) {
        const at = 6 * this.order[slot] + axis;
        const doubledCentre = this.boxes[at] + this.boxes[at + 3];
        least = Math.min(least, doubledCentre);
        most = Math.max(most, doubledCentre);
      }
      if (most - least <= widest.spread) continue;
      widest.axis = axis;
      widest.doubledMiddle = (least + most) / 2;
      widest.spread = most - least;
    }
    return widest;
  }

  private branchOver(start: number, end: number): Branch {
    const { boxes, order } = this;
    const box = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
    for (let slot = start; slot < end; slot++) {
      const at = 6 * order[slot];
      for (let axis = 0; axis < 3; axis++) {
        if (boxes[at + axis] < box[axis]) box[axis] = boxes[at + axis];
        if (boxes[at + axis + 3] > box[axis + 3]) box[axis + 3] = boxes[at + axis + 3];
      }
    }
    return { start, end, box };
  }
}
