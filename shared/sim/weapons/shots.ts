import { add, distance, length, raised, scale, type Vec3 } from '../../geometry/vec3.ts';
import { TICK } from '../clock.ts';
import type { ProjectileView } from '../player/contract.ts';
import type { World } from '../world.ts';
import { scatter } from './aiming.ts';
import type { Shot, Shots } from './contract.ts';
import { endPellet, pathOf, type Pellet } from './hits.ts';

/** Metres. A ray ignores what only touches its ends, so each tick's ray runs on into the next one's. */
const OVERLAP = 0.001;

interface Projectile extends Pellet {
  readonly origin: Vec3;
  readonly position: Vec3;
  readonly positionBefore: Vec3;
  readonly velocity: Vec3;
}

export function createShots(world: World): Shots {
  return new LiveShots(world);
}

class LiveShots implements Shots {
  private readonly world: World;
  private flying: Projectile[] = [];

  constructor(world: World) {
    this.world = world;
  }

  fire({ shooter, feet, weapon, from, aim, spread, power, target, reason }: Shot): void {
    const { world } = this;
    const { projectile, pellets = 1 } = weapon;
    const pellet = { shooter, feet, weapon, power };
    for (let index = 0; index < pellets; index++) {
      const direction = scatter(world, aim, spread);
      const path = projectile ? undefined : pathOf(world, shooter, from, direction, weapon.range);
      if (index === 0)
        world.emit({
          type: 'fired',
          object: shooter,
          target,
          reason,
          weapon: weapon.id,
          position: from,
          to: path?.to,
        });
      if (path) endPellet(world, pellet, path);
      if (!projectile) continue;
      const velocity = scale(direction, projectile.speed);
      this.flying.push({ ...pellet, origin: from, position: from, positionBefore: from, velocity });
    }
  }

  step(): void {
    if (this.flying.length > 0)
      this.flying = this.flying.flatMap((projectile) => this.flown(projectile) ?? []);
  }

  projectiles(): ProjectileView[] {
    return this.flying.map(({ weapon, position, positionBefore }) => ({
      weapon: weapon.id,
      position,
      positionBefore,
    }));
  }

  snapshot(): readonly Projectile[] {
    return [...this.flying];
  }

  restore(flying: readonly Projectile[]): void {
    this.flying = [...flying];
  }

  /** A tick later. Undefined once it has ended. */
  private flown(projectile: Projectile): Projectile | undefined {
    const { shooter, weapon, origin, position, velocity } = projectile;
    const slowing = (weapon.projectile?.gravity ?? 0) * TICK;
    const way = scale(raised(velocity, -slowing / 2), TICK);
    const far = length(way);
    const next = {
      ...projectile,
      position: add(position, way),
      positionBefore: position,
      velocity: raised(velocity, -slowing),
    };
    if (far === 0) return next;
    const left = weapon.range - distance(origin, position);
    const isSpent = distance(origin, next.position) >= weapon.range;
    const reach = (isSpent ? Math.min(far, left) : far) + OVERLAP;
    const path = pathOf(this.world, shooter, position, scale(way, 1 / far), reach);
    if (!path.isStopped && !isSpent) return next;
    endPellet(this.world, projectile, path);
    return undefined;
  }
}
