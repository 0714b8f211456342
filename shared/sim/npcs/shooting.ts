import { distance, raised, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { ticksIn } from '../clock.ts';
import { lobbedAt } from '../weapons/aiming.ts';
import { comeUnderFire } from './awareness.ts';
import { isFriendInBlast, isFriendInTheWay } from './ballistics.ts';
import { facePoint } from './body.ts';
import { makeNoise } from './hearing.ts';
import { NOBODY, THE_PLAYER } from './mind.ts';
import { hasCome, idOf, isAlive, isEnemy, nameOf, type Npc, positionOf, tickAfter, wakeAt } from './npc.ts';
import type { WeaponSpec } from './specs.ts';
import { CHEST } from './stature.ts';
import { eyesOf, visiblePartOf } from './vision.ts';

/** The cosine of the angle from its facing within which it can fire. */
const ON_TARGET = 0.94;
/** Covering fire must land within this many metres of where the target was. */
const NEAR_MISS = 3;
/** Multiplies the spread of fire at a target that it does not see. */
const BLIND_SPREAD = 1.5;

export function isReloading({ mind, world }: Npc): boolean {
  return world.tick < mind.reloadedAt;
}

export function isTargetInRange(npc: Npc): boolean {
  const { target, lastKnown } = npc.mind;
  return target !== NOBODY && !!lastKnown && distance(lastKnown, positionOf(npc)) < (npc.weapon?.range ?? 0);
}

/** A member of its squad that is running for cover. */
export function mateOnTheMove(npc: Npc): Npc | undefined {
  for (const mate of npc.squad) if (mate !== npc && mate.mind.dashing) return mate;
  return undefined;
}

/** Just where the target hides, if shots would get near enough to keep its head down. */
function suppressionPoint(npc: Npc, lastKnown: Vec3): Vec3 | undefined {
  const eyes = eyesOf(npc);
  const point = raised(lastKnown, npc.agent.height * CHEST);
  const share = npc.world.sight.cast(eyes, point)?.share ?? 1;
  return share > 0.5 && (1 - share) * distance(eyes, point) < NEAR_MISS ? point : undefined;
}

function cycle(npc: Npc, weapon: WeaponSpec): void {
  const { mind, world } = npc;
  let delay = Math.max(1, ticksIn(1 / weapon.rate));
  if (++mind.burst >= weapon.burst) {
    mind.burst = 0;
    delay = Math.max(delay, ticksIn(weapon.pause * (0.7 + 0.6 * world.random())));
  }
  if (++mind.spent >= weapon.magazine) {
    if (world.body.hasEntered)
      world.emit({
        type: 'reloading',
        object: mind.id,
        weapon: weapon.id,
        position: positionOf(npc),
        amount: weapon.reload,
      });
    mind.spent = mind.burst = 0;
    mind.reloadedAt = tickAfter(npc, weapon.reload);
  }
  const charging = weapon.trigger === 'charged' ? ticksIn(weapon.charge ?? 1) : 0;
  mind.firesAt = Math.max(world.tick + delay, mind.reloadedAt) + charging;
  wakeAt(npc, mind.firesAt);
}

function fire(
  npc: Npc,
  weapon: WeaponSpec,
  from: Vec3,
  aim: Vec3,
  spread: number,
  covered: Npc | undefined,
): void {
  const { mind, world, troupe } = npc;
  const { target } = mind;
  const feet = positionOf(npc);
  const reason = covered && `covering ${nameOf(troupe, covered.index)}`;
  world.shots.fire({
    shooter: mind.id,
    feet,
    weapon,
    from,
    aim,
    spread,
    power: 1,
    target: idOf(troupe, target),
    reason,
  });
  // Its own blast may have killed it.
  if (!isAlive(npc)) return;
  cycle(npc, weapon);
  if (target !== THE_PLAYER && isAlive(troupe.npcs[target]))
    comeUnderFire(troupe.npcs[target], npc.index, feet);
  makeNoise(troupe, { position: feet, radius: weapon.noise, heard: 'heard a shot', maker: npc });
}

/** Turns to its target, and fires if the weapon is ready and there is something to hit and no friend in the way. */
export function shoot(npc: Npc, weapon: WeaponSpec, lastKnown: Vec3, givesCover: boolean): void {
  const { mind, world } = npc;
  if (!facePoint(npc, lastKnown, ON_TARGET) || !hasCome(npc, mind.firesAt)) return;
  if (!isEnemy(npc, mind.target) || !isTargetInRange(npc)) return;
  const covered = givesCover ? mateOnTheMove(npc) : undefined;
  const seen = mind.seesTarget ? visiblePartOf(npc, mind.target) : undefined;
  const point = seen ?? (covered && suppressionPoint(npc, lastKnown));
  if (!point) return;

  const from = eyesOf(npc);
  const away = distance(point, from);
  if (away === 0) return;
  const aim = scale(subtract(point, from), 1 / away);

  const shake = world.tick < mind.shakesUntil ? npc.character.hitLocations.shake : 1;
  const spread = weapon.spread * shake * (seen ? 1 : BLIND_SPREAD);
  if (isFriendInTheWay(npc, from, aim, away, spread)) return;
  if (weapon.blast && isFriendInBlast(npc, point, weapon.blast.radius)) return;
  const direction = weapon.projectile ? lobbedAt(from, point, weapon.projectile) : aim;
  if (direction) fire(npc, weapon, from, direction, spread, covered);
}
