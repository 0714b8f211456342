import { sameValue } from '../../base/values.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { PLAYER } from '../inputs.ts';
import type { World } from '../world.ts';
import { Agenda, type AgendaState, BEAT, GONE } from './agenda.ts';
import { ALARMED, takeClue } from './awareness.ts';
import { firstBodyAlong } from './ballistics.ts';
import { carryOver, startBrain, think } from './brains/think.ts';
import type { BodyHit, Harm, NpcDetail, Npcs, NpcView, Sound } from './contract.ts';
import { CoverPoints } from './cover-points.ts';
import { EnemyGrid } from './enemy-grid.ts';
import { isSameFaction } from './factions.ts';
import { makeNoise } from './hearing.ts';
import { refillAllPatrols } from './manning.ts';
import { copyOfMind, type Mind, newMind, NOBODY, type Pairs, THE_PLAYER } from './mind.ts';
import { isAlive, type Npc, positionOf, type Troupe, updateAgenda, wake } from './npc.ts';
import type { Order } from './order-list.ts';
import { giveOrder, isKnownOrder } from './orders.ts';
import { outfitOf, walkerOf } from './outfit.ts';
import { startPatrol } from './patrol.ts';
import { Roster, tunedScenario } from './roster.ts';
import { type Nursery, Spawners, type SpawnersState } from './spawners.ts';
import type { NpcScenario, WeaponSpec } from './specs.ts';
import { Squads } from './squads.ts';
import { detailOf, viewOf } from './views.ts';
import { look, mayNotice } from './vision.ts';
import { harm } from './wounds.ts';

interface State {
  /** Absent until it has been tuned. */
  readonly scenario: NpcScenario | undefined;
  readonly minds: readonly Mind[];
  readonly agenda: AgendaState;
  readonly spawners: SpawnersState;
  readonly squadOrders: Pairs<Order>;
}

export function createNpcs(world: World): Npcs & Troupe {
  return new Population(world);
}

class Population implements Npcs, Nursery {
  readonly world: World;
  readonly npcs: Npc[] = [];
  readonly cover: CoverPoints;
  readonly agenda = new Agenda();
  readonly squads = new Squads(this);
  roster: Roster;
  private readonly grid = new EnemyGrid(this);
  private readonly spawners: Spawners;
  private readonly indices = new Map<string, number>();

  constructor(world: World) {
    this.world = world;
    this.cover = new CoverPoints(world);
    this.roster = new Roster(world.stage, world.stage.scenario);
    for (const { id, name, position, rotation } of this.roster.scenario.npcs)
      this.admit(newMind(id, name, position, undefined), rotation);
    this.spawners = new Spawners(this);
    this.spawners.startAllBut([]);
  }

  get count(): number {
    return this.npcs.length;
  }

  step(): void {
    const { crowd, tick } = this.world;
    if (tick === 0) this.squads.giveFirstOrders();
    if (this.spawners.step() || tick === 0)
      refillAllPatrols(this, tick === 0 ? 'the level starts' : 'an NPC spawned');
    this.grid.forget();
    const { npcs, grid, agenda } = this;
    const { sides, thinksAt } = agenda;
    for (let index = 0; index < npcs.length; index++) {
      if (sides[index] === GONE) continue;
      if ((tick + index) % BEAT === 0 && mayNotice(this, index, grid)) look(npcs[index], grid);
      if (tick >= thinksAt[index] || agenda.hasNews(index, crowd)) think(npcs[index]);
    }
  }

  admit(mind: Mind, rotation: number): void {
    const npc = this.enlist(mind);
    const { health, patrol, start } = npc.character;
    this.world.crowd.add(walkerOf(npc, rotation));
    mind.health = health;
    mind.postFacing = rotation;
    this.agenda.thinksAt.push(0);
    this.agenda.awaited.push('');
    updateAgenda(npc);
    startBrain(npc);
    startPatrol(npc, patrol, start);
    this.squads.join(npc);
  }

  indexOf(id: string): number {
    return this.indices.get(id) ?? NOBODY;
  }

  view(npc: number): NpcView {
    return viewOf(this.npcs[npc]);
  }

  detail(npc: number): NpcDetail {
    return detailOf(this.npcs[npc]);
  }

  harm(npc: number, blow: Harm): void {
    harm(this.npcs[npc], blow, this.whoIs(blow.source ?? ''));
  }

  firstBodyAlong(shooter: string, from: Vec3, direction: Vec3, within: number): BodyHit {
    return firstBodyAlong(this, this.whoIs(shooter), from, direction, within);
  }

  isSameFaction(first: string, second: string | undefined): boolean {
    return second !== undefined && isSameFaction(this.roster.scenario.factions, first, second);
  }

  weaponOf(id: string): WeaponSpec | undefined {
    return this.roster.weapons.get(id);
  }

  makeNoise(position: Vec3, radius: number, source?: string, sound?: Sound): void {
    const index = this.indexOf(source ?? '');
    const heard = source === undefined ? 'heard a noise' : `heard ${source}`;
    makeNoise(this, { position, radius, heard, ...sound, maker: index < 0 ? undefined : this.npcs[index] });
  }

  alert(id: string, position: Vec3 | undefined): boolean {
    const index = this.indexOf(id);
    const alerted = index < 0 ? this.squads.livingOf(id) : [this.npcs[index]].filter(isAlive);
    for (const npc of alerted ?? []) takeClue(npc, position ?? positionOf(npc), ALARMED, 'was alerted');
    return alerted !== undefined;
  }

  order(id: string, order: Order): boolean {
    if (!isKnownOrder(this.roster, order)) return false;
    const index = this.indexOf(id);
    if (index < 0) return this.squads.order(id, order);
    giveOrder(this.npcs[index], order, 0);
    return true;
  }

  spawn(id: string): boolean {
    return this.spawners.setOff(id);
  }

  tune(changes: Partial<NpcScenario>): void {
    const before = this.roster.scenario;
    this.roster = new Roster(this.world.stage, tunedScenario(before, changes));
    for (const npc of this.npcs) this.refit(npc);
    this.squads.regroup();
    this.squads.followEdits(before.squads);
    this.spawners.startAllBut(before.spawners);
    if (!sameValue(before.patrols, this.roster.scenario.patrols))
      refillAllPatrols(this, 'the groups were edited');
  }

  snapshot(): State {
    const { scenario } = this.roster;
    return {
      scenario: scenario === this.world.stage.scenario ? undefined : scenario,
      minds: this.npcs.map(({ mind }) => copyOfMind(mind)),
      agenda: this.agenda.snapshot(),
      spawners: this.spawners.state,
      squadOrders: this.squads.lastOrders,
    };
  }

  restore({ scenario = this.world.stage.scenario, minds, agenda, spawners, squadOrders }: State): void {
    if (scenario !== this.roster.scenario) this.roster = new Roster(this.world.stage, scenario);
    this.npcs.length = 0;
    this.indices.clear();
    this.agenda.restore(agenda);
    for (const mind of minds) updateAgenda(this.enlist(copyOfMind(mind)));
    this.squads.regroup();
    this.cover.recount(this.npcs);
    this.spawners.state = spawners;
    this.squads.lastOrders = squadOrders;
  }

  private whoIs(id: string): number {
    return id === PLAYER ? THE_PLAYER : this.indexOf(id);
  }

  private enlist(mind: Mind): Npc {
    const { world, npcs } = this;
    const outfit = outfitOf(this.roster, mind);
    const index = npcs.length;
    const npc: Npc = {
      troupe: this,
      world,
      index,
      mind,
      squad: [],
      leg: undefined,
      wantsMove: false,
      wantsFace: false,
      ...outfit,
    };
    npcs.push(npc);
    this.indices.set(mind.id, index);
    return npc;
  }

  /** Gives it what the roster now says, and keeps of its state what still makes sense. */
  private refit(npc: Npc): void {
    const { mind, character: old, brain } = npc;
    const { character } = Object.assign(npc, outfitOf(this.roster, mind));
    updateAgenda(npc);
    if (!isAlive(npc)) return;
    this.world.crowd.tune(npc.index, walkerOf(npc, 0));
    if (character.health !== old.health) mind.health = (mind.health / old.health) * character.health;
    if (character.speed !== old.speed) mind.pace = undefined;
    if (character.patrol !== old.patrol) startPatrol(npc, character.patrol, character.start);
    carryOver(npc, brain);
    wake(npc);
  }
}
