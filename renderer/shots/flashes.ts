// What passes in an instant: muzzle flashes, the dust of impacts, and projectiles in flight.
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { add, distance, lerp, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import type { ProjectileView } from '#shared/sim/player/contract.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { PUFF_LAYOUT, PuffList, puffMaterial } from '../destruction/effects/puffs.ts';
import { isFirstPerson } from '../first-person/store.ts';
import type { LiveDraw } from '../play/scene/LiveInstances.tsx';
import { type Moment, pastEvents, shareOfTick } from '../play/store.ts';
import { npcIndexOf } from '../play/watching.ts';
import { viewUniforms } from '../viewport/materials/view-uniforms.ts';
import { ORDER } from '../viewport/scene/Instances.tsx';
import { QUAD } from '../viewport/scene/shapes.ts';
import { heftOf, isThrower } from './heft.ts';
import { heldMuzzle } from './held/held-weapon.ts';
import { muzzleOf, posedMuzzleStore } from './muzzle.ts';
import { weaponOf } from './weapons.ts';

/** Longer than a tick, so that a paused run shows the shot of its last. */
const FLASH_SECONDS = 0.08;
const DUST_SECONDS = 0.4;
const MOST_EVENTS = 300;
const FLAME: Vec3 = [1, 0.66, 0.2];
const DUST: Vec3 = [0.62, 0.6, 0.56];
const WOUND: Vec3 = [0.75, 0.16, 0.14];
const BOLT: Vec3 = [0.55, 0.85, 1];
const TRAIL_PUFFS = 8;
/** Metres. */
const LONGEST_TRAIL = 1;

/** The shot of a projectile has no end yet, so it is taken to go the way that the shooter faces. */
function facingOf({ body, poses }: Frame, shooter: string): Vec3 {
  if (shooter === PLAYER) return rotateByYaw([0, 0, 1], body?.yaw ?? 0);
  const npc = npcIndexOf(shooter);
  return npc < 0 ? [0, 0, 0] : [poses.headings[2 * npc], 0, poses.headings[2 * npc + 1]];
}

function addFlash(puffs: PuffList, event: SimEvent, age: number, moment: Moment): void {
  const { object, position, to } = event;
  const weapon = weaponOf(event.weapon);
  if (age >= FLASH_SECONDS || !position || !weapon || !moment.frame || isThrower(weapon)) return;
  const held = object === PLAYER && isFirstPerson() ? heldMuzzle(moment) : undefined;
  const at = held ?? muzzleOf(object, position, to ?? add(position, facingOf(moment.frame, object)), weapon);
  // At arm's length it would hide what is aimed at.
  const radius = (held ? 0.22 : 1) * (0.2 + 0.25 * heftOf(weapon));
  puffs.add({ at, color: FLAME, radius, opacity: 1 - (0.5 * age) / FLASH_SECONDS, heat: 1 });
}

function addDust(puffs: PuffList, { position, normal, target }: SimEvent, age: number): void {
  if (!position || !normal || (target === PLAYER && isFirstPerson())) return;
  const share = age / DUST_SECONDS;
  const isPerson = target === PLAYER || npcIndexOf(target) >= 0;
  const at = add(position, scale(normal, 0.05 + 0.25 * share));
  puffs.add({ at, color: isPerson ? WOUND : DUST, radius: 0.1 + 0.22 * share, opacity: 0.7 * (1 - share) });
  if (!isPerson && age < FLASH_SECONDS) puffs.add({ at, color: FLAME, radius: 0.07, opacity: 1, heat: 1 });
}

function addProjectile(
  puffs: PuffList,
  { weapon, position, positionBefore }: ProjectileView,
  share: number,
): void {
  const explodes = weaponOf(weapon)?.blast !== undefined;
  const trail = Math.min(1, LONGEST_TRAIL / Math.max(distance(position, positionBefore), 1e-6));
  for (let index = TRAIL_PUFFS - 1; index >= 0; index--) {
    const behind = index / TRAIL_PUFFS;
    puffs.add({
      at: lerp(positionBefore, position, share - behind * trail),
      color: explodes ? FLAME : BOLT,
      radius: (explodes ? 0.16 : 0.09) * (1 - 0.6 * behind),
      opacity: 1 - behind,
      heat: 1 - behind,
    });
  }
}

function flashesAt(moment: Moment): Float32Array {
  const puffs = new PuffList();
  for (const event of pastEvents(DUST_SECONDS).slice(-MOST_EVENTS)) {
    const age = Math.max(0, moment.time - event.time);
    if (event.type === 'fired') addFlash(puffs, event, age, moment);
    if (event.type === 'impact') addDust(puffs, event, age);
  }
  for (const projectile of moment.frame?.projectiles ?? [])
    addProjectile(puffs, projectile, shareOfTick(moment));
  return puffs.finish();
}

export const FLASHES: LiveDraw = {
  shape: QUAD,
  layout: PUFF_LAYOUT,
  material: puffMaterial(viewUniforms),
  // After the figures, which would otherwise cover a flash that is in front of them.
  order: ORDER.markers + 6,
  dataAt: flashesAt,
  stores: [posedMuzzleStore],
};
