import { BestFirstSearch } from '../best-first-search.ts';
import type { SearchSetup } from '../graph-search.ts';
import type { PortalGraph } from '../portal-graph.ts';
import type { SearchState } from '../search-state.ts';
import { Visits } from '../visits.ts';
import { Course } from './course.ts';
import { ARRIVED, type District } from './district.ts';
import { districtsOf, type Districts } from './districts.ts';
import { EndWays } from './end-ways.ts';

/** The ends of a query lie inside their polygons. */
const NO_EXIT = -1;

/**
 * A* that crosses a district from door to door in one step. It goes polygon by polygon only through a district
 * that holds both ends or that a score reaches into, so its route is as cheap as that of plain A*. Where the
 * `Course` is open, it only follows that.
 */
export class DistrictSearch extends BestFirstSearch {
  private readonly districts: Districts;
  /** The leaders of the districts whose tables this search cannot use. */
  private readonly entered: Visits;
  private readonly course: Course;
  private isOnCourse = false;
  private readonly fromStart: EndWays;
  private readonly toGoal: EndWays;
  /** The route, while it is written down. */
  private readonly steps: number[] = [];
  private stepCount = 0;

  constructor(graph: PortalGraph) {
    super(graph);
    this.districts = districtsOf(graph);
    this.entered = new Visits(graph.costs.length);
    this.course = new Course(graph);
    this.fromStart = new EndWays(graph, this.districts.places, graph.startNode);
    this.toGoal = new EndWays(graph, this.districts.places, graph.goalNode);
  }

  override begin(setup: SearchSetup): void {
    const { entered, course, fromStart, toGoal } = this;
    const { leaders } = this.districts;
    const { startPolygon, goalPolygon, extras } = this.graph;
    entered.clear();
    if (leaders[startPolygon] === leaders[goalPolygon]) entered.add(leaders[goalPolygon]);
    if (extras) for (const polygon of extras.scoredPolygons()) entered.add(leaders[polygon]);

    const first = this.tableAround(startPolygon);
    const last = this.tableAround(goalPolygon);
    if (first) fromStart.measure(startPolygon, first);
    if (last) toGoal.measure(goalPolygon, last);
    this.isOnCourse = first !== undefined && last !== undefined && !extras && course.plot(fromStart, toGoal);
    this.expanded = 0;
    if (!this.isOnCourse) super.begin(setup);
    else if (setup.recorder) course.record(setup.recorder);
  }

  override advance(mostExpansions: number): SearchState {
    if (!this.isOnCourse) return super.advance(mostExpansions);
    const nodeCount = this.course.exits.length + 2;
    if (mostExpansions > 0) this.expanded = Math.min(nodeCount, this.expanded + Math.ceil(mostExpansions));
    return this.expanded === nodeCount ? 'found' : 'searching';
  }

  override cost(): number {
    return this.isOnCourse ? this.course.cost : super.cost();
  }

  override route(): number[] {
    const { districts } = this;
    const { exitTargets, startPolygon, goalPolygon } = this.graph;
    let arrival = NO_EXIT;
    this.stepCount = 0;
    for (const exit of this.isOnCourse ? this.course.exits : super.route()) {
      const district = this.tableAround(arrival === NO_EXIT ? startPolygon : exitTargets[arrival]);
      const door = districts.places[exit] >> 1;
      if (!district) this.steps[this.stepCount++] = exit;
      else if (arrival === NO_EXIT) this.followFromEnd(this.fromStart, startPolygon, district, door);
      else this.follow(district, districts.slotBeyond(arrival), door);
      arrival = exit;
    }
    const last = this.tableAround(goalPolygon);
    if (last) this.followToGoal(last, districts.slotBeyond(arrival));
    return this.steps.slice(0, this.stepCount);
  }

  protected override expand(node: number): void {
    const { districts, g, marks, openMark } = this;
    const { costs, closed, extras, startNode, goalNode, goalPolygon } = this.graph;
    const cell = this.cells[node];
    const district = this.tableAround(cell);
    if (!district) return super.expand(node);

    const { doorCount, doors, exits } = district;
    const metres = node === startNode ? this.fromStart.metres : district.metres;
    const entrance = node === startNode ? 0 : districts.slotBeyond(this.arrivals[node]);
    const costPerMetre = costs[cell];
    const soFar = extras === undefined ? g[node] : g[node] + extras.tollAt(node) / 2;
    for (let door = 0; door < doorCount; door++) {
      const next = doors[2 * door];
      const beyond = doors[2 * door + 1];
      if (marks[next] > openMark || closed[beyond] !== 0) continue;
      let cost = soFar + costPerMetre * metres[entrance * doorCount + door];
      if (extras !== undefined) cost += extras.tollAt(next) / 2;
      if (marks[next] === openMark && cost >= g[next]) continue;
      g[next] = cost;
      this.reach(next, node, exits[2 * door], beyond);
    }

    if (districts.leaders[cell] !== districts.leaders[goalPolygon]) return;
    const cost = soFar + costPerMetre * this.toGoal.metres[entrance];
    if (marks[goalNode] === openMark && cost >= g[goalNode]) return;
    g[goalNode] = cost;
    this.reach(goalNode, node, NO_EXIT, goalPolygon);
  }

  /** A cell's district, if this search can cross it in one step. */
  private tableAround(cell: number): District | undefined {
    if (this.entered.has(this.districts.leaders[cell])) return undefined;
    const district = this.districts.around(cell);
    return district.hasTable ? district : undefined;
  }

  /** Ways lead toward doors, so this one is found backward and turned round. The door is in the route already. */
  private followToGoal(district: District, door: number): void {
    const { steps, stepCount: first } = this;
    const { goalPolygon, exitTwins } = this.graph;
    this.followFromEnd(this.toGoal, goalPolygon, district, door);
    for (let low = first, high = --this.stepCount - 1; low <= high; low++, high--)
      [steps[low], steps[high]] = [exitTwins[steps[high]], exitTwins[steps[low]]];
  }

  private followFromEnd(end: EndWays, polygon: number, district: District, door: number): void {
    const { exitTargets, exitTwins } = this.graph;
    const exit = end.exits[door];
    const slot = this.districts.places[exit] >> 1;
    const way = district.ways[door * district.slotCount + slot];
    // A way that turns back across the polygon is never shorter, but where nodes are in line it can tie.
    const turnsBack = way !== ARRIVED && exitTargets[exitTwins[district.exits[way]]] === polygon;
    if (!turnsBack) this.steps[this.stepCount++] = exit;
    this.follow(district, slot, door);
  }

  /** Adds the exits after a slot's node, up to and including a door's. */
  private follow({ ways, exits, slotCount }: District, slot: number, door: number): void {
    const { steps } = this;
    const column = door * slotCount;
    let count = this.stepCount;
    for (let way = ways[column + slot]; way !== ARRIVED; way = ways[column + (way >> 1)])
      steps[count++] = exits[way];
    this.stepCount = count;
  }
}
