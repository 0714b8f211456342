// One tick of a bird on the ground.
import { lerp, subtract } from '../../geometry/vec3.ts';
import { ticksIn } from '../clock.ts';
import { type Bird, face, HOP_TIME, PECK_TIME } from './bird.ts';
import type { BirdActivity } from './contract.ts';
import type { Habitat } from './habitat.ts';

/** In wingspans. */
const LONGEST_HOP = 0.5;

export function begin(bird: Bird, activity: BirdActivity, tick: number, seconds = 0): void {
  bird.activity = activity;
  bird.startedAt = tick;
  bird.endsAt = tick + ticksIn(seconds);
}

function chooseNext(habitat: Habitat, bird: Bird, tick: number): void {
  if (bird.activity !== 'standing') return begin(bird, 'standing', tick, 0.1 + 0.9 * habitat.random());
  if (habitat.random() < 0.55) return begin(bird, 'pecking', tick, PECK_TIME);
  const perch = habitat.perchNear(bird.position, LONGEST_HOP * habitat.spec.wingspan);
  if (!perch || !habitat.isClear(bird.position, perch, 0)) return;
  bird.aim = perch;
  face(bird, subtract(perch, bird.position));
  begin(bird, 'hopping', tick, HOP_TIME);
}

export function forage(habitat: Habitat, bird: Bird, tick: number): void {
  if (tick >= bird.endsAt) chooseNext(habitat, bird, tick);
  if (bird.activity === 'hopping') bird.position = lerp(bird.position, bird.aim, 1 / (bird.endsAt - tick));
}
