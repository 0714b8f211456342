import { NO_AREA, type NavMesh } from '../../nav/nav-mesh.ts';

/** What an edge depends on, besides its own cost. Edges that depend on the same things share a rule. */
export interface Rule {
  /** Indices into the mesh's areas. */
  readonly areas: readonly number[];
  /** Indices into the mesh's blockers. */
  readonly blockers: readonly number[];
  /** For each blocker, the share of the price of breaking through: half on the way in and half on the way out. */
  readonly shares: readonly number[];
  readonly link?: number;
  /** The edge runs from the link's end to its start. */
  readonly isBackward?: boolean;
}

/** The rule of an edge that is always open. */
export const PLAIN = 0;

/** Numbers the rules of a graph, so that a change of conditions or of filter touches no edge. */
export class RuleBook {
  readonly rules: Rule[] = [];
  /** For each polygon, its ground: the rule of an edge that stays on it. */
  readonly grounds: Int32Array;
  private readonly numbers = new Map<string, number>();

  /** Without a mesh there is one polygon, of plain ground. */
  constructor(mesh?: NavMesh) {
    this.numberOf({ areas: [], blockers: [], shares: [] });
    this.grounds = new Int32Array(mesh?.polygonCount ?? 1);
    if (!mesh) return;
    const { polygonAreas, polygonBlockers, blockerStarts } = mesh;
    for (const [polygon, area] of polygonAreas.entries()) {
      if (area === NO_AREA && blockerStarts[polygon] === blockerStarts[polygon + 1]) continue;
      const blockers = ascending(
        polygonBlockers.subarray(blockerStarts[polygon], blockerStarts[polygon + 1]),
      );
      const areas = area === NO_AREA ? [] : [area];
      this.grounds[polygon] = this.numberOf({ areas, blockers, shares: blockers.map(() => 0) });
    }
  }

  /** The rule of an edge between two grounds that also touches `others`. It is the same both ways. */
  between(from: number, to: number, others: readonly number[] = []): number {
    if (from === to && others.every((other) => other === from)) return from;
    const touched = [from, to, ...others].map((ground) => this.rules[ground]);
    const blockers = ascending(touched.flatMap((rule) => rule.blockers));
    const shareAt = (end: Rule, blocker: number): number => (end.blockers.includes(blocker) ? 0 : 0.5);
    return this.numberOf({
      areas: ascending(touched.flatMap((rule) => rule.areas)),
      blockers,
      shares: blockers.map((blocker) => shareAt(touched[0], blocker) + shareAt(touched[1], blocker)),
    });
  }

  /** The rule for taking a link forward. The next number is that for taking it backward. */
  ofLink(link: number, fromGround: number, toGround: number): number {
    const ends = this.rules[this.between(fromGround, toGround)];
    const forward = this.numberOf({ ...ends, link, isBackward: false });
    this.numberOf({ ...ends, link, isBackward: true });
    return forward;
  }

  /** The rule of the edge that leads the other way. */
  reverseOf(rule: number): number {
    const { link, isBackward } = this.rules[rule];
    if (link === undefined) return rule;
    return isBackward ? rule - 1 : rule + 1;
  }

  private numberOf(rule: Rule): number {
    const key = JSON.stringify(rule);
    const number = this.numbers.get(key) ?? this.rules.push(rule) - 1;
    this.numbers.set(key, number);
    return number;
  }
}

function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
