import { distance, type Vec3 } from '../../geometry/vec3.ts';
import { secondsAt } from '../clock.ts';
import type { World } from '../world.ts';
import type { BirdView, Flocks } from './contract.ts';
import { Flock, type FlockState } from './flock.ts';

export function createFlocks(world: World, seed: number): Flocks {
  return new AllFlocks(world, seed);
}

function copyOf(state: FlockState): FlockState {
  return { ...state, birds: state.birds.map((bird) => ({ ...bird })) };
}

class AllFlocks implements Flocks {
  private readonly flocks: readonly Flock[];

  constructor(world: World, seed: number) {
    this.flocks = world.stage.scenario.flocks.map((spec) => new Flock(world, spec, seed));
  }

  step(): void {
    for (const flock of this.flocks) flock.step();
  }

  hear(position: Vec3, radius: number, heard: string): void {
    for (const flock of this.flocks) {
      const reach = radius * flock.spec.hearing;
      if (flock.state.birds.some((bird) => distance(bird.position, position) < reach))
        flock.scatter(position, heard);
    }
  }

  views(): BirdView[] {
    return this.flocks.flatMap(({ spec, state }) =>
      state.birds.map(({ position, positionBefore, heading, headingBefore, activity, startedAt }) => ({
        flock: spec.id,
        position,
        positionBefore,
        heading,
        headingBefore,
        activity,
        since: secondsAt(startedAt),
      })),
    );
  }

  snapshot(): FlockState[] {
    return this.flocks.map(({ state }) => copyOf(state));
  }

  restore(states: readonly FlockState[]): void {
    this.flocks.forEach((flock, index) => (flock.state = copyOf(states[index])));
  }
}
