import { greater } from '../branchless.ts';
import { LANDMARKS, type CornerLandmarks } from './corner-landmarks.ts';
import type { Corners } from './corners.ts';
import { NONE } from './rings.ts';

/**
 * Where the bound is exact, whole branches tie and the table's rounding would pick among them. This lets the node
 * nearer the goal win, which saves half of the expansions and risks 3 mm in 1 km.
 */
const TIE_BREAK = 1.000003;

/** What is known of the way to one goal: which nodes see it, and how far at least it is from any other. */
export class GoalBound {
  /** 1 for each node that does. */
  readonly seesGoal: Uint8Array;
  private readonly corners: Corners;
  private readonly landmarks: CornerLandmarks;
  private seers: readonly number[] = [];
  private part = NONE;
  /** For each landmark, the least of a seer's distance plus its last leg, and the most of that distance less it. */
  private readonly beyond = new Float64Array(LANDMARKS);
  private readonly before = new Float64Array(LANDMARKS);

  /** The same as a middle and half a width, side by side, with which one comparison does for both. */
  private readonly ranges = new Float64Array(2 * LANDMARKS);

  constructor(corners: Corners, landmarks: CornerLandmarks) {
    this.corners = corners;
    this.landmarks = landmarks;
    this.seesGoal = new Uint8Array(corners.count + 2);
  }

  aim(goal: number, seers: readonly number[]): void {
    const { seesGoal, beyond, before } = this;
    const { distances, parts, partSizes } = this.landmarks;
    for (const node of this.seers) seesGoal[node] = 0;
    this.seers = seers;
    this.part = NONE;
    for (const node of seers) {
      seesGoal[node] = 1;
      if (this.part === NONE || partSizes[parts[node]] > partSizes[this.part]) this.part = parts[node];
    }
    beyond.fill(Infinity);
    before.fill(-Infinity);
    for (const node of seers) {
      if (parts[node] !== this.part) continue;
      const lastLeg = this.corners.distance(node, goal);
      for (let landmark = 0; landmark < LANDMARKS; landmark++) {
        const distance = distances[LANDMARKS * node + landmark];
        if (distance + lastLeg < beyond[landmark]) beyond[landmark] = distance + lastLeg;
        if (distance - lastLeg > before[landmark]) before[landmark] = distance - lastLeg;
      }
    }
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      this.ranges[2 * landmark] = (beyond[landmark] + before[landmark]) / 2;
      this.ranges[2 * landmark + 1] = (beyond[landmark] - before[landmark]) / 2;
    }
  }

  /** Raises `estimates[visit]` to what the landmarks can prove of a node. */
  raise(node: number, estimates: Float64Array, visit: number): void {
    const { distances, parts } = this.landmarks;
    const { ranges } = this;
    if (this.part === NONE || parts[node] !== this.part) return;
    let bound = estimates[visit];
    // Four at a time, since the loop itself costs as much as one of them.
    for (let landmark = 0; landmark < LANDMARKS; landmark += 4) {
      const at = LANDMARKS * node + landmark;
      const range = 2 * landmark;
      const a = Math.abs(distances[at] - ranges[range]) + ranges[range + 1];
      const b = Math.abs(distances[at + 1] - ranges[range + 2]) + ranges[range + 3];
      const c = Math.abs(distances[at + 2] - ranges[range + 4]) + ranges[range + 5];
      const d = Math.abs(distances[at + 3] - ranges[range + 6]) + ranges[range + 7];
      bound = greater(bound, greater(greater(a, b), greater(c, d)));
    }
    estimates[visit] = bound * TIE_BREAK;
  }
}
