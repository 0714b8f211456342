import type { Recording } from '#shared/sim/recording/recording.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import { slab, stageOf, wallWithDoorway } from '../stages.ts';

export const walker = (id: string, from: number[], to: number[], rest = {}) => [
  { id: `${id}-goal`, kind: 'waypoint', position: to },
  { id: `${id}-way`, kind: 'group', waypoints: [`${id}-goal`], mode: 'once' },
  { id, kind: 'npc', position: from, patrol: `${id}-way`, rotation: 90, ...rest },
];

export const gate = { id: 'gate', kind: 'gate', position: [0, 0, 0], size: [0.6, 3, 3] };

/** Two squads that a gate keeps apart, with barrels and crates among them. */
export function skirmish() {
  const side = (faction: string, x: number) =>
    [-2, 0, 2].flatMap((z) => walker(`${faction}${z}`, [x, 0, z], [-x, 0, z], { prefab: 'guard', faction }));
  return stageOf([
    slab(30, 16),
    wallWithDoorway(16, 3),
    gate,
    side('red', -12),
    side('blue', 12),
    { id: 'barrel', kind: 'destructible', prefab: 'barrel', position: [5, 0, 5] },
    { id: 'crate', kind: 'destructible', prefab: 'crate', position: [7.5, 0, 5], flammable: true },
  ]);
}

export function record(recording: Recording, seconds: number) {
  for (let left = ticksIn(seconds); left > 0; left--) recording.step();
}
