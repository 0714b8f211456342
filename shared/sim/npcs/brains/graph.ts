// A brain as a level file holds it: a state machine, behaviour trees, or both.
import type { MarkupValue } from '../../../nav/markup.ts';

/** Where the editor draws something, in pixels. */
export type GraphPoint = readonly [x: number, y: number];

/** A use of an entry of the library. Arguments that are left out take their defaults. */
export interface Call {
  readonly type: string;
  readonly args?: Readonly<Record<string, MarkupValue>>;
}

export interface Test extends Call {
  readonly not?: boolean;
}

interface Drawn {
  /** Unique among a brain's states, transitions and nodes. */
  readonly id: string;
  /** What events and the editor call it. */
  readonly name?: string;
  readonly at?: GraphPoint;
}

/** It runs one action or one tree, again and again. With neither, the NPC stands. */
export interface BrainState extends Drawn {
  readonly action?: Call;
  /** The id of a node. */
  readonly tree?: string;
}

/** Of those that could be taken, the first in the list is. */
export interface Transition {
  readonly id: string;
  /** Left out, it is taken from any state but `to` and those in `except`. */
  readonly from?: string;
  readonly except?: readonly string[];
  readonly to: string;
  /** All must hold. */
  readonly when?: readonly Test[];
  /** Seconds that must have been spent in the state. */
  readonly after?: number;
  /** Seconds for which the conditions must have held without a break. */
  readonly delay?: number;
  /** What its `state` event says. Left out, the words are made from the rest. */
  readonly reason?: string;
}

export interface TreeNode extends Drawn, Call {
  /** Ids of nodes, in the order that they are run. */
  readonly children?: readonly string[];
}

export interface BrainGraph {
  /** The first state, or the root node of a brain that is only a tree. Left out, the first there is. */
  readonly start?: string;
  /** Where the editor draws "any state". */
  readonly anyAt?: GraphPoint;
  readonly states?: readonly BrainState[];
  readonly transitions?: readonly Transition[];
  readonly nodes?: readonly TreeNode[];
}

export interface BrainSpec {
  readonly id: string;
  readonly name: string;
  /** What each NPC's blackboard starts with. */
  readonly blackboard: Readonly<Record<string, MarkupValue>>;
  readonly graph: BrainGraph;
}

export function startOf({ start, states = [], nodes = [] }: BrainGraph): string | undefined {
  return start ?? states.at(0)?.id ?? nodes.at(0)?.id;
}

export function leavesFrom({ from, to, except = [] }: Transition, state: string): boolean {
  return from === undefined ? state !== to && !except.includes(state) : from === state;
}
