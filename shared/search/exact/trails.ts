// A trail is the sides through which a line of sight comes into each polygon, from one node's own to another's.
import type { Corners } from './corners.ts';
import { NONE, type Rings } from './rings.ts';
import type { Sweep } from './sweep.ts';

interface Sight {
  readonly rings: Rings;
  readonly corners: Corners;
  readonly sweep: Sweep;
}

/** The trail of a sighting of the last sweep. */
export function trailOf({ rings, corners, sweep }: Sight, sighting: number): number[] {
  const { cones, sightings, eye } = sweep;
  if (sighting < 0) throw new Error('A line of the path is out of sight.');
  const sides: number[] = [];
  const seenAt = sightings[sighting + 2];
  if (seenAt !== NONE) {
    for (let side = corners.sides[sightings[sighting]]; side !== seenAt; side = rings.turn(side))
      sides.push(rings.previous[side]);
  }
  const x = corners.places[2 * sightings[sighting]] - corners.places[2 * eye];
  const z = corners.places[2 * sightings[sighting] + 1] - corners.places[2 * eye + 1];
  for (let cone = sightings[sighting + 1]; cone > 0; cone = cones.parents[cones.partToward(cone, x, z)])
    sides.push(cones.entries[cone]);
  return sides.reverse();
}

/** Repeats the sweep by which the search joined two nodes. */
export function trailBetween(sight: Sight, from: number, to: number, closed: Uint8Array): number[] {
  const { rings, corners, sweep } = sight;
  const isToGoal = to > corners.count;
  if (isToGoal && from < corners.count) {
    const back = trailOf(sight, 3 * sweep.nodesSeen(to, closed).indexOf(from));
    return back.map((side) => rings.twins[side]).reverse();
  }
  return trailOf(sight, 3 * sweep.nodesSeen(from, closed, isToGoal ? to : NONE).indexOf(to));
}
