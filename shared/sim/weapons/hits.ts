// What a ray or a projectile meets, and what it does to it.
import { add, dot, length, normalized, raised, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { PLAYER } from '../inputs.ts';
import { NOBODY, THE_PLAYER } from '../npcs/mind.ts';
import { type Capsule, contactOf } from '../player/capsule.ts';
import { boundsAround, facetsWithin } from '../player/surroundings.ts';
import { inPerson, positionOfPerson } from '../props/people.ts';
import type { World } from '../world.ts';
import type { Shot } from './contract.ts';

/** What a pellet keeps of its shot. */
export type Pellet = Pick<Shot, 'shooter' | 'feet' | 'weapon' | 'power'>;

export interface Path {
  readonly from: Vec3;
  readonly direction: Vec3;
  readonly to: Vec3;
  /** An NPC's index, `THE_PLAYER` or `NOBODY`. */
  readonly who: number;
  /** The id of the person, destructible or gate that it ends in. */
  readonly met?: string;
  /** False if it ends in the air. */
  readonly isStopped: boolean;
}

/** Metres. A blast is this far off what was hit, which would otherwise shield everything from it. */
const STANDOFF = 0.05;
const SPECK: Capsule = { radius: 0, height: 0 };
const SPECK_GAP = 0.001;

/** `direction` is of unit length. The shooter is never in the way. */
export function pathOf(world: World, shooter: string, from: Vec3, direction: Vec3, range: number): Path {
  const wall = world.sight.cast(from, add(from, scale(direction, range)));
  const { who, distance } = world.npcs.firstBodyAlong(shooter, from, direction, range * (wall?.share ?? 1));
  const to = add(from, scale(direction, distance));
  if (who === NOBODY) return { from, direction, to, who, met: wall?.object, isStopped: wall !== undefined };
  return {
    from,
    direction,
    to,
    who,
    met: who === THE_PLAYER ? PLAYER : world.crowd.idOf(who),
    isStopped: true,
  };
}

export function endPellet(world: World, pellet: Pellet, path: Path): void {
  const { shooter, weapon, power } = pellet;
  const { blast } = weapon;
  // Nobody is there to see the marks of a battle of hundreds, which would double its events.
  const isTold = path.isStopped && (world.body.hasEntered || !!blast || !!weapon.projectile);
  const normal = isTold ? normalAt(world, path) : undefined;
  if (normal)
    world.emit({
      type: 'impact',
      object: shooter,
      target: path.met,
      weapon: weapon.id,
      position: path.to,
      normal,
    });
  strike(world, pellet, path);
  if (!blast) return;
  const centre = normal ? add(path.to, scale(normal, STANDOFF)) : path.to;
  world.props.blast(
    centre,
    { ...blast, damage: power * blast.damage, force: power * blast.force },
    shooter,
    weapon,
  );
}

function strike(world: World, { shooter, feet, weapon, power }: Pellet, path: Path): void {
  const { who, met, to, direction } = path;
  if (met === undefined) return;
  const amount = power * weapon.damage;
  const force = power * (weapon.force ?? 0);
  const harm = { amount, ...inPerson(shooter), from: feet, position: to };
  if (who === NOBODY) world.props.damage(met, amount, inPerson(shooter), path.from, force || undefined);
  else if (who === THE_PLAYER) {
    world.body.push(scale([direction[0], 0, direction[2]], force));
    // The threat marker has no health, but a game that moves it wants to know.
    if (!world.body.harm(harm))
      world.emit({ type: 'hit', object: PLAYER, source: shooter, position: to, amount });
  } else {
    if (force > 0) world.crowd.shove(who, direction[0] * force, direction[2] * force);
    world.npcs.harm(who, harm);
  }
}

function normalAt(world: World, { to, direction, who, met }: Path): Vec3 {
  const back = scale(direction, -1);
  const feet = who === NOBODY ? undefined : positionOfPerson(world, met ?? '');
  if (feet) {
    const outward = subtract(to, raised(feet, to[1] - feet[1]));
    return length(outward) > SPECK_GAP ? normalized(outward) : back;
  }
  // A barrel is round to a shot, but has flat sides a little further in.
  const before = add(to, scale(back, SPECK_GAP));
  let nearest = { gap: Infinity, normal: back };
  for (const facet of facetsWithin(world, boundsAround(to, 0, 2 * STANDOFF))) {
    const gap = contactOf(SPECK, before, facet)?.gap ?? 0;
    const normal = dot(facet.normal, direction) > 0 ? scale(facet.normal, -1) : facet.normal;
    if (gap < nearest.gap) nearest = { gap, normal };
  }
  return nearest.normal;
}
