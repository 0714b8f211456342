import { leftOf, segmentDistanceSquared } from '../geometry/plan.ts';
import type { Vec3 } from '../geometry/vec3.ts';
import type { NavMesh } from '../nav/nav-mesh.ts';
import { gatesOf } from './gates.ts';

/** Which end of a portal, as an offset into `portalEnds`. */
export const RIGHT = 0;
export const LEFT = 1;

/** A portal's end round which the path turns. */
export interface Bend {
  /** The portal's place in the route. */
  readonly step: number;
  readonly side: number;
  readonly vertex: number;
}

export interface TautPath {
  /** The portals that the path goes through. */
  readonly route: readonly number[];
  readonly bends: readonly Bend[];
}

/** Squared metres within which a point counts as on a portal. */
const ON_PORTAL = 1e-12;
/** Metres by which corners that were cut from one straight edge can be out of line. */
const IN_LINE = 0.005;

/** Kept from one call to the next, so that no list has to grow. */
const endBuffer: number[] = [];
let gateBuffer = new Float64Array(0);

/**
 * The bends of the shortest line, seen from above, from `start` to `goal` through a route of portals, or through
 * those from `firstStep` up to `endStep`.
 */
export function pullString(
  mesh: NavMesh,
  route: readonly number[],
  start: Vec3,
  goal: Vec3,
  firstStep = 0,
  endStep = route.length,
): Bend[] {
  // A funnel has no inside when its apex lies on its portal.
  let first = firstStep;
  while (first < endStep && isOnPortal(mesh, route[first], start)) first++;
  let end = endStep;
  while (end > first && isOnPortal(mesh, route[end - 1], goal)) end--;

  const gates = listGates(mesh, route, first, end, goal);
  let bendCount = 0;
  let apexX = start[0];
  let apexZ = start[2];
  // The funnel's two sides, measured from the apex. A side of no length lets everything in.
  let rightX = 0;
  let rightZ = 0;
  let leftX = 0;
  let leftZ = 0;
  let rightStep = first;
  let leftStep = first;

  for (let step = first; step <= end; step++) {
    const nextRightX = gates[4 * step] - apexX;
    const nextRightZ = gates[4 * step + 1] - apexZ;
    const nextLeftX = gates[4 * step + 2] - apexX;
    const nextLeftZ = gates[4 * step + 3] - apexZ;

    let bendSide = -1;
    if (leftOf(0, 0, rightX, rightZ, nextRightX, nextRightZ) >= 0) {
      const crossesLeft = leftOf(0, 0, leftX, leftZ, nextRightX, nextRightZ) > 0;
      if (crossesLeft && !isOnSide(leftX, leftZ, nextRightX, nextRightZ)) {
        bendSide = LEFT;
      } else {
        rightX = nextRightX;
        rightZ = nextRightZ;
        rightStep = step;
      }
    }
    if (bendSide < 0 && leftOf(0, 0, leftX, leftZ, nextLeftX, nextLeftZ) <= 0) {
      const crossesRight = leftOf(0, 0, rightX, rightZ, nextLeftX, nextLeftZ) < 0;
      if (crossesRight && !isOnSide(rightX, rightZ, nextLeftX, nextLeftZ)) {
        bendSide = RIGHT;
      } else {
        leftX = nextLeftX;
        leftZ = nextLeftZ;
        leftStep = step;
      }
    }
    if (bendSide < 0) continue;

    // One side has crossed the other, whose tip becomes the apex. Carry on from the portal after it.
    step = bendSide === LEFT ? leftStep : rightStep;
    if (step === end) break;
    endBuffer[bendCount++] = 2 * step + bendSide;
    apexX = gates[4 * step + 2 * bendSide];
    apexZ = gates[4 * step + 2 * bendSide + 1];
    rightX = rightZ = leftX = leftZ = 0;
  }
  // Apart from the loop, so that the waits for memory overlap.
  return endBuffer
    .slice(0, bendCount)
    .map((at) => ({ step: at >> 1, side: at & 1, vertex: mesh.portalEnds[2 * route[at >> 1] + (at & 1)] }));
}

/** By step: x and z of the right and the left end of each portal, and at `end` those of the goal twice. */
function listGates(
  mesh: NavMesh,
  route: readonly number[],
  first: number,
  end: number,
  goal: Vec3,
): Float64Array {
  if (gateBuffer.length < 4 * end + 4) gateBuffer = new Float64Array(8 * end + 4);
  const gates = gateBuffer;
  const all = gatesOf(mesh);
  for (let step = first; step < end; step++) {
    const at = 4 * route[step];
    gates[4 * step] = all[at];
    gates[4 * step + 1] = all[at + 1];
    gates[4 * step + 2] = all[at + 2];
    gates[4 * step + 3] = all[at + 3];
  }
  gates[4 * end] = gates[4 * end + 2] = goal[0];
  gates[4 * end + 1] = gates[4 * end + 3] = goal[2];
  return gates;
}

/** A portal seen edge-on can look inside out, and the path must not then go round its far end. */
function isOnSide(tipX: number, tipZ: number, x: number, z: number): boolean {
  const lengthSquared = tipX * tipX + tipZ * tipZ;
  const along = x * tipX + z * tipZ;
  const aside = leftOf(0, 0, tipX, tipZ, x, z);
  return along > 0 && along < lengthSquared && aside * aside < IN_LINE * IN_LINE * lengthSquared;
}

function isOnPortal({ vertices, portalEnds }: NavMesh, portal: number, point: Vec3): boolean {
  const a = 3 * portalEnds[2 * portal + RIGHT];
  const b = 3 * portalEnds[2 * portal + LEFT];
  return (
    segmentDistanceSquared(vertices[a], vertices[a + 2], vertices[b], vertices[b + 2], point[0], point[2]) <
    ON_PORTAL
  );
}
