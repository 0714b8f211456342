// All that can be picked up in a scenario, by id and by place. Every simulation of a stage shares it.
import { appendTo } from '../../base/append-to.ts';
import { memoize } from '../../base/memoize.ts';
import { BoxTree } from '../../geometry/box-tree.ts';
import type { Bounds } from '../../geometry/soup.ts';
import type { ItemType } from '../../nav/markup.ts';
import type { DestructibleSpec } from '../props/specs.ts';
import type { Scenario } from '../scenario.ts';
import { ITEM_COLORS, type PickupSpec } from './specs.ts';

const ITEMS_OF_WORDS: ReadonlyMap<string, ItemType> = new Map([
  ['health', 'health'],
  ['ammunition', 'ammunition'],
  ['ammo', 'ammunition'],
]);

export class Stock {
  /** Those that were placed, and then what destructibles drop. */
  readonly byId = new Map<string, PickupSpec>();
  readonly byHolder = new Map<string, PickupSpec[]>();
  /** The ids of what a word in `drops` made. */
  readonly drops = new Set<string>();
  /** The id of each locked gate's key. */
  readonly keys = new Map<string, string>();
  /** Those that lie there from the start. */
  readonly loose: readonly PickupSpec[];
  private readonly tree: BoxTree;

  constructor(scenario: Scenario) {
    for (const spec of scenario.pickups) this.add(spec);
    for (const holder of scenario.destructibles) {
      holder.drops.forEach((word, index) => this.addDrop(scenario, holder, word, index));
    }
    for (const { id, key } of scenario.gates) {
      if (key !== undefined) this.keys.set(id, key);
    }
    this.loose = scenario.pickups.filter(({ holder }) => holder === undefined);
    this.tree = BoxTree.ofBounds(this.loose.map(({ position }) => ({ min: position, max: position })));
  }

  /** In the level's order. */
  looseWithin(bounds: Bounds): PickupSpec[] {
    const found: number[] = [];
    this.tree.visit(bounds, (index) => found.push(index));
    return found.sort((a, b) => a - b).map((index) => this.loose[index]);
  }

  private add(spec: PickupSpec): void {
    this.byId.set(spec.id, spec);
    if (spec.holder !== undefined) appendTo(this.byHolder, spec.holder, spec);
  }

  private addDrop({ weapons }: Scenario, holder: DestructibleSpec, word: string, index: number): void {
    const weapon = weapons.find(({ id }) => id === word)?.id;
    const item = weapon === undefined ? (ITEMS_OF_WORDS.get(word.toLowerCase()) ?? 'loot') : 'weapon';
    let id = `${holder.id}/${index + 1}`;
    while (this.byId.has(id)) id += '+';
    this.drops.add(id);
    this.add({
      id,
      name: word,
      position: holder.position,
      rotation: 0,
      item,
      weapon,
      text: '',
      holder: holder.id,
      color: ITEM_COLORS[item],
    });
  }
}

export const stockOf = memoize((scenario: Scenario) => new Stock(scenario));

export function nameOfPickup(scenario: Scenario, id: string): string {
  return stockOf(scenario).byId.get(id)?.name || id;
}
