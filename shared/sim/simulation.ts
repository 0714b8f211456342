import { nextRandomState, randomAt, scramble } from '../geometry/random.ts';
import type { ConditionsState } from '../search/conditions.ts';
import { Navigator } from '../search/navigator.ts';
import { applyInput } from './apply-input.ts';
import { secondsAt, TICK } from './clock.ts';
import type { Crowd } from './crowd/contract.ts';
import { createCrowd } from './crowd/crowd.ts';
import type { SimEvent } from './events.ts';
import type { Flocks } from './flocks/contract.ts';
import { createFlocks } from './flocks/flocks.ts';
import type { SimInput } from './inputs.ts';
import type { Items } from './items/contract.ts';
import { createItems } from './items/items.ts';
import type { Npcs } from './npcs/contract.ts';
import { createNpcs } from './npcs/npcs.ts';
import { createBody } from './player/body.ts';
import type { PlayerBody } from './player/contract.ts';
import type { Props, Sight } from './props/contract.ts';
import { createProps } from './props/props.ts';
import { createSight } from './props/sight.ts';
import type { Stage } from './scenario.ts';
import type { ScriptHost, Scripts } from './scripts/contract.ts';
import { createScripts } from './scripts/scripts.ts';
import { hashState } from './state-hash.ts';
import type { Shots } from './weapons/contract.ts';
import { createShots } from './weapons/shots.ts';
import type { Player, World } from './world.ts';

/** Plain data. A simulation of the same stage that restores it goes on exactly as the one that gave it. */
export interface Snapshot {
  readonly tick: number;
  readonly randomState: number;
  readonly player: Player | undefined;
  readonly conditions: ConditionsState;
  readonly props: unknown;
  readonly crowd: unknown;
  readonly npcs: unknown;
  readonly items: unknown;
  readonly flocks: unknown;
  readonly body: unknown;
  readonly scripts: unknown;
  readonly shots: unknown;
}

/** A level that runs. The same stage, seed and inputs give the same run in every JavaScript engine. */
export class Simulation implements World {
  readonly stage: Stage;
  readonly navigator: Navigator;
  readonly sight: Sight;
  readonly props: Props;
  readonly crowd: Crowd;
  readonly npcs: Npcs;
  readonly items: Items;
  readonly flocks: Flocks;
  readonly body: PlayerBody;
  readonly scripts: Scripts;
  readonly shots: Shots;
  tick = 0;
  player: Player | undefined = undefined;
  events: SimEvent[] = [];
  /** Called as each event happens, in the middle of a step. It must change nothing. */
  onEvent: ((event: SimEvent) => void) | undefined = undefined;
  private randomState: number;

  constructor(stage: Stage, seed: number, scriptHost?: ScriptHost) {
    this.stage = stage;
    this.randomState = scramble(seed);
    this.navigator = new Navigator(stage);
    // Each part may use those before it while it is made, but none emits an event before the first step.
    this.sight = createSight(this);
    this.items = createItems(this);
    this.props = createProps(this);
    this.crowd = createCrowd(this);
    const npcs = createNpcs(this);
    this.npcs = npcs;
    this.scripts = createScripts(npcs, scriptHost);
    this.body = createBody(this);
    this.flocks = createFlocks(this, seed);
    this.shots = createShots(this);
  }

  get time(): number {
    return secondsAt(this.tick);
  }

  random(): number {
    this.randomState = nextRandomState(this.randomState);
    return randomAt(this.randomState);
  }

  emit(event: Omit<SimEvent, 'time'>): void {
    const timed = { time: this.time, ...event };
    this.events.push(timed);
    this.onEvent?.(timed);
  }

  /** Runs one tick, and returns what happened in it. An input whose target is not there goes to `onMissed`. */
  step<Input extends SimInput>(inputs: readonly Input[] = [], onMissed?: (input: Input) => void): SimEvent[] {
    this.events = [];
    for (const input of inputs) if (!applyInput(this, input)) onMissed?.(input);
    this.scripts.step();
    this.body.step();
    this.npcs.step();
    this.crowd.step();
    this.shots.step();
    this.items.step();
    this.props.step();
    this.flocks.step();
    this.navigator.conditions.scores.advance(TICK);
    this.tick++;
    return this.events;
  }

  snapshot(): Snapshot {
    return {
      tick: this.tick,
      randomState: this.randomState,
      player: this.player,
      conditions: this.navigator.conditions.snapshot(),
      props: this.props.snapshot(),
      crowd: this.crowd.snapshot(),
      npcs: this.npcs.snapshot(),
      items: this.items.snapshot(),
      flocks: this.flocks.snapshot(),
      body: this.body.snapshot(),
      scripts: this.scripts.snapshot(),
      shots: this.shots.snapshot(),
    };
  }

  restore(snapshot: Snapshot): void {
    this.tick = snapshot.tick;
    this.randomState = snapshot.randomState;
    this.player = snapshot.player;
    this.events = [];
    this.navigator.conditions.restore(snapshot.conditions);
    this.props.restore(snapshot.props);
    this.crowd.restore(snapshot.crowd);
    this.npcs.restore(snapshot.npcs);
    this.items.restore(snapshot.items);
    this.flocks.restore(snapshot.flocks);
    this.body.restore(snapshot.body);
    this.scripts.restore(snapshot.scripts);
    this.shots.restore(snapshot.shots);
  }

  hash(): string {
    return hashState(this.snapshot());
  }
}
