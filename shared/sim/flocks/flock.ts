// What the birds of one flock decide together: where to fly, when and where to land, and when to flee.
import { nextRandomState, randomAt, scramble, seedOfText } from '../../geometry/random.ts';
import { add, distance, raised, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { ticksIn } from '../clock.ts';
import type { World } from '../world.ts';
import { type Bird, face, isAloft, newBird, STILL } from './bird.ts';
import { fly, type Formation, glide } from './flight.ts';
import { begin, forage } from './foraging.ts';
import { Habitat } from './habitat.ts';
import { intruderNear } from './intruders.ts';
import type { FlockSpec } from './specs.ts';

/** Times are ticks. */
export interface FlockState {
  readonly birds: readonly Bird[];
  randomState: number;
  /** Where those in the air make for, and when they think of another place. */
  goal: Vec3;
  goalUntil: number;
  /** The perch that it gathers round. Without one, it flies. */
  site: Vec3 | undefined;
  /** When it next lands, or next takes off. */
  changesAt: number;
  fleesUntil: number;
}

/** Seconds. */
const GOAL_TIME = 4;
const FLEEING_TIME = 1.5;
const FLEEING_HASTE = 1.4;
/** The chance in a tick that a bird follows the flock into the air, or looks for its perch. */
const FOLLOWING = 0.12;
const FOLLOWING_IN_FRIGHT = 0.5;
const TRIES = 8;

export class Flock {
  readonly spec: FlockSpec;
  state: FlockState;
  private readonly world: World;
  private readonly habitat: Habitat;

  constructor(world: World, spec: FlockSpec, seed: number) {
    this.world = world;
    this.spec = spec;
    this.habitat = new Habitat(world, spec, () => {
      this.state.randomState = nextRandomState(this.state.randomState);
      return randomAt(this.state.randomState);
    });
    const randomState = scramble(seed ^ seedOfText(spec.id));
    this.state = {
      birds: [],
      randomState,
      goal: STILL,
      goalUntil: 0,
      site: undefined,
      changesAt: 0,
      fleesUntil: 0,
    };
    this.considerLanding(() => this.habitat.openAir());
    const origin = this.state.site ?? this.habitat.openAir();
    const birds = Array.from({ length: spec.count }, () => this.hatch(origin));
    this.state = { ...this.state, birds };
  }

  step(): void {
    const { state, spec, world } = this;
    const { birds } = state;
    if (birds.length === 0) return;
    for (const bird of birds) [bird.positionBefore, bird.headingBefore] = [bird.position, bird.heading];
    const intruder = state.site && intruderNear(world, birds, spec.shyness);
    if (intruder) this.scatter(intruder.position, `${intruder.name} came near`);
    if (world.tick >= state.changesAt) {
      if (state.site) this.leave();
      else this.considerLanding(() => this.habitat.anywhere(0));
    }
    const formation = this.formation();
    if (
      !state.site &&
      (world.tick >= state.goalUntil || distance(formation.middle, state.goal) < spec.speed / 3)
    )
      this.makeFor(this.habitat.anywhere(0.4));
    for (const bird of birds) this.move(bird, formation);
  }

  /** Sends it up, and to the far side of its box. */
  scatter(from: Vec3, reason: string): void {
    const { state, world, habitat } = this;
    if (state.site) world.emit({ type: 'scattered', object: this.spec.id, reason, position: state.site });
    const isFleeing = world.tick < state.fleesUntil;
    this.leave();
    if (isFleeing) return;
    state.fleesUntil = world.tick + ticksIn(FLEEING_TIME);
    const places = Array.from({ length: TRIES }, () => habitat.anywhere(0.6));
    this.makeFor(places.reduce((far, place) => (distance(place, from) > distance(far, from) ? place : far)));
  }

  /** Metres round its site that it lands within. */
  private get spread(): number {
    return this.spec.wingspan * (0.5 + 0.6 * Math.sqrt(this.spec.count));
  }

  private after(seconds: number): number {
    return this.world.tick + ticksIn(seconds * (1 + 0.3 * this.habitat.signed()));
  }

  private hatch(origin: Vec3): Bird {
    const { habitat, state, spread } = this;
    const lookout = state.site ? habitat.confine(raised(origin, 0.1)) : origin;
    for (let tries = 0; tries < TRIES; tries++) {
      const place = state.site
        ? habitat.perchNear(origin, spread)
        : habitat.confine(add(origin, this.offset()));
      if (place && habitat.isClear(lookout, place))
        return newBird(place, habitat.levelDirection(), state.site ? 'standing' : 'flying');
    }
    return newBird(origin, habitat.levelDirection(), state.site ? 'standing' : 'flying');
  }

  private offset(): Vec3 {
    const { habitat, spread } = this;
    return scale([habitat.signed(), habitat.signed() / 3, habitat.signed()], spread);
  }

  private makeFor(goal: Vec3): void {
    this.state.goal = goal;
    this.state.goalUntil = this.after(GOAL_TIME);
  }

  private leave(): void {
    this.state.site = undefined;
    this.state.changesAt = this.after(Math.max(this.spec.flyTime, FLEEING_TIME));
  }

  /** Where nobody is near, and that one of its birds can see. Failing that, it looks again in a second. */
  private considerLanding(above: () => Vec3): void {
    const { state, spec, habitat, world } = this;
    state.changesAt = this.after(1);
    for (let tries = 0; tries < TRIES && spec.restTime > 0; tries++) {
      const position = habitat.perchUnder(above());
      if (!position || intruderNear(world, [{ position }], spec.shyness + this.spread)) continue;
      const scout = state.birds.at(tries % state.birds.length);
      if (world.tick > 0 && scout && !habitat.isClear(scout.position, position)) continue;
      state.site = position;
      state.goal = habitat.confine(raised(position, 2));
      state.changesAt = this.after(
        spec.restTime + (scout ? distance(scout.position, position) / spec.speed : 0),
      );
      return;
    }
  }

  private formation(): Formation {
    const { birds, goal, fleesUntil } = this.state;
    const aloft = birds.filter(isAloft);
    const meanOf = (vectors: Vec3[]): Vec3 => scale(vectors.reduce(add, STILL), 1 / (aloft.length || 1));
    return {
      birds,
      goal,
      middle: meanOf(aloft.map(({ position }) => position)),
      velocity: meanOf(aloft.map(({ velocity }) => velocity)),
      speed: this.spec.speed * (this.world.tick < fleesUntil ? FLEEING_HASTE : 1),
    };
  }

  private move(bird: Bird, formation: Formation): void {
    const { habitat } = this;
    const { site, fleesUntil } = this.state;
    const { tick } = this.world;
    const follows = habitat.random() < (tick < fleesUntil ? FOLLOWING_IN_FRIGHT : FOLLOWING);
    if (!site && follows && bird.activity !== 'flying') this.takeOff(bird, formation);
    if (site && follows && bird.activity === 'flying') this.pickPerch(bird, site);

    if (bird.activity === 'flying') return fly(habitat, bird, formation);
    if (bird.activity !== 'landing') return forage(habitat, bird, tick);
    const outcome = glide(habitat, bird);
    if (outcome === 'landed') begin(bird, 'standing', tick, 0.5);
    if (outcome === 'blocked') this.takeOff(bird, formation);
  }

  private takeOff(bird: Bird, { goal, speed }: Formation): void {
    if (!isAloft(bird)) {
      face(bird, add(subtract(goal, bird.position), scale(this.offset(), 2)));
      bird.velocity = scale(raised(bird.heading, 1), speed / 3);
    }
    bird.aim = this.offset();
    begin(bird, 'flying', this.world.tick);
  }

  private pickPerch(bird: Bird, site: Vec3): void {
    const perch = this.habitat.perchNear(site, this.spread);
    if (!perch || !this.habitat.isClear(bird.position, perch)) return;
    bird.aim = perch;
    begin(bird, 'landing', this.world.tick);
  }
}
