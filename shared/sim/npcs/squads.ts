import { sameValue } from '../../base/values.ts';
import { type Pairs, valueIn, withPair } from './mind.ts';
import { isAlive, type Npc, type Troupe } from './npc.ts';
import type { Order } from './order-list.ts';
import { firstOrderOf, giveOrder } from './orders.ts';
import type { SquadSpec } from './specs.ts';

/** Who is in each squad, and what it was last told. */
export class Squads {
  /** For those that join later. Replaced, never changed. */
  lastOrders: Pairs<Order> = [];
  private readonly troupe: Troupe;
  private readonly members = new Map<string, Npc[]>();

  constructor(troupe: Troupe) {
    this.troupe = troupe;
  }

  /** Sorts all NPCs into the squads that they now name. */
  regroup(): void {
    this.members.clear();
    for (const npc of this.troupe.npcs) this.list(npc);
  }

  /** A new NPC takes up the squad's last order. */
  join(npc: Npc): void {
    this.list(npc);
    const order = valueIn(this.lastOrders, npc.character.squad ?? '');
    if (order) giveOrder(npc, order, npc.squad.filter(isAlive).length - 1);
  }

  /** Undefined if there is no such squad. */
  livingOf(id: string): Npc[] | undefined {
    const isSquad = this.troupe.roster.scenario.squads.some((squad) => squad.id === id);
    return isSquad ? (this.members.get(id) ?? []).filter(isAlive) : undefined;
  }

  order(id: string, order: Order): boolean {
    const members = this.livingOf(id);
    if (!members) return false;
    this.lastOrders = withPair(this.lastOrders, id, order);
    members.forEach((npc, rank) => giveOrder(npc, order, rank));
    return true;
  }

  /** A squad that an input has ordered on the very first tick keeps that order. */
  giveFirstOrders(): void {
    for (const squad of this.troupe.roster.scenario.squads) {
      if (!valueIn(this.lastOrders, squad.id)) this.giveFirstOrder(squad);
    }
  }

  /** Gives each first order that is not as it was. */
  followEdits(before: readonly SquadSpec[]): void {
    const { roster } = this.troupe;
    for (const squad of roster.scenario.squads) {
      const old = before.find(({ id }) => id === squad.id);
      if (!sameValue(firstOrderOf(roster, squad), old && firstOrderOf(roster, old)))
        this.giveFirstOrder(squad);
    }
  }

  private giveFirstOrder(squad: SquadSpec): void {
    const order = firstOrderOf(this.troupe.roster, squad);
    if (order) this.order(squad.id, order);
  }

  private list(npc: Npc): void {
    const { squad } = npc.character;
    npc.squad = [];
    if (squad === undefined) return;
    const members = this.members.get(squad) ?? [];
    this.members.set(squad, members);
    members.push(npc);
    npc.squad = members;
  }
}
