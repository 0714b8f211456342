import { lerp, type Vec3 } from '../geometry/vec3.ts';
import { readStage } from '../pack/read-stage.ts';
import { MeshNavigator } from '../search/mesh-navigator.ts';
import { TICKS_A_SECOND } from '../sim/clock.ts';
import type { SimEvent } from '../sim/events.ts';
import { DEFAULT_SEED } from '../sim/inputs.ts';
import type { ItemsView as ItemsState } from '../sim/items/contract.ts';
import type { PropView as PropState } from '../sim/props/contract.ts';
import { type Poses, posesOf } from '../sim/recording/frame.ts';
import type { Scenario, Stage } from '../sim/scenario.ts';
import type { ScriptHost } from '../sim/scripts/contract.ts';
import { Simulation } from '../sim/simulation.ts';
import { asBytes, asPoint, expectSeconds, PACK_NAME, type PackBytes } from './arguments.ts';
import {
  type BirdState,
  birdStateOf,
  type NpcState,
  npcStatesOf,
  type PlayerState,
  playerStateOf,
  type ProjectileState,
  projectileStateOf,
} from './blended-states.ts';
import { checkedInput, type GameInput } from './game-input.ts';
import { type Queries, queriesOf } from './queries.ts';

export interface SightHit {
  readonly position: Vec3;
  /** The destructible or gate that it met. Absent for the level itself. */
  readonly object?: string;
}

export interface GameSimulation {
  /** Seconds that have been simulated. */
  readonly time: number;
  /** Who and what the level starts with: the sizes, colours and models to draw. */
  readonly scenario: Scenario;
  /** They see the blockers and fires of the run, and do not change it. */
  readonly navigation: Queries;
  /** Runs the ticks that fall due, 20 to the second, and gives what happened in them. */
  update(seconds: number): SimEvent[];
  /** It takes effect at the next tick. A target that is not there by then is ignored. */
  send(input: GameInput): void;
  /** The dead too. An NPC keeps its place in the list. */
  npcs(): NpcState[];
  /** Destructibles, gates, fires, switches, triggers and timers. */
  props(): PropState[];
  /** The pickups that lie about, and what the player carries. The same object until any of that changes. */
  items(): ItemsState;
  /** Of all the flocks. A bird keeps its place in the list. */
  birds(): BirdState[];
  /** The body that `enter` gave the player. Its position and eyes are blended between the last two ticks. */
  player(): PlayerState | undefined;
  /** Shots in flight, blended likewise. */
  projectiles(): ProjectileState[];
  /** What a shot or a look meets first. NPCs do not stop it. */
  raycast(from: Vec3, to: Vec3): SightHit | undefined;
  /** Of the whole state. `navwright simulate` prints the same for the same level, seed, inputs and time. */
  hash(): string;
  /**
   * Starts the level of a new pack. The player stays, and so does each living NPC that the designer has not moved,
   * if there is still ground under it. If it throws, the old run goes on.
   */
  reload(bytes: PackBytes): void;
}

export interface SimulationOptions {
  readonly seed?: number;
  /** From `navwright/lua`. A level with scripts needs it, or else `false` to run without them. */
  readonly lua?: ScriptHost | false;
}

/** Sixty frames of 1/60 s add up to a hair under a second, which must still be twenty ticks. */
const ROUNDING_TICKS = 1e-6;

/** Opens the bytes of a `.navpack`. Throws a `PackError` unless they are a sound pack. */
export function loadSimulation(bytes: PackBytes, options: SimulationOptions = {}): GameSimulation {
  const { seed = DEFAULT_SEED, lua } = options;
  if (!Number.isInteger(seed)) throw new RangeError(`The seed is ${seed}; it must be a whole number.`);
  return new Game(stageOf(bytes, lua), seed, lua);
}

function stageOf(bytes: PackBytes, lua: SimulationOptions['lua']): Stage {
  const stage = readStage(asBytes(bytes), PACK_NAME);
  if (lua === false) return { ...stage, scenario: { ...stage.scenario, scripts: [] } };
  if (stage.scenario.scripts.length === 0 || typeof lua?.load === 'function') return stage;
  throw new RangeError(
    "The level has scripts. Import { lua } from 'navwright/lua' and pass it as an option, or pass { lua: false } to run without them.",
  );
}

class Game implements GameSimulation {
  readonly navigation = queriesOf(() => this.#run.navigator);
  readonly #seed: number;
  readonly #lua: SimulationOptions['lua'];
  /** As its pack has it, where the run's own may have NPCs moved by a reload. */
  #stage: Stage;
  #run: Simulation;
  #posesBefore: Poses;
  #inputs: GameInput[] = [];
  /** The share of a tick that has passed since the last. */
  #owed = 0;

  constructor(stage: Stage, seed: number, lua: SimulationOptions['lua']) {
    this.#seed = seed;
    this.#lua = lua;
    this.#stage = stage;
    this.#run = new Simulation(stage, seed, lua || undefined);
    this.#posesBefore = posesOf(this.#run);
  }

  get time(): number {
    return this.#run.time;
  }

  get scenario(): Scenario {
    return this.#stage.scenario;
  }

  get #share(): number {
    return Math.max(0, this.#owed);
  }

  update(seconds: number): SimEvent[] {
    expectSeconds(seconds);
    const events: SimEvent[] = [];
    for (this.#owed += seconds * TICKS_A_SECOND; this.#owed >= 1 - ROUNDING_TICKS; this.#owed--) {
      this.#posesBefore = posesOf(this.#run);
      for (const event of this.#run.step(this.#inputs.splice(0))) events.push(event);
    }
    return events;
  }

  send(input: GameInput): void {
    this.#inputs.push(checkedInput(input));
  }

  npcs(): NpcState[] {
    return npcStatesOf(this.#run, this.#posesBefore, this.#share);
  }

  props(): PropState[] {
    return this.#run.props.views();
  }

  items(): ItemsState {
    return this.#run.items.view();
  }

  player(): PlayerState | undefined {
    const view = this.#run.body.view();
    return view && playerStateOf(view, this.#share);
  }

  projectiles(): ProjectileState[] {
    return this.#run.shots.projectiles().map((projectile) => projectileStateOf(projectile, this.#share));
  }

  birds(): BirdState[] {
    return this.#run.flocks.views().map((bird) => birdStateOf(bird, this.#share));
  }

  raycast(from: Vec3, to: Vec3): SightHit | undefined {
    const hit = this.#run.sight.cast(asPoint(from), asPoint(to));
    return hit && { position: lerp(from, to, hit.share), object: hit.object };
  }

  hash(): string {
    return this.#run.hash();
  }

  reload(bytes: PackBytes): void {
    const stage = stageOf(bytes, this.#lua);
    const spawns = new Map(this.scenario.npcs.map(({ id, position }) => [id, String(position)]));
    const states = new Map(this.npcs().map((npc) => [npc.id, npc]));
    const ground = new MeshNavigator(stage);
    const npcs = stage.scenario.npcs.map((spec) => {
      const state = states.get(spec.id);
      if (!state?.alive || spawns.get(spec.id) !== String(spec.position)) return spec;
      const hasGround = ground.pathfinder(spec.agent).nearestPoint(state.position) !== undefined;
      return hasGround ? { ...spec, position: state.position, rotation: state.rotation } : spec;
    });
    const run = new Simulation(
      { ...stage, scenario: { ...stage.scenario, npcs } },
      this.#seed,
      this.#lua || undefined,
    );
    const { player, body } = this.#run;
    if (player?.size) run.body.apply({ do: 'enter', ...player, yaw: body.view()?.yaw });
    else run.player = player;
    this.#stage = stage;
    this.#run = run;
    this.#posesBefore = posesOf(run);
  }
}
