import type { GameSimulation, Vec3 } from 'navwright/sim';

const SPEED = 4.5;
const FULL_HEALTH = 100;
const GUN = { height: 1.3, damage: 35, noise: 20 };
/** Metres from the point that was aimed at within which a shot has got there. */
const ON_TARGET = 0.3;
const STEPS: Readonly<Record<string, readonly [x: number, z: number] | undefined>> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
};

export const distance = (a: Vec3, b: Vec3): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export class Player {
  position: Vec3;
  health = FULL_HEALTH;
  /** The guards know nothing of the player until the first step or shot. */
  hasJoined = false;
  private readonly sim: GameSimulation;
  private readonly held = new Set<string>();

  constructor(sim: GameSimulation, start: Vec3) {
    this.sim = sim;
    this.position = start;
    addEventListener('keydown', ({ code }) => {
      this.held.add(code);
      this.hasJoined ||= code in STEPS;
    });
    addEventListener('keyup', ({ code }) => this.held.delete(code));
    addEventListener('blur', () => this.held.clear());
  }

  move(seconds: number): void {
    if (!this.hasJoined) return;
    const steps = [...this.held].map((code) => STEPS[code] ?? [0, 0]);
    const [dx, dz] = steps.reduce(([x, z], step) => [x + step[0], z + step[1]], [0, 0]);
    const reach = (SPEED * seconds) / (Math.hypot(dx, dz) || 1);
    const [x, y, z] = this.position;
    // The navmesh is all the collision that the player needs.
    this.position =
      this.sim.navigation.moveAlongSurface(this.position, [x + dx * reach, y, z + dz * reach]) ??
      this.position;
    this.sim.send({ do: 'player', position: this.position });
  }

  /** Gives the two ends of the shot. */
  shoot(aim: Vec3, aimedAt: string | undefined): [Vec3, Vec3] {
    const { sim, position } = this;
    const from: Vec3 = [position[0], position[1] + GUN.height, position[2]];
    const obstacle = sim.raycast(from, aim);
    const end = obstacle?.position ?? aim;
    const target = distance(end, aim) < ON_TARGET ? aimedAt : obstacle?.object;
    if (target) sim.send({ do: 'damage', target, amount: GUN.damage, from, position: end });
    sim.send({ do: 'noise', position, radius: GUN.noise });
    this.hasJoined = true;
    return [from, end];
  }

  respawn(start: Vec3): void {
    this.position = start;
    this.health = FULL_HEALTH;
  }
}
