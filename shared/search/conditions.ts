import { type Score, ScoreLayer } from './score-layer.ts';

/** The part of the conditions that a search keeps from its beginning to its end. */
export interface CostState {
  readonly linkSurcharges: readonly (readonly [id: string, cost: number])[];
  readonly scores: readonly Score[];
}

export interface ConditionsState extends CostState {
  readonly blockers: readonly (readonly [id: string, open: boolean])[];
}

/** What changes while a game runs. One is shared by every graph of a level, which catches up when it is asked. */
export class Conditions {
  readonly scores = new ScoreLayer();
  /** Whether each blocker that has been set is open. Any other is as the level starts. */
  readonly blockers = new Map<string, boolean>();
  /** What is added to the cost of taking a link. */
  readonly linkSurcharges = new Map<string, number>();
  /** These go up with each change. They tell caches what is stale, and are no part of the state. */
  blockerRevision = 0;
  linkRevision = 0;
  private listedSurcharges: CostState['linkSurcharges'] = [];
  private listedRevision = 0;

  setBlockerOpen(id: string, open: boolean): void {
    if (this.blockers.get(id) === open) return;
    this.blockers.set(id, open);
    this.blockerRevision++;
  }

  setLinkSurcharge(id: string, cost: number): void {
    if (!(cost >= 0 && cost < Infinity))
      throw new RangeError(`The surcharge on the link "${id}" is ${cost}; it must be 0 or more.`);
    if ((this.linkSurcharges.get(id) ?? 0) === cost) return;
    if (cost === 0) this.linkSurcharges.delete(id);
    else this.linkSurcharges.set(id, cost);
    this.linkRevision++;
  }

  costs(): CostState {
    if (this.listedRevision !== this.linkRevision) this.listedSurcharges = [...this.linkSurcharges];
    this.listedRevision = this.linkRevision;
    return { linkSurcharges: this.listedSurcharges, scores: this.scores.scores };
  }

  /** Does some work under the conditions of another time, and puts the present ones back. */
  during<Outcome>(state: ConditionsState, work: () => Outcome): Outcome {
    const present = this.snapshot();
    this.restore(state);
    try {
      return work();
    } finally {
      this.restore(present);
    }
  }

  /** The blockers that are not set as they were at another time. */
  changedSince({ blockers }: ConditionsState): string[] {
    const before = new Map(blockers);
    const ids = new Set([...before.keys(), ...this.blockers.keys()]);
    return [...ids].filter((id) => before.get(id) !== this.blockers.get(id));
  }

  snapshot(): ConditionsState {
    return { blockers: [...this.blockers], ...this.costs() };
  }

  restore({ blockers, linkSurcharges, scores }: ConditionsState): void {
    this.blockers.clear();
    for (const [id, open] of blockers) this.blockers.set(id, open);
    this.blockerRevision++;
    this.linkSurcharges.clear();
    for (const [id, cost] of linkSurcharges) this.linkSurcharges.set(id, cost);
    this.scores.scores = scores;
    this.linkRevision++;
  }
}
