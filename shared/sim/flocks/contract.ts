import type { Vec3 } from '../../geometry/vec3.ts';
import type { Part } from '../part.ts';

export type BirdActivity = 'flying' | 'landing' | 'standing' | 'hopping' | 'pecking';

/** What is drawn of a bird at each tick. */
export interface BirdView {
  /** Its flock's id. */
  readonly flock: string;
  /** At its feet, now and a tick earlier. */
  readonly position: Vec3;
  readonly positionBefore: Vec3;
  /** The level unit vector that it faces along, now and a tick earlier. */
  readonly heading: Vec3;
  readonly headingBefore: Vec3;
  readonly activity: BirdActivity;
  /** The seconds from the start at which that began. */
  readonly since: number;
}

/** Birds notice the rest of the world, and nothing in it notices them. They have random numbers of their own. */
export interface Flocks extends Part {
  /** A bird keeps its place in the list. */
  views(): BirdView[];
  /** `heard` is what those who hear it say, such as "heard a shot". */
  hear(position: Vec3, radius: number, heard: string): void;
}
