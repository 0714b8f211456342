import { subdivided } from '../../geometry/outline.ts';
import { distance, lerp, type Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { CheapestFirst } from '../scene/cheapest-first.ts';
import { type Border, type MeshMap, meshMapOf } from '../scene/mesh-map.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import {
  ceilingAt,
  type Column,
  type Ground,
  type GroundField,
  groundFieldOf,
  groundNear,
  groundOfMesh,
} from './ground-field.ts';
import { COST, WayCosts } from './way-costs.ts';

/** A place on a way. `air` and `wall` are where it runs straight on with no ground. */
export type Stop =
  | { readonly on: 'mesh'; readonly point: Vec3; readonly polygon: number }
  | { readonly on: 'ground'; readonly point: Vec3; readonly column: Column; readonly ground: Ground }
  | { readonly on: 'air' | 'wall'; readonly point: Vec3; readonly column: Column; readonly heading: Heading };

type Heading = readonly [dx: number, dz: number];

interface Visit {
  /** A border stands for all the places along it, which are only looked at once it is worth leaving by. */
  readonly at: Stop | { readonly on: 'border'; readonly point: Vec3; readonly border: Border };
  readonly cost: number;
  readonly before?: Visit;
  /** The region of the mesh that the way was last on. */
  readonly region: number;
}

export interface SearchEffort {
  /** The most places to look at. */
  readonly budget: number;
  /** The cost that an agent height of the way still to go is guessed to have. More is quicker and less careful. */
  readonly pull: number;
}

const HEADINGS: readonly Heading[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/**
 * Finds the least obstructed way between two points of a mesh. It crosses the mesh a polygon at a time and
 * everything else a column at a time, so the open ground of a large level costs it next to nothing.
 */
export class WaySearch {
  private readonly agent: Agent;
  private readonly map: MeshMap;
  private readonly field: GroundField;
  private readonly costs: WayCosts;
  private readonly goal: MeshPoint;
  private readonly effort: SearchEffort;
  private readonly open = new CheapestFirst<Visit>();
  /** By polygon or ground. */
  private readonly leastCosts = new Map<number | Ground, number>();
  private readonly crossed = new Set<number>();

  constructor(scene: NavScene, goal: MeshPoint, effort: SearchEffort) {
    this.agent = scene.mesh.agent;
    this.map = meshMapOf(scene);
    this.field = groundFieldOf(scene);
    this.costs = new WayCosts(this.field, this.agent);
    this.goal = goal;
    this.effort = effort;
  }

  /** With `isBackward` the agent walks from the goal to the start, which matters to one-way links. */
  run(start: MeshPoint, isBackward: boolean): Stop[] | undefined {
    this.field.trim();
    this.offerMesh(start, 0, undefined);
    for (let left = this.effort.budget; left > 0; left--) {
      const visit = this.open.pop();
      if (!visit) break;
      const { at } = visit;
      if (at.on === 'mesh' && at.polygon === this.goal.polygon) return stopsTo(visit);
      if (at.on === 'mesh') this.crossPolygon(visit, { polygon: at.polygon, position: at.point }, isBackward);
      else if (at.on === 'border') this.leaveMesh(visit, at.border);
      else if (at.on === 'ground') this.walkOn(visit, at.column, at.ground);
      else this.carryOn(visit, at.column, at.heading);
    }
    return undefined;
  }

  private crossPolygon(visit: Visit, place: MeshPoint, isBackward: boolean): void {
    if (this.crossed.has(place.polygon)) return;
    this.crossed.add(place.polygon);
    const { map } = this;
    for (const { leaves, arrives, hop } of map.movesFrom(place)) {
      let cost = visit.cost + this.walkingCost(place.position, arrives.position);
      if (map.closed[arrives.polygon] && !map.closed[place.polygon]) cost += COST.blocker;
      if (hop?.isOneWay && hop.isWrongWay !== isBackward) cost += COST.wrongWay;
      this.offerMesh(arrives, cost, hop ? this.passing(visit, place.polygon, leaves) : visit);
    }
    for (const border of map.bordersOf(place.polygon)) {
      const point = lerp(border.from, border.to, 0.5);
      const cost = visit.cost + COST.leavingMesh;
      this.offer({ at: { on: 'border', point, border }, cost, before: visit, region: visit.region });
    }
  }

  private leaveMesh({ before, cost, region }: Visit, { polygon, from, to }: Border): void {
    if (!before) return;
    const { field } = this;
    for (const along of subdivided([from, to], field.cell)) {
      const exit = this.map.onPolygon(polygon, along);
      const column = field.columnAt(along);
      const ground =
        groundNear(column.grounds, exit.position[1], this.agent.climb + field.cell) ?? groundOfMesh(exit);
      const total = cost + this.walkingCost(before.at.point, along);
      if (!this.improves(ground, total)) continue;
      const at: Stop = { on: 'ground', point: ground.point, column, ground };
      this.offer({ at, cost: total, before: this.passing(before, polygon, exit.position), region });
    }
  }

  private walkOn(visit: Visit, column: Column, ground: Ground): void {
    if (visit.cost > (this.leastCosts.get(ground) ?? Infinity)) return;
    if (ground.onMesh && this.regionOf(ground.onMesh) !== visit.region) {
      this.offerMesh(ground.onMesh, visit.cost, visit);
      return;
    }
    for (const heading of HEADINGS) {
      const next = this.field.column(column.x + heading[0], column.z + heading[1]);
      if (heading[0] * heading[1] !== 0 && !this.cornerIsOpen(column, heading, ground.top)) continue;
      const goesOn = this.stepInto(visit, next, heading, ground.top, ground.ceiling);
      if (!goesOn) this.runStraight(visit, next, heading, ground.top);
    }
  }

  private carryOn(visit: Visit, column: Column, heading: Heading): void {
    const y = visit.at.point[1];
    const next = this.field.column(column.x + heading[0], column.z + heading[1]);
    // Out of a wall, the way comes out at about the height at which it went in.
    const ceiling = ceilingAt(column, y + this.field.leastRoom) ?? y + this.agent.height;
    if (!this.stepInto(visit, next, heading, y, ceiling)) this.runStraight(visit, next, heading, y);
  }

  /** Offers each ground of a column that can be got onto. Returns whether one is about level with the way. */
  private stepInto(visit: Visit, column: Column, heading: Heading, y: number, ceiling: number): boolean {
    let goesOn = false;
    for (const ground of column.grounds) {
      const opening = Math.min(ceiling, ground.ceiling) - Math.max(y, ground.top);
      if (opening < this.field.leastRoom) continue;
      goesOn ||= Math.abs(ground.top - y) <= Math.max(this.agent.climb, this.field.cell);
      if (ground.onMesh && this.regionOf(ground.onMesh) === visit.region) continue;
      if (visit.cost >= (this.leastCosts.get(ground) ?? Infinity)) continue;
      const cost = visit.cost + this.costs.ofMove(y, column, ground, this.lengthOf(heading));
      if (!this.improves(ground, cost)) continue;
      const at: Stop = { on: 'ground', point: ground.point, column, ground };
      this.offer({ at, cost, before: visit, region: visit.region });
    }
    return goesOn;
  }

  private runStraight(visit: Visit, column: Column, heading: Heading, y: number): void {
    const on = this.isOpen(column, y) ? 'air' : 'wall';
    const rate = on === 'air' ? COST.flying : COST.tunnelling;
    let cost = visit.cost + (rate * this.lengthOf(heading)) / this.agent.height;
    if (visit.at.on !== on) cost += on === 'air' ? COST.takingOff : COST.enteringWall;
    const at: Stop = { on, point: this.field.centreOf(column, y), column, heading };
    this.offer({ at, cost, before: visit, region: visit.region });
  }

  /** A diagonal move may not slip between two columns of a thin wall. */
  private cornerIsOpen({ x, z }: Column, [dx, dz]: Heading, y: number): boolean {
    return this.isOpen(this.field.column(x + dx, z), y) && this.isOpen(this.field.column(x, z + dz), y);
  }

  private isOpen(column: Column, y: number): boolean {
    return ceilingAt(column, y + this.field.leastRoom) !== undefined;
  }

  private offerMesh(place: MeshPoint, cost: number, before: Visit | undefined): void {
    if (!this.improves(place.polygon, cost)) return;
    const at: Stop = { on: 'mesh', point: place.position, polygon: place.polygon };
    this.offer({ at, cost, before, region: this.regionOf(place) });
  }

  /** A further point of the way inside a polygon. */
  private passing(before: Visit, polygon: number, point: Vec3): Visit {
    return { at: { on: 'mesh', point, polygon }, cost: before.cost, before, region: before.region };
  }

  private offer(visit: Visit): void {
    const toGo = distance(visit.at.point, this.goal.position) / this.agent.height;
    this.open.push(visit, visit.cost + this.effort.pull * toGo);
  }

  private improves(place: number | Ground, cost: number): boolean {
    if (cost >= (this.leastCosts.get(place) ?? Infinity)) return false;
    this.leastCosts.set(place, cost);
    return true;
  }

  private regionOf({ polygon }: MeshPoint): number {
    return this.map.openRegions.ofPolygon[polygon];
  }

  private walkingCost(from: Vec3, to: Vec3): number {
    return (COST.walkingOnMesh * distance(from, to)) / this.agent.height;
  }

  private lengthOf([dx, dz]: Heading): number {
    return this.field.cell * (dx * dz === 0 ? 1 : Math.SQRT2);
  }
}

function stopsTo(last: Visit): Stop[] {
  const stops: Stop[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.before) {
    if (visit.at.on !== 'border') stops.push(visit.at);
  }
  return stops.reverse();
}
