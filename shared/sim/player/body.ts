import { clamp } from '../../base/values.ts';
import { add, type Vec3 } from '../../geometry/vec3.ts';
import { PLAYER } from '../inputs.ts';
import type { Harm } from '../npcs/contract.ts';
import { EYES } from '../npcs/stature.ts';
import { layoutOf } from '../props/layout.ts';
import { nameOfPerson } from '../props/people.ts';
import type { World } from '../world.ts';
import { equip, heldWeaponOf, takeStartingWeapons, workWeapon } from './arms.ts';
import { climbOn, climbViewOf } from './climbing.ts';
import type { Controls, PlayerBody, PlayerInput, PlayerView } from './contract.ts';
import { soundFootfalls } from './footfalls.ts';
import { moveBody } from './motion.ts';
import { placingAt } from './placing.ts';
import { type BodySettings, bodySettingsOf } from './specs.ts';
import { type BodyState, capsuleOf, type Self } from './state.ts';
import { groundOf } from './surroundings.ts';
import { usableOf, workUsable } from './using.ts';

/** Metres under the lowest thing in the level. */
const ABYSS = 20;

export function createBody(world: World): PlayerBody {
  return new LiveBody(world);
}

class LiveBody implements PlayerBody {
  private readonly world: World;
  private readonly settings: BodySettings;
  /** Undefined until it enters. */
  private self: Self | undefined;

  constructor(world: World) {
    this.world = world;
    this.settings = bodySettingsOf(world.stage);
  }

  get hasEntered(): boolean {
    return this.self !== undefined;
  }

  apply(input: PlayerInput): boolean {
    if (input.do === 'enter') this.enter(input.position, input.yaw ?? 0, input.faction);
    const self = this.living();
    // Keys may still be down when the player dies, and that is no fault.
    if (!self) return true;
    if (input.do === 'controls') steer(self.state, input);
    if (input.do === 'act') self.state.actions = [...self.state.actions, input.action];
    return input.do !== 'equip' || equip(self, input.target);
  }

  leave(): void {
    this.self = undefined;
  }

  step(): void {
    const { self, world } = this;
    if (!self) return;
    const { state } = self;
    if (state.position[1] < groundOf(world.stage).lowest - ABYSS) {
      state.positionBefore = state.position;
      state.eyesBefore = state.eyes;
      if (state.health > 0) this.die(state, undefined, 'fell out of the world');
      return;
    }
    if (state.climb) {
      climbOn(self, state.climb);
      this.show(state);
      state.actions = [];
      return;
    }
    const movement = moveBody(self);
    if (state.health <= 0) return;
    this.show(state);
    soundFootfalls(self, movement);
    if (state.actions.includes('use')) {
      workUsable(self);
      // A teleport may have moved it.
      this.show(state);
    }
    if (!state.climb) workWeapon(self);
    state.actions = [];
  }

  view(): PlayerView | undefined {
    if (!this.self) return undefined;
    const { position, positionBefore, eyes, eyesBefore, yaw, pitch, crouching, floor, health } =
      this.self.state;
    return {
      position,
      positionBefore,
      eyes,
      eyesBefore,
      yaw,
      pitch,
      crouching,
      grounded: floor !== undefined,
      climb: climbViewOf(this.self.state),
      health,
      fullHealth: this.settings.health,
      weapon: health > 0 ? heldWeaponOf(this.self) : undefined,
      usable: health > 0 ? usableOf(this.self) : undefined,
    };
  }

  harm({ amount, source, from, position }: Harm): boolean {
    const { world } = this;
    const state = this.living()?.state;
    if (!state || !(amount > 0)) return state !== undefined;
    const lost = Math.min(amount, state.health);
    world.emit({
      type: 'hit',
      object: PLAYER,
      source,
      position: position ?? state.position,
      from,
      amount: lost,
    });
    state.health -= lost;
    if (state.health <= 0)
      this.die(state, source, source ? `was killed by ${nameOf(world, source)}` : 'was killed');
    return true;
  }

  heal(amount: number): boolean {
    const state = this.living()?.state;
    if (!state || !(amount > 0) || state.health >= this.settings.health) return false;
    state.health = Math.min(this.settings.health, state.health + amount);
    return true;
  }

  push(velocity: Vec3): void {
    const state = this.self?.state;
    if (!state || state.climb) return;
    if (velocity[1] > 0) state.floor = undefined;
    state.velocity = add(
      state.velocity,
      state.floor === undefined ? velocity : [velocity[0], 0, velocity[2]],
    );
  }

  snapshot(): BodyState | undefined {
    return this.self && { ...this.self.state };
  }

  restore(state: BodyState | undefined): void {
    this.self = state && { world: this.world, settings: this.settings, state: { ...state } };
  }

  private living(): Self | undefined {
    return this.self && this.self.state.health > 0 ? this.self : undefined;
  }

  private enter(position: Vec3, yaw: number, faction = this.settings.faction): void {
    const { world, settings } = this;
    const { feet, floor, crouching } = placingAt({ world, settings }, position);
    const eyes = EYES * capsuleOf(settings, crouching).height;
    const state: BodyState = {
      ...AT_REST,
      faction,
      yaw,
      health: settings.health,
      position: feet,
      positionBefore: feet,
      floor,
      crouching,
      eyes,
      eyesBefore: eyes,
    };
    this.self = { world, settings, state };
    this.show(state);
    takeStartingWeapons(this.self);
    world.emit({ type: 'spawned', object: PLAYER, position: feet });
  }

  /** Tells NPCs and triggers where it is. */
  private show({ position, faction, crouching }: BodyState): void {
    this.world.player = { position, faction, crouching, size: capsuleOf(this.settings, crouching) };
  }

  private die(state: BodyState, source: string | undefined, reason: string): void {
    Object.assign(state, { health: 0, move: AT_REST.move, held: [], actions: [], charged: 0, reloading: 0 });
    state.climb = undefined;
    this.world.player = undefined;
    this.world.emit({ type: 'died', object: PLAYER, source, reason, position: state.position });
  }
}

const AT_REST = {
  move: [0, 0],
  pitch: 0,
  held: [],
  actions: [],
  velocity: [0, 0, 0],
  stride: 0,
  jumpWaits: 0,
  weapon: undefined,
  weaponsKnown: 0,
  cooling: 0,
  reloading: 0,
  charged: 0,
  wasFiring: false,
} as const;

function steer(
  state: BodyState,
  { move = state.move, yaw = state.yaw, pitch = state.pitch, held = state.held }: Controls,
): void {
  Object.assign(state, {
    move: [clamp(move[0], -1, 1), clamp(move[1], -1, 1)],
    yaw,
    pitch: clamp(pitch, -90, 90),
    held,
  });
}

function nameOf(world: World, id: string): string {
  const isPerson = id === PLAYER || world.npcs.indexOf(id) >= 0;
  return isPerson ? nameOfPerson(world, id) : layoutOf(world.stage.scenario).nameOf(id);
}
