import { suggesting } from '../../../base/spelling.ts';
import { ownValue } from '../../../base/values.ts';
import { entryOf, LIBRARY } from '../library/index.ts';
import { DEEPEST } from './compile.ts';
import type { Entry } from './entry.ts';
import {
  type BrainGraph,
  type BrainState,
  type Call,
  leavesFrom,
  startOf,
  type Transition,
  type TreeNode,
} from './graph.ts';
import { fits, type Parameter } from './parameters.ts';

export interface BrainProblem {
  /** The id of the state, transition or node. Absent for the brain as a whole. */
  readonly at?: string;
  /** An error is a part that cannot run as written. */
  readonly severity: 'error' | 'warning';
  /** A sentence that names the part. */
  readonly message: string;
}

type Report = (severity: BrainProblem['severity'], fault: string) => void;

const ENTRIES = LIBRARY.flatMap(({ entries }) => entries);
const ANY_ROLE: readonly Entry['role'][] = ['action', 'condition', 'composite', 'decorator'];

function expected(parameter: Parameter): string {
  if (parameter.type === 'number') return `a number from ${parameter.min} to ${parameter.max}`;
  return parameter.type === 'choice' ? `one of ${parameter.options.join(', ')}` : 'true or false';
}

function checkCall({ type, args = {} }: Call, roles: readonly Entry['role'][], report: Report): void {
  const entry = entryOf(type);
  if (!entry) {
    const known = ENTRIES.filter(({ role }) => roles.includes(role)).map(({ id }) => id);
    return report('error', `uses "${type}", which is not in the library.${suggesting(type, known)}`);
  }
  if (!roles.includes(entry.role))
    return report('error', `uses "${type}" as its ${roles[0]}, which it is not.`);
  for (const [key, value] of Object.entries(args)) {
    const parameter = ownValue(entry.parameters, key);
    if (!parameter)
      report(
        'warning',
        `gives ${entry.label} "${key}", which is ignored.${suggesting(key, Object.keys(entry.parameters))}`,
      );
    else if (!fits(parameter, value))
      report(
        'error',
        `gives ${entry.label} ${JSON.stringify(value)} for "${key}", which must be ${expected(parameter)}.`,
      );
  }
}

class Validator {
  readonly problems: BrainProblem[] = [];
  private readonly states: readonly BrainState[];
  private readonly transitions: readonly Transition[];
  private readonly nodes: ReadonlyMap<string, TreeNode>;
  private readonly used = new Set<TreeNode>();

  constructor(graph: BrainGraph) {
    const { states = [], transitions = [], nodes = [] } = graph;
    this.states = states;
    this.transitions = transitions;
    this.nodes = new Map(nodes.toReversed().map((node) => [node.id, node]));
    this.checkIds([...states, ...transitions, ...nodes]);
    this.checkStart(startOf(graph));
    for (const state of states) this.checkState(state);
    for (const transition of transitions) this.checkTransition(transition);
    for (const node of nodes) this.checkNode(node);
    const children = new Set(nodes.flatMap((node) => node.children ?? []));
    const unused = nodes.filter((node) => !this.used.has(node));
    const tops = unused.filter(({ id }) => !children.has(id));
    for (const node of tops.length > 0 ? tops : unused) this.about('Node', node)('warning', 'is never run.');
  }

  private about(sort: string, { id, name }: { id: string; name?: string }): Report {
    return (severity, fault) =>
      this.problems.push({ at: id, severity, message: `${sort} "${name || id}" ${fault}` });
  }

  private hasState(id: string): boolean {
    return this.states.some((state) => state.id === id);
  }

  private checkIds(parts: readonly { id: string }[]): void {
    const met = new Set<string>();
    for (const { id } of parts) {
      if (met.has(id)) this.about('The id', { id })('error', 'is used twice.');
      met.add(id);
    }
  }

  private checkStart(start: string | undefined): void {
    const root = this.nodes.get(start ?? '');
    if (start === undefined)
      this.problems.push({ severity: 'warning', message: 'It is empty, so its NPCs only stand.' });
    else if (this.hasState(start)) this.checkReach(new Set([start]));
    else if (root) {
      this.walk(root, [], new Set());
      this.checkReach(new Set());
    } else this.problems.push({ severity: 'error', message: `It starts at "${start}", which is not there.` });
  }

  private checkReach(reached: Set<string>): void {
    for (const state of reached) {
      for (const transition of this.transitions)
        if (leavesFrom(transition, state)) reached.add(transition.to);
    }
    for (const state of this.states) {
      if (!reached.has(state.id)) this.about('State', state)('warning', 'cannot be reached from the start.');
    }
  }

  private checkState(state: BrainState): void {
    const report = this.about('State', state);
    if (state.action) checkCall(state.action, ['action'], report);
    if (state.tree === undefined) return;
    if (state.action) report('warning', 'has both a tree and an action. Only the tree is run.');
    const root = this.nodes.get(state.tree);
    if (root) this.walk(root, [], new Set());
    else report('error', `runs the tree "${state.tree}", which is not there.`);
  }

  private checkTransition(transition: Transition): void {
    const { from, to, except = [], when = [] } = transition;
    const report = this.about('Transition', transition);
    if (from !== undefined && !this.hasState(from))
      report('error', `leaves "${from}", which is not a state.`);
    if (!this.hasState(to)) report('error', `leads to "${to}", which is not a state.`);
    for (const id of except)
      if (!this.hasState(id)) report('warning', `excepts "${id}", which is not a state.`);
    for (const test of when) checkCall(test, ['condition'], report);
    if (isImmediate(transition))
      report('warning', 'has no condition and no time, so it is taken at once, and no later one ever is.');
  }

  private checkNode(node: TreeNode): void {
    const report = this.about('Node', node);
    const { children = [] } = node;
    const role = entryOf(node.type)?.role;
    checkCall(node, ANY_ROLE, report);
    for (const id of children)
      if (!this.nodes.has(id)) report('error', `has the child "${id}", which is not there.`);
    if (role === 'decorator' && children.length !== 1) report('error', 'must have exactly one child.');
    if (role === 'composite' && children.length === 0) report('warning', 'has no children.');
    if ((role === 'action' || role === 'condition') && children.length > 0)
      report('error', 'cannot have children.');
  }

  private walk(node: TreeNode, above: readonly TreeNode[], met: Set<TreeNode>): void {
    const report = this.about('Node', node);
    if (above.includes(node)) return report('error', 'is under itself.');
    if (met.has(node)) return report('error', 'is in one tree twice.');
    if (above.length >= DEEPEST) return report('error', `is more than ${DEEPEST} levels deep.`);
    met.add(node);
    this.used.add(node);
    for (const id of node.children ?? []) {
      const child = this.nodes.get(id);
      if (child) this.walk(child, [...above, node], met);
    }
  }
}

function isImmediate({ when = [], after = 0, delay = 0 }: Transition): boolean {
  return when.length === 0 && after === 0 && delay === 0;
}

/** Errors first. A brain with problems still runs: what is faulty fails, or is never taken. */
export function validateBrain(graph: BrainGraph): BrainProblem[] {
  const distinct = new Map(new Validator(graph).problems.map((problem) => [problem.message, problem]));
  const isWarning = ({ severity }: BrainProblem): number => Number(severity === 'warning');
  return [...distinct.values()].sort((a, b) => isWarning(a) - isWarning(b));
}
