import type { Vec3 } from '../../geometry/vec3.ts';
import { ticksIn } from '../clock.ts';
import { randomPlace } from './body.ts';
import { type Mind, newMind, type Pairs, valueIn, withPair } from './mind.ts';
import { isAlive, type Troupe } from './npc.ts';
import type { SpawnerSpec } from './specs.ts';

interface Progress {
  /** How many it still owes, and how many it has made. */
  readonly left: number;
  readonly made: number;
  readonly dueAt: number;
}

export type SpawnersState = Pairs<Progress>;

export interface Nursery extends Troupe {
  indexOf(id: string): number;
  admit(mind: Mind, rotation: number): void;
}

const UNUSED: Progress = { left: 0, made: 0, dueAt: 0 };
/** Seconds between looks at whether one that is full has room again. */
const LEAST_RETRY = 0.25;

export class Spawners {
  /** Replaced, never changed. */
  state: SpawnersState = [];
  private readonly troupe: Nursery;

  constructor(troupe: Nursery) {
    this.troupe = troupe;
  }

  /** Sets off those that start by themselves, unless they were there before. */
  startAllBut(before: readonly SpawnerSpec[]): void {
    for (const { id, atStart } of this.troupe.roster.scenario.spawners) {
      if (atStart && !before.some((spawner) => spawner.id === id)) this.setOff(id);
    }
  }

  setOff(id: string): boolean {
    const spawner = this.specOf(id);
    if (!spawner) return false;
    const progress = valueIn(this.state, id) ?? UNUSED;
    this.state = withPair(this.state, id, { ...progress, left: progress.left + spawner.count });
    return true;
  }

  /** Says whether any NPC was made. */
  step(): boolean {
    const { npcs, world } = this.troupe;
    const before = npcs.length;
    for (const [id, progress] of this.state) {
      const spawner = progress.left > 0 && world.tick >= progress.dueAt && this.specOf(id);
      if (spawner) this.state = withPair(this.state, id, this.produce(spawner, progress));
    }
    return npcs.length > before;
  }

  private specOf(id: string): SpawnerSpec | undefined {
    return this.troupe.roster.scenario.spawners.find((spawner) => spawner.id === id);
  }

  private produce(spawner: SpawnerSpec, { left, made }: Progress): Progress {
    const { npcs, world } = this.troupe;
    const alive = npcs.filter((npc) => npc.mind.spawner === spawner.id && isAlive(npc)).length;
    const interval = ticksIn(spawner.interval);
    const count = Math.min(interval === 0 ? left : 1, spawner.mostAlive - alive);
    if (count <= 0) return { left, made, dueAt: world.tick + ticksIn(LEAST_RETRY) };
    for (let serial = made; serial < made + count; serial++) this.make(spawner, serial);
    return { left: left - count, made: made + count, dueAt: world.tick + interval };
  }

  private make(spawner: SpawnerSpec, serial: number): void {
    const { troupe } = this;
    let id = `${spawner.id}#${serial + 1}`;
    while (troupe.indexOf(id) >= 0) id += '#';
    const { position, rotation } = this.placeFor(spawner, serial);
    troupe.world.emit({ type: 'spawned', object: id, target: spawner.id, position });
    troupe.admit(
      newMind(id, spawner.name && `${spawner.name} ${serial + 1}`, position, spawner.id),
      rotation,
    );
  }

  private placeFor(spawner: SpawnerSpec, serial: number): { position: Vec3; rotation: number } {
    const { roster, world } = this.troupe;
    const points = roster.scenario.spawnPoints.filter((point) => point.spawner === spawner.id);
    if (points.length > 0) return points[serial % points.length];
    const agent = roster.agentOf(spawner.character);
    const place =
      spawner.radius > 0 ? randomPlace({ world, agent }, spawner.position, spawner.radius) : undefined;
    return { position: place ?? spawner.position, rotation: spawner.rotation };
  }
}
