import { LANDMARKS, type CornerLandmarks } from './corner-landmarks.ts';
import type { Corners } from './corners.ts';
import { NONE } from './rings.ts';

/** What is known of the way to one goal: which nodes see it, and how far at least it is from any other. */
export class GoalBound {
  /** Metres to the goal from each node that sees it, and `Infinity` for the rest. */
  readonly lastLegs: Float64Array;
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
    this.lastLegs = new Float64Array(corners.count + 2).fill(Infinity);
  }

  aim(goal: number, seers: readonly number[]): void {
    const { lastLegs, beyond, before } = this;
    const { distances, parts, partSizes } = this.landmarks;
    for (const node of this.seers) lastLegs[node] = Infinity;
    this.seers = seers;
    this.part = NONE;
    for (const node of seers) {
      lastLegs[node] = this.corners.distance(node, goal);
      if (this.part === NONE || partSizes[parts[node]] > partSizes[this.part]) this.part = parts[node];
    }
    beyond.fill(Infinity);
    before.fill(-Infinity);
    for (const node of seers) {
      if (parts[node] !== this.part) continue;
      for (let landmark = 0; landmark < LANDMARKS; landmark++) {
        const distance = distances[LANDMARKS * node + landmark];
        if (distance + lastLegs[node] < beyond[landmark]) beyond[landmark] = distance + lastLegs[node];
        if (distance - lastLegs[node] > before[landmark]) before[landmark] = distance - lastLegs[node];
      }
    }
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      this.ranges[2 * landmark] = (beyond[landmark] + before[landmark]) / 2;
      this.ranges[2 * landmark + 1] = (beyond[landmark] - before[landmark]) / 2;
    }
  }

  /** Raises `estimates[node]` to what the landmarks can prove. */
  raise(node: number, estimates: Float64Array): void {
    const { distances, parts } = this.landmarks;
    const { ranges } = this;
    if (this.part === NONE || parts[node] !== this.part) return;
    let bound = estimates[node];
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const proven =
        Math.abs(distances[LANDMARKS * node + landmark] - ranges[2 * landmark]) + ranges[2 * landmark + 1];
      if (proven > bound) bound = proven;
    }
    estimates[node] = bound;
  }
}
