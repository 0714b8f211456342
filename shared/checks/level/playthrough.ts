// The most that can be reached, used and destroyed, in any order. It errs toward yes: delays, who may set off
// a wire, shielding and gates that close again are all left out, so what it cannot reach nobody can.
import { appendTo } from '../../base/append-to.ts';
import { baseOf } from '../../kinds/prisms.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { blockersOver } from '../../nav/nav-mesh.ts';
import { type Stock, stockOf } from '../../sim/items/stock.ts';
import { burnerOf, neighboursOf } from '../../sim/props/burner.ts';
import { type Layout, layoutOf } from '../../sim/props/layout.ts';
import type { WireAction } from '../../sim/props/specs.ts';
import type { Scenario } from '../../sim/scenario.ts';
import type { MeshMap } from '../scene/mesh-map.ts';

const ENABLING: ReadonlySet<WireAction> = new Set(['open', 'toggle', 'ignite', 'damage', 'use', 'start']);
/** Metres. What lies on a ledge can be had from this far beside it, with a jump. */
const ARM = 1;
const BESIDE = [-ARM, 0, ARM].flatMap((x) => [-ARM, 0, ARM].map((z) => [x, z]));

/** A script may do anything to what it names. */
function isNamedInScript({ scripts }: Scenario, id: string): boolean {
  return scripts.some(({ source }) => source.includes(`"${id}"`) || source.includes(`'${id}'`));
}

export class Playthrough {
  /** 1 for each polygon that can be stood on. */
  readonly reached: Uint8Array;
  /** The objects that can be opened, destroyed, lit, used, entered, run or picked up. */
  readonly worked = new Set<string>();
  /** For each blocker that stays, the polygons under it that border on what is reached. */
  readonly stoppedAt = new Map<string, number[]>();
  private readonly map: MeshMap;
  private readonly layout: Layout;
  private readonly stock: Stock;
  private readonly gatesOfKey = new Map<string, string[]>();
  private readonly withinReach = new Map<number, string[]>();
  private readonly polygons: number[];
  private readonly objects: string[];

  constructor(map: MeshMap, scenario: Scenario, starts: readonly number[]) {
    const { gates, fires, timers, npcs, switches, triggers, destructibles } = scenario;
    this.map = map;
    this.layout = layoutOf(scenario);
    this.stock = stockOf(scenario);
    this.reached = new Uint8Array(map.mesh.polygonCount);
    for (const { id, position } of switches) this.place(id, position);
    for (const trigger of triggers) {
      for (const point of [trigger.position, ...baseOf(trigger)]) this.place(trigger.id, point);
    }
    // One on a shelf has no ground under it.
    for (const { id, position } of destructibles) this.place(id, position);
    for (const { id, position } of this.stock.loose) this.placePickup(id, position);
    for (const [gate, key] of this.stock.keys) appendTo(this.gatesOfKey, key, gate);

    this.polygons = [...starts];
    this.objects = [
      ...gates.filter(({ open }) => open),
      ...fires.filter(({ lit }) => lit),
      ...timers.filter(({ running }) => running),
      ...npcs,
      ...[...gates, ...fires, ...switches, ...destructibles].filter(({ id }) =>
        isNamedInScript(scenario, id),
      ),
    ].map(({ id }) => id);
    while (this.objects.length + this.polygons.length > 0) {
      for (const id of this.objects.splice(0)) this.work(id);
      for (const polygon of this.polygons.splice(0)) this.enter(polygon);
    }
  }

  private place(id: string, position: Vec3): void {
    const { locator, openLocator } = this.map;
    const spot = locator.nearest(position) ?? openLocator.nearest(position);
    if (spot) appendTo(this.withinReach, spot.polygon, id);
  }

  private placePickup(id: string, position: Vec3): void {
    const { climb, height } = this.map.mesh.agent;
    this.place(id, position);
    for (const spot of BESIDE.flatMap(([x, z]) => this.map.pointsAt(position[0] + x, position[2] + z))) {
      const rise = position[1] - spot.position[1];
      if (rise > climb && rise <= height + ARM) appendTo(this.withinReach, spot.polygon, id);
    }
  }

  private opensByHand(id: string): boolean {
    const gate = this.layout.gates.get(id)?.spec;
    return gate?.byHand === true && (gate.key === undefined || this.worked.has(gate.key));
  }

  private enter(polygon: number): void {
    if (this.reached[polygon]) return;
    const standing = blockersOver(this.map.mesh, polygon).filter((id) => !this.worked.has(id));
    for (const id of standing) {
      appendTo(this.stoppedAt, id, polygon);
      if (this.layout.destructibles.has(id) || this.opensByHand(id)) this.objects.push(id);
    }
    if (standing.length > 0) return;
    this.reached[polygon] = 1;
    for (const id of this.withinReach.get(polygon) ?? []) this.objects.push(id);
    for (const next of onwardFrom(this.map, polygon)) this.polygons.push(next);
  }

  private work(id: string): void {
    const { layout, objects } = this;
    if (this.worked.has(id)) return;
    this.worked.add(id);
    for (const polygon of this.stoppedAt.get(id) ?? []) this.polygons.push(polygon);
    this.stoppedAt.delete(id);
    for (const wire of layout.wiresFrom.get(id) ?? []) {
      if (ENABLING.has(wire.do)) objects.push(wire.target);
    }
    for (const held of this.stock.byHolder.get(id) ?? []) objects.push(held.id);
    for (const gate of this.gatesOfKey.get(id) ?? []) {
      if (this.stoppedAt.has(gate)) objects.push(gate);
    }
    const burner = burnerOf(layout, id);
    if (!burner) return;
    if (burner.fuel?.flammable !== false) {
      for (const { body } of neighboursOf(layout, burner)) objects.push(body.spec.id);
    }
    const radius = burner.fuel?.blast?.radius ?? 0;
    for (const other of layout.placedDestructibles.around(burner.body.centre, radius)) {
      if (other.distanceTo(burner.body.centre) < radius) objects.push(other.spec.id);
    }
  }
}

/** On foot or by a link, whatever stands there. */
export function onwardFrom(map: MeshMap, polygon: number): number[] {
  const moves = map.movesFrom({ polygon, position: [0, 0, 0] });
  return moves.filter(({ hop }) => !hop?.isWrongWay).map(({ arrives }) => arrives.polygon);
}
