// One tick of a bird in the air. Whatever it wants, it only ever moves along a line that is free and in the box.
import { add, distance, lerp, scale, subtract, type Vec3, withLength } from '../../geometry/vec3.ts';
import { TICK } from '../clock.ts';
import { type Bird, face, isAloft, STILL } from './bird.ts';
import type { Habitat } from './habitat.ts';

/** What a bird in the air goes by. */
export interface Formation {
  readonly birds: readonly Bird[];
  readonly goal: Vec3;
  /** The mean of those in the air. */
  readonly middle: Vec3;
  readonly velocity: Vec3;
  readonly speed: number;
}

/** The share of the way to the velocity that it wants, which it makes up in a tick. */
const AGILITY = 0.11;
const SWERVE = 0.4;
/** Seconds that it looks ahead. */
const FORESIGHT = 0.55;
/** Wingspans that it keeps from the others. */
const SPACING = 1.8;
/** Metres that it keeps from what is ahead of it. */
const MARGIN = 0.08;

function separation(bird: Bird, birds: readonly Bird[], spacing: number): Vec3 {
  let push = STILL;
  for (const other of birds) {
    if (other === bird || !isAloft(other)) continue;
    const away = distance(bird.position, other.positionBefore);
    if (away < spacing)
      push = add(push, withLength(subtract(bird.position, other.positionBefore), 1 - away / spacing));
  }
  return push;
}

/** A free way as near to the wanted one as there is: up, to either side, down, or back. */
function detour(habitat: Habitat, { position }: Bird, [x, y, z]: Vec3, reach: number): Vec3 | undefined {
  const ways: Vec3[] = [
    [x, y + 1, z],
    [x + z, y, z - x],
    [x - z, y, z + x],
    [z, 0.3, -x],
    [-z, 0.3, x],
    [x, y - 1, z],
    [-x, 0.3, -z],
  ];
  return ways.find((way) => {
    const end = habitat.confine(add(position, withLength(way, reach)));
    return distance(position, end) > reach / 2 && habitat.isClear(position, end, MARGIN);
  });
}

/** False if something was in the way. */
function advance(habitat: Habitat, bird: Bird, margin?: number): boolean {
  const next = habitat.confine(add(bird.position, scale(bird.velocity, TICK)));
  const isClear = habitat.isClear(bird.position, next, margin);
  bird.velocity = isClear ? scale(subtract(next, bird.position), 1 / TICK) : scale(bird.velocity, -0.3);
  if (isClear) bird.position = next;
  face(bird, add(bird.heading, withLength(bird.velocity, 0.9)));
  return isClear;
}

export function fly(habitat: Habitat, bird: Bird, flock: Formation): void {
  const { position, velocity } = bird;
  const reach = flock.speed * FORESIGHT;
  const ahead = add(position, scale(velocity, FORESIGHT));
  const within = habitat.confine(ahead);
  const urges = [
    withLength(subtract(add(flock.goal, bird.aim), position), 1),
    withLength(subtract(flock.middle, position), Math.min(0.5, 0.1 * distance(flock.middle, position))),
    scale(flock.velocity, 0.6 / flock.speed),
    scale(separation(bird, flock.birds, SPACING * habitat.spec.wingspan), 2),
    scale(subtract(within, ahead), 5 / reach),
  ];
  const wish = withLength(urges.reduce(add), 1);
  const isBlocked = !habitat.isClear(position, within, MARGIN);
  const way = isBlocked ? detour(habitat, bird, withLength(velocity, 1), reach) : wish;
  const wanted = way ? withLength(way, flock.speed) : withLength(wish, flock.speed / 4);
  bird.velocity = lerp(velocity, wanted, isBlocked ? SWERVE : AGILITY);
  advance(habitat, bird, MARGIN);
}

/** Glides to its perch, and slows as it nears it. */
export function glide(habitat: Habitat, bird: Bird): 'gliding' | 'landed' | 'blocked' {
  const away = distance(bird.position, bird.aim);
  const speed = Math.min(habitat.spec.speed, 0.9 + 1.8 * away);
  if (away <= 1.5 * speed * TICK) {
    if (!habitat.isClear(bird.position, bird.aim, 0)) return 'blocked';
    bird.position = bird.aim;
    bird.velocity = STILL;
    return 'landed';
  }
  const wanted = withLength(subtract(bird.aim, bird.position), speed);
  bird.velocity = lerp(bird.velocity, wanted, Math.min(1, 0.2 + 0.3 / away));
  return advance(habitat, bird) ? 'gliding' : 'blocked';
}
