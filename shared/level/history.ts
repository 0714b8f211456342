import type { Kinds } from './kind.ts';
import type { Level } from './level.ts';
import { expectLoadable } from './loadable.ts';
import { applyPatch, invertPatch, type Patch } from './patches.ts';
import { Transaction } from './transaction.ts';

export interface HistoryStep {
  readonly label: string;
  readonly patches: readonly Patch[];
}

export type Edit = (transaction: Transaction) => void;

/**
 * A level and the steps that led to it. An edit is first previewed, as often as a drag needs, and then
 * committed as one step or rolled back.
 */
export class History {
  readonly #kinds: Kinds;
  #committed: Level;
  #preview: Transaction | undefined;
  #steps: readonly HistoryStep[] = [];
  #done = 0;

  constructor(level: Level, kinds: Kinds) {
    this.#committed = level;
    this.#kinds = kinds;
  }

  /** The level as it is shown, with any preview. */
  get level(): Level {
    return this.#preview?.level ?? this.#committed;
  }

  get committed(): Level {
    return this.#committed;
  }

  /** Oldest first, those that were undone included. */
  get steps(): readonly HistoryStep[] {
    return this.#steps;
  }

  /** How many of the steps are in effect. */
  get done(): number {
    return this.#done;
  }

  /** Replaces the preview with `edit` applied to the committed level. If it throws, nothing changes. */
  preview(edit: Edit): void {
    const transaction = new Transaction(this.#committed, this.#kinds);
    edit(transaction);
    this.#preview = transaction;
  }

  /** Makes the preview a step, unless it changed nothing. Throws, and drops it, if it could not be loaded again. */
  commit(label: string): HistoryStep | undefined {
    const transaction = this.#preview;
    this.#preview = undefined;
    if (!transaction || transaction.patches.length === 0) return undefined;
    expectLoadable(transaction);
    this.#committed = transaction.level;
    return this.addStep(label, transaction.patches);
  }

  /** With no patches, it holds the place of a change to something other than the level. */
  addStep(label: string, patches: readonly Patch[] = []): HistoryStep {
    const step = { label, patches };
    this.#steps = [...this.#steps.slice(0, this.#done), step];
    this.#done = this.#steps.length;
    return step;
  }

  rollBack(): void {
    this.#preview = undefined;
  }

  /** Undoes or redoes until `count` steps are in effect. */
  goTo(count: number): void {
    this.rollBack();
    while (this.#done > Math.max(count, 0)) {
      const reversal = this.#steps[--this.#done].patches.toReversed().map(invertPatch);
      this.#committed = reversal.reduce(applyPatch, this.#committed);
    }
    while (this.#done < Math.min(count, this.#steps.length)) {
      this.#committed = this.#steps[this.#done++].patches.reduce(applyPatch, this.#committed);
    }
  }
}
