// The weapon in the player's hands.
import { TICKS_A_SECOND, ticksIn } from '../clock.ts';
import { PLAYER } from '../inputs.ts';
import type { CarriedWeapon } from '../items/contract.ts';
import type { WeaponSpec } from '../npcs/specs.ts';
import { playerSpreadOf } from '../weapons/aiming.ts';
import type { HeldWeaponView } from './contract.ts';
import { gazeOf, type Self } from './state.ts';

/** The share of its power that a charged weapon has with no charge. */
const UNCHARGED = 0.25;
/** Ticks to take up another weapon. */
const DRAWING = 5;
const ROUNDING = 1e-9;

interface InHand {
  readonly spec: WeaponSpec;
  readonly carried: CarriedWeapon;
}

function inHand({ world, state }: Self): InHand | undefined {
  const carried = world.items.weapons.find(({ id }) => id === state.weapon);
  const spec = carried && world.npcs.weaponOf(carried.id);
  return spec && { spec, carried };
}

/** What was picked up in an earlier life is kept. */
export function takeStartingWeapons({ world, settings, state }: Self): void {
  for (const id of settings.weapons) {
    const spec = world.npcs.weaponOf(id);
    if (spec) world.items.setWeapon({ id, loaded: spec.magazine, spare: spec.spare ?? 0 });
  }
  state.weapon = settings.weapons.at(0) ?? world.items.weapons.at(0)?.id;
  state.weaponsKnown = world.items.weapons.length;
}

/** Whether it is carried. */
export function equip({ world, state }: Self, id: string): boolean {
  const isCarried = world.items.weapons.some((weapon) => weapon.id === id);
  if (!isCarried || id === state.weapon) return isCarried;
  Object.assign(state, { weapon: id, reloading: 0, charged: 0, cooling: Math.max(state.cooling, DRAWING) });
  world.emit({ type: 'equipped', object: PLAYER, weapon: id, position: state.position });
  return true;
}

export function workWeapon(self: Self): void {
  const { state } = self;
  // What is left below 0 counts toward the next shot, so that a rate need not be a whole number of ticks.
  state.cooling = state.cooling > 0 ? state.cooling - 1 : 0;
  chooseWeapon(self);
  if (state.reloading > 0 && --state.reloading === 0) finishReload(self);
  const weapon = inHand(self);
  if (weapon && state.actions.includes('reload')) startReload(self, weapon);
  if (weapon) workTrigger(self, weapon);
  state.wasFiring = state.held.includes('fire');
  const left = inHand(self);
  // Its own blast may have killed it.
  if (left?.carried.loaded === 0 && state.health > 0) startReload(self, left);
}

export function heldWeaponOf(self: Self): HeldWeaponView | undefined {
  const weapon = inHand(self);
  if (!weapon) return undefined;
  const { charged, reloading } = self.state;
  return {
    ...weapon.carried,
    charge: charged > 0 ? chargeOf(weapon.spec, charged) : undefined,
    reload: reloading > 0 ? Math.max(0, 1 - reloading / reloadTicksOf(weapon.spec)) : undefined,
  };
}

/** One that has just been found is taken up at once. */
function chooseWeapon(self: Self): void {
  const { state } = self;
  const { weapons } = self.world.items;
  if (weapons.length > state.weaponsKnown) equip(self, weapons[weapons.length - 1].id);
  state.weaponsKnown = weapons.length;
  for (const action of state.actions) {
    if (weapons.length === 0 || (action !== 'next-weapon' && action !== 'previous-weapon')) continue;
    const place = weapons.findIndex(({ id }) => id === state.weapon) + (action === 'next-weapon' ? 1 : -1);
    equip(self, weapons[(place + 2 * weapons.length) % weapons.length].id);
  }
}

function reloadTicksOf({ reload }: WeaponSpec): number {
  return Math.max(1, ticksIn(reload));
}

function chargeOf({ charge = 1 }: WeaponSpec, ticks: number): number {
  return Math.min(1, ticks / Math.max(1, ticksIn(charge)));
}

function startReload({ world, state }: Self, { spec, carried }: InHand): void {
  if (state.reloading > 0 || carried.spare === 0 || carried.loaded >= spec.magazine) return;
  state.reloading = reloadTicksOf(spec);
  state.charged = 0;
  world.emit({
    type: 'reloading',
    object: PLAYER,
    weapon: spec.id,
    position: state.position,
    amount: spec.reload,
  });
}

function finishReload(self: Self): void {
  const weapon = inHand(self);
  if (!weapon) return;
  const { id, loaded, spare } = weapon.carried;
  const moved = Math.min(spare, Math.max(0, weapon.spec.magazine - loaded));
  self.world.items.setWeapon({ id, loaded: loaded + moved, spare: spare - moved });
}

function workTrigger(self: Self, weapon: InHand): void {
  const { world, state } = self;
  const { spec, carried } = weapon;
  const { trigger = 'automatic' } = spec;
  const isHeld = state.held.includes('fire');
  const isPulled = state.actions.includes('fire') || (isHeld && !state.wasFiring);
  if (state.reloading > 0 || state.cooling > ROUNDING) return;
  if (carried.loaded === 0) {
    if (isPulled) world.emit({ type: 'empty', object: PLAYER, weapon: spec.id, position: state.position });
  } else if (trigger !== 'charged') {
    if (isPulled || (isHeld && trigger === 'automatic')) fire(self, weapon, 1);
  } else if (isHeld) state.charged++;
  else if (isPulled || state.charged > 0)
    fire(self, weapon, UNCHARGED + (1 - UNCHARGED) * chargeOf(spec, state.charged));
}

function fire({ world, state }: Self, { spec, carried }: InHand, power: number): void {
  const { origin: from, direction: aim } = gazeOf(state);
  const spread = playerSpreadOf(spec);
  state.cooling += TICKS_A_SECOND / Math.max(spec.rate, 0.01);
  state.charged = 0;
  world.items.setWeapon({ ...carried, loaded: carried.loaded - 1 });
  world.shots.fire({ shooter: PLAYER, feet: state.position, weapon: spec, from, aim, spread, power });
  world.npcs.makeNoise(state.position, spec.noise, PLAYER, { heard: 'heard a shot' });
}
