// Moves a capsule in a straight line until it touches something.
import { add, cross, dot, length, scale, subtract, type Vec3 } from '../../geometry/vec3.ts';
import { type Capsule, type Contact, contactOf, type Obstacle } from './capsule.ts';

/** Metres that a capsule stops short by. Half of it may be used up, so that a seam's roughness stops nothing. */
export const SKIN = 0.002;
const CLOSE_ENOUGH = 1e-5;
const ROUNDING = 1e-10;
const MOST_ADVANCES = 24;

/** A capsule among the obstacles near it. */
export interface Space {
  readonly capsule: Capsule;
  readonly obstacles: readonly Obstacle[];
}

export interface Sweep {
  readonly end: Vec3;
  /** Of the way that it got. */
  readonly share: number;
  readonly stoppedBy?: Contact;
}

/**
 * The gap between two convex things is a convex function of the way gone, so its tangent never promises more room
 * than there is. Following tangents therefore cannot pass through anything, however long the way or thin the thing.
 * What the capsule already overlaps stops only a move further in.
 */
export function sweep({ capsule, obstacles }: Space, from: Vec3, way: Vec3): Sweep {
  let reached = 1;
  let stoppedBy: Contact | undefined;
  for (const obstacle of obstacles) {
    let share = 0;
    for (let advances = 0; share < reached; advances++) {
      const contact = contactOf(capsule, add(from, scale(way, share)), obstacle);
      const closing = contact ? -dot(contact.normal, way) : 0;
      if (!contact || closing <= ROUNDING || contact.gap - closing * (1 - share) >= SKIN / 2) break;
      if (contact.gap <= SKIN + CLOSE_ENOUGH || advances === MOST_ADVANCES) {
        reached = share;
        stoppedBy = contact;
      } else share += (contact.gap - SKIN) / closing;
    }
  }
  return { end: add(from, scale(way, reached)), share: reached, stoppedBy };
}

/** With all that is within a gap of it. */
export function contactsAt({ capsule, obstacles }: Space, feet: Vec3, within: number): Contact[] {
  return obstacles.flatMap((obstacle) => {
    const contact = contactOf(capsule, feet, obstacle);
    return contact && contact.gap <= within ? contact : [];
  });
}

/** The nearest vector that leads into none of some planes: itself, or along a plane or a crease, or nothing. */
export function deflected(vector: Vec3, normals: readonly Vec3[]): Vec3 {
  const isFree = (candidate: Vec3): boolean => normals.every((normal) => dot(candidate, normal) >= -ROUNDING);
  if (isFree(vector)) return vector;
  let best: Vec3 = [0, 0, 0];
  const consider = (candidate: Vec3): void => {
    if (dot(candidate, candidate) > dot(best, best) && isFree(candidate)) best = candidate;
  };
  for (const [index, normal] of normals.entries()) {
    consider(subtract(vector, scale(normal, dot(vector, normal))));
    for (const other of normals.slice(0, index)) {
      const crease = cross(normal, other);
      if (length(crease) > 1e-6) consider(scale(crease, dot(vector, crease) / dot(crease, crease)));
    }
  }
  return best;
}
