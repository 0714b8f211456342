// Only what differs from the level as it was placed is kept, so pickups that lie idle cost nothing.
import { rotateByYaw } from '../../geometry/angles.ts';
import { add, lerp, type Vec3 } from '../../geometry/vec3.ts';
import { secondsAt, ticksIn } from '../clock.ts';
import { PLAYER } from '../inputs.ts';
import type { World } from '../world.ts';
import type { CarriedItem, CarriedWeapon, Items, ItemsView, LyingItem } from './contract.ts';
import { USUAL_HEALTH, weaponGainOf } from './gains.ts';
import type { PickupSpec } from './specs.ts';
import { nameOfPickup, type Stock, stockOf } from './stock.ts';
import { type Taker, takerOf, touches } from './taker.ts';

/** Metres from the middle, of several things that are left at one place. */
const SCATTER = 0.3;
const ABOVE_GROUND: Vec3 = [0, 0.3, 0];
const LONGEST_FALL: Vec3 = [0, -50, 0];

interface ItemsSnapshot {
  readonly taken: readonly string[];
  readonly returns: readonly (readonly [id: string, tick: number])[];
  readonly spilled: readonly (readonly [id: string, position: Vec3])[];
  readonly weapons: readonly CarriedWeapon[];
  readonly carried: readonly CarriedItem[];
}

interface Gain {
  readonly words: string;
  readonly amount?: number;
}

export function createItems(world: World): Items {
  return new LiveItems(world);
}

class LiveItems implements Items {
  weapons: readonly CarriedWeapon[] = [];
  private carried: readonly CarriedItem[] = [];
  private taken = new Set<string>();
  /** The tick in which each that respawns is back. */
  private returns = new Map<string, number>();
  /** Where each came to lie that its holder has left. */
  private spilled = new Map<string, Vec3>();
  private readonly world: World;
  private readonly stock: Stock;
  private lying: readonly LyingItem[] | undefined;
  private shown: ItemsView | undefined;

  constructor(world: World) {
    this.world = world;
    this.stock = stockOf(world.stage.scenario);
  }

  step(): void {
    if (this.stock.byId.size === 0) return;
    for (const [id, tick] of this.returns) {
      if (tick <= this.world.tick) this.bringBack(id);
    }
    const taker = takerOf(this.world);
    if (!taker) return;
    for (const spec of this.stock.looseWithin(taker.bounds)) this.offer(taker, spec, spec.position);
    for (const [id, position] of this.spilled) this.offer(taker, this.specOf(id), position);
  }

  snapshot(): ItemsSnapshot {
    const { taken, returns, spilled, weapons, carried } = this;
    return { taken: [...taken], returns: [...returns], spilled: [...spilled], weapons, carried };
  }

  restore({ taken, returns, spilled, weapons, carried }: ItemsSnapshot): void {
    this.taken = new Set(taken);
    this.returns = new Map(returns);
    this.spilled = new Map(spilled);
    this.weapons = weapons;
    this.carried = carried;
    this.lying = undefined;
  }

  view(): ItemsView {
    const { shown, weapons, carried } = this;
    const lying = (this.lying ??= this.listLying());
    if (shown?.lying === lying && shown.weapons === weapons && shown.carried === carried) return shown;
    this.shown = { lying, weapons, carried };
    return this.shown;
  }

  setWeapon(weapon: CarriedWeapon): void {
    const { weapons } = this;
    const isCarried = weapons.some(({ id }) => id === weapon.id);
    this.weapons = isCarried
      ? weapons.map((old) => (old.id === weapon.id ? weapon : old))
      : [...weapons, weapon];
  }

  missingKey(gate: string): string | undefined {
    const key = this.stock.keys.get(gate);
    return key === undefined || this.taken.has(key)
      ? undefined
      : nameOfPickup(this.world.stage.scenario, key);
  }

  spill(holder: string, position: Vec3): void {
    const held = this.stock.byHolder.get(holder);
    held?.forEach(({ id }, index) => {
      const aside = rotateByYaw([0, 0, held.length > 1 ? SCATTER : 0], (360 * index) / held.length);
      const place = this.groundUnder(add(position, aside));
      this.spilled.set(id, place);
      this.lying = undefined;
      // A destructible tells of its own drops.
      if (this.stock.drops.has(id)) return;
      this.world.emit({ type: 'dropped', object: holder, target: id, position: place });
    });
  }

  private groundUnder(point: Vec3): Vec3 {
    const from = add(point, ABOVE_GROUND);
    const to = add(point, LONGEST_FALL);
    const hit = this.world.sight.cast(from, to);
    return hit ? lerp(from, to, hit.share) : point;
  }

  private specOf(id: string): PickupSpec {
    return this.stock.byId.get(id) as PickupSpec;
  }

  private listLying(): LyingItem[] {
    const placed = this.stock.loose.map((spec) => lyingAt(spec, spec.position));
    const left = Array.from(this.spilled, ([id, position]) => lyingAt(this.specOf(id), position));
    return [...placed, ...left].filter(({ id }) => !this.taken.has(id));
  }

  private bringBack(id: string): void {
    this.returns.delete(id);
    this.taken.delete(id);
    this.lying = undefined;
    const position = this.spilled.get(id) ?? this.specOf(id).position;
    this.world.emit({ type: 'respawned', object: id, position });
  }

  private offer(taker: Taker, spec: PickupSpec, position: Vec3): void {
    const { world } = this;
    const { id, item, respawn } = spec;
    if (this.taken.has(id) || !touches(world, taker, position)) return;
    const gain = this.give(spec);
    if (!gain) return;
    this.taken.add(id);
    this.lying = undefined;
    if (respawn === undefined) this.spilled.delete(id);
    else this.returns.set(id, world.tick + Math.max(1, ticksIn(respawn)));
    const { words: reason, amount } = gain;
    world.emit({ type: 'picked-up', object: id, target: item, source: PLAYER, reason, position, amount });
  }

  /** Undefined, with nothing changed, if it is of no use. */
  private give(spec: PickupSpec): Gain | undefined {
    const { id, item, text } = spec;
    if (item === 'health') return this.heal(spec.amount ?? USUAL_HEALTH);
    if (item === 'weapon' || item === 'ammunition') {
      const gain = weaponGainOf(spec, {
        weapons: this.weapons,
        specOf: (weapon) => this.world.npcs.weaponOf(weapon),
      });
      for (const weapon of gain?.weapons ?? []) this.setWeapon(weapon);
      return gain && { words: gain.words, amount: gain.shots };
    }
    const name = spec.name || id;
    this.carried = [...this.carried, { id, type: item, name, text, takenAt: secondsAt(this.world.tick) }];
    return { words: name };
  }

  private heal(offered: number): Gain | undefined {
    const { body } = this.world;
    const before = body.view()?.health ?? 0;
    if (!body.heal(offered)) return undefined;
    const amount = (body.view()?.health ?? 0) - before;
    return { words: `${Math.ceil(amount)} hp of health`, amount };
  }
}

function lyingAt({ id, item, color }: PickupSpec, position: Vec3): LyingItem {
  return { id, type: item, position, color };
}
