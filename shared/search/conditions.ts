import { type Score, ScoreLayer } from './score-layer.ts';

export interface ConditionsState {
  readonly blockers: readonly (readonly [id: string, open: boolean])[];
  readonly linkSurcharges: readonly (readonly [id: string, cost: number])[];
  readonly scores: readonly Score[];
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

  setBlockerOpen(id: string, open: boolean): void {
    if (this.blockers.get(id) === open) return;
    this.blockers.set(id, open);
    this.blockerRevision++;
  }

  setLinkSurcharge(id: string, cost: number): void {
    if ((this.linkSurcharges.get(id) ?? 0) === cost) return;
    if (cost === 0) this.linkSurcharges.delete(id);
    else this.linkSurcharges.set(id, cost);
    this.linkRevision++;
  }

  snapshot(): ConditionsState {
    return {
      blockers: [...this.blockers],
      linkSurcharges: [...this.linkSurcharges],
      scores: this.scores.scores,
    };
  }

  restore({ blockers, linkSurcharges, scores }: ConditionsState): void {
    this.blockers.clear();
    for (const [id, open] of blockers) this.blockers.set(id, open);
    this.linkSurcharges.clear();
    for (const [id, cost] of linkSurcharges) this.linkSurcharges.set(id, cost);
    this.scores.scores = scores;
    this.blockerRevision++;
    this.linkRevision++;
  }
}
