import type { NavMesh } from '../../nav/nav-mesh.ts';
import { allows, type PathFilter } from '../access.ts';
import { checkBreakCosts } from '../breaches.ts';
import type { Conditions } from '../conditions.ts';
import { LiveBlockers, type Standing } from '../live-blockers.ts';
import type { NodeGraph } from './node-graph.ts';
import type { Tolls } from './node-search.ts';
import type { Rule } from './rule-book.ts';

/** Where a query may go and what it pays, under one filter and one state of the conditions. It is never changed. */
export interface NodeAccess extends Tolls {
  readonly standing: Standing;
  /** 1 for each polygon of the mesh that cannot be entered. */
  readonly closed: Uint8Array;
}

const MOST_FILTERS_KEPT = 32;

/** Works out the access of each filter once for each state of the conditions. */
export class NodeAccessCache {
  private readonly graph: NodeGraph;
  private readonly conditions: Conditions;
  private readonly blockers: LiveBlockers | undefined;
  private readonly known = new Map<string, NodeAccess>();
  private revision = -1;

  constructor(graph: NodeGraph, conditions: Conditions) {
    this.graph = graph;
    this.conditions = conditions;
    this.blockers = graph.mesh && new LiveBlockers(graph.mesh, conditions, false);
  }

  of({ include, exclude }: PathFilter, breakThrough?: ReadonlyMap<string, number>): NodeAccess {
    const { known, conditions } = this;
    if (breakThrough) checkBreakCosts(breakThrough);
    const revision = conditions.blockerRevision + conditions.linkRevision;
    if (revision !== this.revision || known.size > MOST_FILTERS_KEPT) known.clear();
    this.revision = revision;
    const isPlain = !include?.length && !exclude?.length && !breakThrough?.size;
    const key = isPlain ? '' : JSON.stringify([include, exclude, [...(breakThrough ?? [])]]);
    const access = known.get(key) ?? this.workOut({ include, exclude }, breakThrough);
    known.set(key, access);
    return access;
  }

  private workOut(filter: PathFilter, breakThrough: ReadonlyMap<string, number> = new Map()): NodeAccess {
    const { book, mesh } = this.graph;
    const standing = this.blockers?.standing ?? new Uint8Array(0);
    const tollOf = (rule: Rule): number =>
      mesh
        ? this.groundToll(mesh, rule, filter, standing, breakThrough) + this.linkToll(mesh, rule, filter)
        : 0;
    const forward = Float64Array.from(book.rules, tollOf);
    const closed = new Uint8Array(book.grounds.length);
    for (let polygon = 0; polygon < closed.length; polygon++)
      closed[polygon] = Number(forward[book.grounds[polygon]] === Infinity);
    return { forward, backward: forward.map((_, rule) => forward[book.reverseOf(rule)]), standing, closed };
  }

  private groundToll(
    { areas, blockerIds }: NavMesh,
    rule: Rule,
    filter: PathFilter,
    standing: Standing,
    breakThrough: ReadonlyMap<string, number>,
  ): number {
    if (rule.areas.some((area) => !allows(filter, areas[area].id, areas[area].name || areas[area].id)))
      return Infinity;
    let toll = 0;
    for (const [index, blocker] of rule.blockers.entries()) {
      if (!standing[blocker]) continue;
      const price = breakThrough.get(blockerIds[blocker]) ?? Infinity;
      if (price === Infinity || rule.link !== undefined) return Infinity;
      toll += price * rule.shares[index];
    }
    return toll;
  }

  private linkToll({ links }: NavMesh, { link, isBackward }: Rule, filter: PathFilter): number {
    if (link === undefined) return 0;
    const { id, traversal, twoWay } = links[link];
    if ((isBackward && !twoWay) || !allows(filter, id, traversal)) return Infinity;
    return this.conditions.linkSurcharges.get(id) ?? 0;
  }
}
