import { subdivided } from '../../geometry/outline.ts';
import { distance, lerp, type Vec3 } from '../../geometry/vec3.ts';
import type { Agent } from '../../nav/agent.ts';
import type { MeshPoint } from '../../nav/polygon-locator.ts';
import { CheapestFirst } from '../scene/cheapest-first.ts';
import { type Border, type MeshMap, meshMapOf } from '../scene/mesh-map.ts';
import type { NavScene } from '../scene/nav-scene.ts';
import { ceilingAt, type Column, type Ground } from './columns.ts';
import { type GroundField, groundFieldOf } from './ground-field.ts';
import { OtherRegions } from './other-regions.ts';
import { type Heading, HEADINGS, type Stop } from './stops.ts';
import { COST, WayCosts } from './way-costs.ts';

interface Visit {
  /** A border stands for all the places along it, which are only looked at once it is worth leaving by. */
  readonly at:
    Stop | { readonly on: 'border'; readonly point: Vec3; readonly border: Border; readonly delay: number };
  readonly cost: number;
  readonly before?: Visit;
  /** The region of the mesh that the way was last on. */
  readonly region: number;
}

/**
 * The search starts careful and gets ever more hurried, so that it ends in bounded time. `budget` is places to
 * look at, and `pull` is what each agent height still to go is guessed to cost.
 */
const STAGES = [
  { budget: 40_000, pull: COST.walkingOnMesh },
  { budget: 15_000, pull: 2 * COST.walkingOffMesh },
  { budget: 15_000, pull: 2 * COST.flying },
  { budget: 30_000, pull: 5 * COST.tunnelling },
];
/** The least cost of ground that has been walked on from. A hurried search would otherwise redo it many times. */
const SETTLED = -1;

/**
 * Finds the least obstructed way between two points of a mesh. It crosses the mesh a polygon at a time and
 * everything else a column at a time, so the open ground of a large level costs it next to nothing.
 */
export class WaySearch {
  private readonly agent: Agent;
  private readonly map: MeshMap;
  private readonly field: GroundField;
  private readonly costs: WayCosts;
  private readonly others: OtherRegions;
  private readonly goal: MeshPoint;
  private readonly searchNumber: number;
  private pull = 0;
  private readonly open = new CheapestFirst<Visit>();
  private readonly polygonCosts = new Map<number, number>();
  private readonly crossed = new Set<number>();
  private readonly highestStep: number | undefined;

  /** With `highestStep`, the way keeps to ground that nothing but steps up to that height obstructs. */
  constructor(scene: NavScene, start: MeshPoint, goal: MeshPoint, highestStep?: number) {
    this.highestStep = highestStep;
    this.agent = scene.mesh.agent;
    this.map = meshMapOf(scene);
    this.field = groundFieldOf(scene);
    this.costs = new WayCosts(this.field, this.agent);
    this.goal = goal;
    this.searchNumber = this.field.beginSearch();
    this.others = new OtherRegions(this.map, this.regionOf(start), this.regionOf(goal));
    this.offerMesh(start, 0, undefined);
  }

  /** Ends where it reaches the goal's region. With `isBackward` the agent walks from the goal to the start, which matters to one-way links. */
  run(isBackward: boolean): Stop[] | undefined {
    // There is often no way by steps alone, so less time goes into looking for one.
    const stages = this.highestStep === undefined ? STAGES : STAGES.slice(0, 2);
    for (const { budget, pull } of stages) {
      this.pull = pull;
      this.open.reorder((visit) => this.keyOf(visit));
      const arrival = this.advance(budget, isBackward);
      if (arrival) return stopsTo(arrival);
    }
    return undefined;
  }

  private advance(budget: number, isBackward: boolean): Visit | undefined {
    for (let left = budget; left > 0; left--) {
      const visit = this.open.pop();
      if (!visit) break;
      const { at } = visit;
      if (at.on === 'mesh' && visit.region === this.regionOf(this.goal)) return visit;
      if (at.on === 'mesh') this.crossPolygon(visit, { polygon: at.polygon, position: at.point }, isBackward);
      else if (at.on === 'border') this.leaveMesh(visit, at.border);
      else if (at.on === 'ground') this.walkOn(visit, at.column, at.ground);
      else if (at.on !== 'slab') this.carryOn(visit, at.column, at.heading);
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
      const distanceOff =
        visit.region === this.others.region ? this.others.leastDistanceFrom(border.from, border.to) : 0;
      const delay = COST.walkingOffMesh * distanceOff;
      this.offer({ at: { on: 'border', point, border, delay }, cost, before: visit, region: visit.region });
    }
  }

  private leaveMesh({ before, cost, region }: Visit, { polygon, from, to }: Border): void {
    if (!before) return;
    const { field } = this;
    for (const along of subdivided([from, to], field.cell)) {
      const exit = this.map.onPolygon(polygon, along);
      const column = field.columnAt(along);
      const ground = field.groundAt(column, exit);
      const total = cost + this.walkingCost(before.at.point, along);
      if (!this.improves(ground, total)) continue;
      const at: Stop = { on: 'ground', point: ground.point, column, ground };
      this.offer({ at, cost: total, before: this.passing(before, polygon, exit.position), region });
    }
  }

  private walkOn(visit: Visit, column: Column, ground: Ground): void {
    if (ground.leastCost === SETTLED) return;
    ground.leastCost = SETTLED;
    if (ground.onMesh && this.regionOf(ground.onMesh) !== visit.region) {
      this.offerMesh(ground.onMesh, visit.cost, visit);
      return;
    }
    for (const heading of HEADINGS) {
      if (heading.isDiagonal && !this.cornerIsOpen(column, heading, ground.top)) continue;
      const next = this.field.column(column.x + heading.dx, column.z + heading.dz);
      const goesOn = this.stepInto(visit, next, heading, ground.top, ground.ceiling);
      if (!goesOn && this.highestStep === undefined) this.runStraight(visit, next, heading, ground.top);
    }
    if (this.highestStep === undefined) this.changeStorey(visit, column, ground);
  }

  /** Through the floor or the ceiling, whichever is toward the goal. */
  private changeStorey(visit: Visit, column: Column, ground: Ground): void {
    const direction = this.goal.position[1] > ground.top ? 1 : -1;
    const place = column.grounds.indexOf(ground);
    if (place < 0 || place + direction < 0 || place + direction >= column.grounds.length) return;
    const next = column.grounds[place + direction];
    const [lower, upper] = direction > 0 ? [ground, next] : [next, ground];
    if (lower.ceiling > upper.top) return;
    const climbing = COST.rising * (upper.top - lower.top) + COST.tunnelling * (upper.top - lower.ceiling);
    const cost = visit.cost + 2 * COST.enteringWall + climbing / this.agent.height;
    if (!this.improves(next, cost)) return;
    const { region } = visit;
    const slab: Stop = { on: 'slab', point: this.field.centreOf(column, lower.ceiling), top: upper.top };
    const at: Stop = { on: 'ground', point: next.point, column, ground: next };
    this.offer({ at, cost, before: { at: slab, cost, before: visit, region }, region });
  }

  private carryOn(visit: Visit, column: Column, heading: Heading): void {
    const y = visit.at.point[1];
    if (!this.isFirstRun(column, heading, y)) return;
    const next = this.field.column(column.x + heading.dx, column.z + heading.dz);
    // Out of a wall, the way comes out at about the height at which it went in.
    const ceiling = ceilingAt(column, y + this.field.leastRoom) ?? y + this.agent.height;
    if (!this.stepInto(visit, next, heading, y, ceiling)) this.runStraight(visit, next, heading, y);
  }

  /** Runs at much the same height lead to much the same places, so only the first goes on. */
  private isFirstRun(column: Column, heading: Heading, y: number): boolean {
    const run = HEADINGS.length * Math.round(y / this.agent.height) + heading.index;
    if (column.searchNumber !== this.searchNumber || !column.runs) column.runs = [];
    column.searchNumber = this.searchNumber;
    if (column.runs.includes(run)) return false;
    column.runs.push(run);
    return true;
  }

  /** Offers each ground of a column that can be got onto. Returns whether one is about level with the way. */
  private stepInto(visit: Visit, column: Column, heading: Heading, y: number, ceiling: number): boolean {
    let goesOn = false;
    for (const ground of column.grounds) {
      const opening = Math.min(ceiling, ground.ceiling) - Math.max(y, ground.top);
      if (opening < this.field.leastRoom) continue;
      goesOn ||= Math.abs(ground.top - y) <= Math.max(this.agent.climb, this.field.cell);
      if (ground.onMesh && this.regionOf(ground.onMesh) === visit.region) continue;
      if (ground.searchNumber === this.searchNumber && visit.cost >= ground.leastCost) continue;
      if (this.highestStep !== undefined && !this.costs.isStep(y, column, ground, this.highestStep)) continue;
      const cost = visit.cost + this.costs.ofMove(y, column, ground, this.lengthOf(heading));
      if (!this.improves(ground, cost)) continue;
      const at: Stop = { on: 'ground', point: ground.point, column, ground };
      this.offer({ at, cost, before: visit, region: visit.region });
    }
    return goesOn;
  }

  private runStraight(visit: Visit, column: Column, heading: Heading, y: number): void {
    const on = this.isOpen(column, y) ? 'air' : 'wall';
    if (on === 'wall' && heading.isDiagonal) return;
    const rate = on === 'air' ? COST.flying : COST.tunnelling;
    let cost = visit.cost + (rate * this.lengthOf(heading)) / this.agent.height;
    if (visit.at.on !== on) cost += on === 'air' ? COST.takingOff : COST.enteringWall;
    const at: Stop = { on, point: this.field.centreOf(column, y), column, heading };
    this.offer({ at, cost, before: visit, region: visit.region });
  }

  /** A diagonal move may not slip between two columns of a thin wall. */
  private cornerIsOpen({ x, z }: Column, { dx, dz }: Heading, y: number): boolean {
    return this.isOpen(this.field.column(x + dx, z), y) && this.isOpen(this.field.column(x, z + dz), y);
  }

  private isOpen(column: Column, y: number): boolean {
    return ceilingAt(column, y + this.field.leastRoom) !== undefined;
  }

  private offerMesh(place: MeshPoint, cost: number, before: Visit | undefined): void {
    if (cost >= (this.polygonCosts.get(place.polygon) ?? Infinity)) return;
    this.polygonCosts.set(place.polygon, cost);
    const at: Stop = { on: 'mesh', point: place.position, polygon: place.polygon };
    this.offer({ at, cost, before, region: this.regionOf(place) });
  }

  /** A further point of the way inside a polygon. */
  private passing(before: Visit, polygon: number, point: Vec3): Visit {
    return { at: { on: 'mesh', point, polygon }, cost: before.cost, before, region: before.region };
  }

  private offer(visit: Visit): void {
    this.open.push(visit, this.keyOf(visit));
  }

  private keyOf({ at, cost }: Visit): number {
    const toGo = distance(at.point, this.goal.position);
    return cost + (at.on === 'border' ? at.delay : 0) + (this.pull * toGo) / this.agent.height;
  }

  private improves(ground: Ground, cost: number): boolean {
    if (ground.searchNumber === this.searchNumber && cost >= ground.leastCost) return false;
    ground.searchNumber = this.searchNumber;
    ground.leastCost = cost;
    return true;
  }

  private regionOf({ polygon }: MeshPoint): number {
    return this.map.openRegions.ofPolygon[polygon];
  }

  private walkingCost(from: Vec3, to: Vec3): number {
    return (COST.walkingOnMesh * distance(from, to)) / this.agent.height;
  }

  private lengthOf({ isDiagonal }: Heading): number {
    return this.field.cell * (isDiagonal ? Math.SQRT2 : 1);
  }
}

function stopsTo(last: Visit): Stop[] {
  const stops: Stop[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.before) {
    if (visit.at.on !== 'border') stops.push(visit.at);
  }
  return stops.reverse();
}
