import { sameValue } from '../../base/values.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { PLAYER } from '../inputs.ts';
import type { World } from '../world.ts';
import { Agenda, type AgendaState, BEAT, GONE } from './agenda.ts';
import { ALARMED, takeClue } from './awareness.ts';
import { carryOver, startBrain, think } from './brains/think.ts';
import type { Harm, NpcDetail, Npcs, NpcView, Order } from './contract.ts';
import { CoverPoints } from './cover-points.ts';
import { EnemyGrid } from './enemy-grid.ts';
import { makeNoise } from './hearing.ts';
import { refillAllPatrols } from './manning.ts';
import { copyOfMind, type Mind, newMind, NOBODY, type Pairs, THE_PLAYER, valueIn, withPair } from './mind.ts';
import { isAlive, type Npc, positionOf, updateAgenda, wake } from './npc.ts';
import { firstOrderOf, giveOrder, isKnownOrder } from './orders.ts';
import { startPatrol } from './patrol.ts';
import { Roster, tunedScenario } from './roster.ts';
import { type Nursery, Spawners, type SpawnersState } from './spawners.ts';
import type { NpcScenario } from './specs.ts';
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

export function createNpcs(world: World): Npcs {
  return new Population(world);
}

class Population implements Npcs, Nursery {
  readonly world: World;
  readonly npcs: Npc[] = [];
  readonly cover: CoverPoints;
  readonly agenda = new Agenda();
  roster: Roster;
  private readonly grid = new EnemyGrid(this);
  private readonly spawners: Spawners;
  private readonly indices = new Map<string, number>();
  private readonly squads = new Map<string, Npc[]>();
  /** The last order of each squad, for those that join it later. */
  private squadOrders: Pairs<Order> = [];

  constructor(world: World) {
    this.world = world;
    this.cover = new CoverPoints(world);
    this.roster = new Roster(world.stage, world.stage.scenario);
    for (const { id, name, position, rotation } of this.roster.scenario.npcs)
      this.admit(newMind(id, name, position, undefined), rotation);
    this.spawners = new Spawners(this);
  }

  get count(): number {
    return this.npcs.length;
  }

  step(): void {
    const { crowd, tick } = this.world;
    if (tick === 0) this.giveFirstOrders();
    if (this.spawners.step() || tick === 0)
      refillAllPatrols(this, tick === 0 ? 'the level starts' : 'an NPC spawned');
    this.grid.forget();
    const { npcs, grid } = this;
    const { sides, thinksAt, awaited } = this.agenda;
    for (let index = 0; index < npcs.length; index++) {
      if (sides[index] === GONE) continue;
      if ((tick + index) % BEAT === 0 && mayNotice(this, index, grid)) look(npcs[index], grid);
      const status = awaited[index];
      if (tick >= thinksAt[index] || (status !== '' && status !== crowd.statusOf(index))) think(npcs[index]);
    }
  }

  admit(mind: Mind, rotation: number): void {
    const npc = this.enlist(mind);
    const { health, patrol, start, squad } = npc.character;
    this.world.crowd.add(this.roster.walkerOf(mind, npc, rotation));
    mind.health = health;
    mind.postFacing = rotation;
    this.agenda.thinksAt.push(0);
    this.agenda.awaited.push('');
    updateAgenda(npc);
    startBrain(npc);
    startPatrol(npc, patrol, start);
    const order = squad === undefined ? undefined : valueIn(this.squadOrders, squad);
    if (order) giveOrder(npc, order, npc.squad.filter(isAlive).length - 1);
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
    const attacker = blow.source === PLAYER ? THE_PLAYER : this.indexOf(blow.source ?? '');
    harm(this.npcs[npc], blow, attacker);
  }

  makeNoise(position: Vec3, radius: number, source?: string): void {
    const index = this.indexOf(source ?? '');
    const heard = source === undefined ? 'heard a noise' : `heard ${source}`;
    makeNoise(this, { position, radius, heard, maker: index < 0 ? undefined : this.npcs[index] });
  }

  alert(id: string, position: Vec3 | undefined): boolean {
    const members = this.livingOf(id);
    for (const npc of members ?? []) takeClue(npc, position ?? positionOf(npc), ALARMED, 'was alerted');
    return members !== undefined;
  }

  order(id: string, order: Order): boolean {
    const members = this.livingOf(id);
    if (!members || !isKnownOrder(this.roster, order)) return false;
    if (!this.indices.has(id)) this.squadOrders = withPair(this.squadOrders, id, order);
    members.forEach((npc, rank) => giveOrder(npc, order, rank));
    return true;
  }

  spawn(id: string): boolean {
    return this.spawners.setOff(id);
  }

  tune(changes: Partial<NpcScenario>): void {
    const before = this.roster.scenario;
    this.roster = new Roster(this.world.stage, tunedScenario(before, changes));
    this.squads.clear();
    for (const npc of this.npcs) this.refit(npc);
    this.giveFirstOrders(before);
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
      squadOrders: this.squadOrders,
    };
  }

  restore({ scenario = this.world.stage.scenario, minds, agenda, spawners, squadOrders }: State): void {
    if (scenario !== this.roster.scenario) this.roster = new Roster(this.world.stage, scenario);
    this.npcs.length = 0;
    this.indices.clear();
    this.squads.clear();
    this.agenda.restore(agenda);
    for (const mind of minds) updateAgenda(this.enlist(copyOfMind(mind)));
    this.cover.recount(this.npcs);
    this.spawners.state = spawners;
    this.squadOrders = squadOrders;
  }

  private enlist(mind: Mind): Npc {
    const { world, npcs } = this;
    const outfit = this.roster.outfitOf(mind);
    const index = npcs.length;
    const npc: Npc = {
      troupe: this,
      world,
      index,
      mind,
      squad: [],
      wantsMove: false,
      wantsFace: false,
      ...outfit,
    };
    npcs.push(npc);
    this.indices.set(mind.id, index);
    this.joinSquad(npc);
    return npc;
  }

  private joinSquad(npc: Npc): void {
    const { squad } = npc.character;
    npc.squad = [];
    if (squad === undefined) return;
    const members = this.squads.get(squad) ?? [];
    this.squads.set(squad, members);
    members.push(npc);
    npc.squad = members;
  }

  /** Gives it what the roster now says, and keeps of its state what still makes sense. */
  private refit(npc: Npc): void {
    const { mind, character: old, brain } = npc;
    const { character } = Object.assign(npc, this.roster.outfitOf(mind));
    this.joinSquad(npc);
    updateAgenda(npc);
    if (!isAlive(npc)) return;
    this.world.crowd.tune(npc.index, this.roster.walkerOf(mind, npc, 0));
    if (character.health !== old.health) mind.health = (mind.health / old.health) * character.health;
    if (character.speed !== old.speed) mind.pace = undefined;
    if (character.patrol !== old.patrol) startPatrol(npc, character.patrol, character.start);
    carryOver(npc, brain);
    wake(npc);
  }

  /** To each squad whose first order is not as it was `before`. */
  private giveFirstOrders(before?: NpcScenario): void {
    for (const squad of this.roster.scenario.squads) {
      const order = firstOrderOf(this.roster, squad);
      const old = before?.squads.find(({ id }) => id === squad.id);
      // An order that came in on the very first tick is the later one.
      const isStale = before
        ? sameValue(order, old && firstOrderOf(this.roster, old))
        : valueIn(this.squadOrders, squad.id);
      if (order && !isStale) this.order(squad.id, order);
    }
  }

  /** An NPC, or the members of a squad. */
  private livingOf(id: string): Npc[] | undefined {
    const index = this.indexOf(id);
    if (index >= 0) return [this.npcs[index]].filter(isAlive);
    const isSquad = this.roster.scenario.squads.some((squad) => squad.id === id);
    return isSquad ? (this.squads.get(id) ?? []).filter(isAlive) : undefined;
  }
}
