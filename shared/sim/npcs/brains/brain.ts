// A brain as a tick runs it. An NPC holds one and is what its entries work on, so here it is only the `Thinker`.
import type { MarkupValue } from '../../../nav/markup.ts';
import type { NodeMemory, Pairs, Status } from '../mind.ts';
import type { Args, Described, Parameters } from './parameters.ts';

interface Listed<Declared extends Parameters> extends Described {
  readonly id: string;
  readonly parameters: Declared;
}

export interface ConditionOf<Thinker, Declared extends Parameters = Parameters> extends Listed<Declared> {
  readonly role: 'condition';
  /** That it does not hold is left out of a reason that has more to say. */
  readonly isRare?: boolean;
  test(npc: Thinker, args: Args<Declared>): boolean;
  /** Why it holds or does not, in words that follow the NPC's name. */
  explain(holds: boolean, args: Args<Declared>, npc: Thinker): string;
}

export interface ActionOf<Thinker, Declared extends Parameters = Parameters> extends Listed<Declared> {
  readonly role: 'action';
  /** Called at each thought while it runs. It asks again each time for what it wants of the body. */
  run(npc: Thinker, args: Args<Declared>, memory: NodeMemory, isStarting: boolean): Status;
}

/** A node with its children and arguments looked up. It stands in a flat list, parents first. */
export interface FlatNodeOf<Thinker> {
  readonly id: string;
  readonly name: string;
  readonly entry: EntryOf<Thinker>;
  readonly args: Args;
  /** Indices in the same list. */
  readonly children: readonly number[];
}

type RunNodeOf<Thinker> = (npc: Thinker, node: number) => Status;

/** A composite has any number of children, and a decorator has one. */
export interface BranchOf<Thinker, Declared extends Parameters = Parameters> extends Listed<Declared> {
  readonly role: 'composite' | 'decorator';
  run(
    npc: Thinker,
    node: FlatNodeOf<Thinker> & { args: Args<Declared> },
    memory: NodeMemory,
    runChild: RunNodeOf<Thinker>,
    isStarting: boolean,
  ): Status;
}

export type EntryOf<Thinker> = ConditionOf<Thinker> | ActionOf<Thinker> | BranchOf<Thinker>;

export interface ExitOf<Thinker> {
  readonly id: string;
  readonly to: number;
  readonly tests: readonly {
    readonly condition: ConditionOf<Thinker>;
    readonly args: Args;
    readonly not: boolean;
  }[];
  /** Ticks. */
  readonly after: number;
  readonly delay: number;
  readonly reason: string | undefined;
}

export interface StateOf<Thinker> {
  readonly id: string;
  readonly name: string;
  /** Its root is the first. Empty if it runs nothing. */
  readonly tree: readonly FlatNodeOf<Thinker>[];
  readonly exits: readonly ExitOf<Thinker>[];
}

export interface BrainOf<Thinker> {
  readonly id: string;
  /** At least one. */
  readonly states: readonly StateOf<Thinker>[];
  readonly start: number;
  /** It has no states of its own, so its running action stands for its state. */
  readonly isTree: boolean;
  readonly canPatrol: boolean;
  readonly blackboard: Pairs<MarkupValue>;
}
