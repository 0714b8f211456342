import { secondsAt } from '../../clock.ts';
import { RENAMED } from '../../events.ts';
import { BEAT, CALM_BEAT } from '../agenda.ts';
import { relax, settle } from '../body.ts';
import { NEVER, newNodeMemory, type Status, valueIn } from '../mind.ts';
import { type Brain, hasCome, isAlive, type Npc, wakeAt } from '../npc.ts';
import type { ExitOf } from './brain.ts';

/** A node goes on only if it was left running by the very last thought. So leaving a branch resets it. */
function runNode(npc: Npc, index: number): Status {
  // Its own shot or script may have killed it earlier in this thought.
  if (!isAlive(npc)) return 'failed';
  const { mind } = npc;
  const node = npc.brain.states[mind.state].tree[index];
  const memory = mind.nodes[index];
  const { entry } = node;
  const isStarting = memory.runningIn !== mind.thoughts - 1;
  if (isStarting) {
    memory.count = memory.until = 0;
    memory.point = undefined;
  }
  if (entry.role === 'condition') memory.status = entry.test(npc, node.args) ? 'succeeded' : 'failed';
  else if (entry.role === 'action') memory.status = entry.run(npc, node.args, memory, isStarting);
  else memory.status = entry.run(npc, node, memory, runNode, isStarting);
  memory.runningIn = memory.status === 'running' ? mind.thoughts : NEVER;
  return memory.status;
}

function announce({ mind, world }: Npc, name: string, reason: string): void {
  mind.stateName = name;
  world.emit({ type: 'state', object: mind.id, target: name, reason });
}

function enter(npc: Npc, index: number, reason: string): void {
  const { mind, brain, world } = npc;
  const { name, tree, exits } = brain.states[index];
  mind.state = index;
  mind.enteredAt = world.tick;
  mind.outcome = 'running';
  mind.nodes = tree.map(newNodeMemory);
  mind.heldSince = exits.map(() => NEVER);
  if (!brain.isTree || tree.length === 0) announce(npc, name, reason);
  wakeAt(npc, world.tick + 1);
}

function holds(npc: Npc, { tests }: ExitOf<Npc>): boolean {
  for (const { condition, args, not } of tests) if (condition.test(npc, args) === not) return false;
  return true;
}

function reasonFor(npc: Npc, { reason, tests, after, delay }: ExitOf<Npc>): string {
  if (reason) return reason;
  const telling = tests.filter(({ condition, not }) => !(not && condition.isRare));
  const causes = (telling.length > 0 ? telling : tests)
    .map(({ condition, args, not }) => condition.explain(!not, args, npc))
    .join(' and ');
  if (causes) return delay > 0 ? `${causes}, for ${secondsAt(delay)} s` : causes;
  if (after + delay > 0) return `spent ${secondsAt(after + delay)} s in ${npc.mind.stateName}`;
  return `always goes on from ${npc.mind.stateName}`;
}

/** At most one transition a thought, so that no loop of them can hang a run. */
function takeExit(npc: Npc): void {
  const { mind, world } = npc;
  const { exits } = npc.brain.states[mind.state];
  for (let index = 0; index < exits.length; index++) {
    const exit = exits[index];
    if (!hasCome(npc, mind.enteredAt + exit.after) || !holds(npc, exit)) {
      mind.heldSince[index] = NEVER;
      continue;
    }
    if (!isAlive(npc)) return;
    if (mind.heldSince[index] === NEVER) mind.heldSince[index] = world.tick;
    if (hasCome(npc, mind.heldSince[index] + exit.delay)) return enter(npc, exit.to, reasonFor(npc, exit));
  }
}

/** In a brain that is only a tree, the first running action is the state. */
function announceAction(npc: Npc): void {
  const { mind } = npc;
  const { tree } = npc.brain.states[mind.state];
  for (let index = 0; index < tree.length; index++) {
    const { entry, name } = tree[index];
    if (entry.role !== 'action' || mind.nodes[index].runningIn !== mind.thoughts) continue;
    if (name === mind.stateName) return;
    const parent = tree.find(({ children }) => children.includes(index));
    return announce(
      npc,
      name,
      parent ? `its tree came to this, under ${parent.name}` : 'it is its whole tree',
    );
  }
}

/** It thinks again at its next beat, unless something asks for sooner. */
export function think(npc: Npc): void {
  const { mind, brain, world, index } = npc;
  const beat = mind.alert > 0 ? BEAT : CALM_BEAT;
  npc.troupe.agenda.thinksAt[index] = world.tick + beat - ((world.tick + index) % beat);
  mind.thoughts++;
  if (mind.state >= 0) takeExit(npc);
  else enter(npc, brain.start, mind.thoughts === 1 ? 'starts here' : 'its brain was edited');
  relax(npc);
  const status = mind.nodes.length > 0 ? runNode(npc, 0) : 'running';
  if (status !== 'running') {
    mind.outcome = status;
    wakeAt(npc, world.tick + 1);
  }
  if (!isAlive(npc)) return;
  if (brain.isTree) announceAction(npc);
  settle(npc);
}

export function startBrain({ mind, brain }: Npc): void {
  mind.stateName = brain.states[brain.start].name;
  mind.blackboard = brain.blackboard;
}

/** After its brain was swapped for `npc.brain`: keeps the state, the nodes and the timers whose ids are still there. */
export function carryOver(npc: Npc, old: Brain): void {
  const { mind, brain } = npc;
  const isEdited = ([key, value]: Brain['blackboard'][number]): boolean =>
    valueIn(old.blackboard, key) !== value;
  mind.blackboard = [...new Map([...mind.blackboard, ...brain.blackboard.filter(isEdited)])];
  if (mind.state < 0) return;
  const was = old.states[mind.state];
  mind.state = brain.states.findIndex(({ id }) => id === was.id);
  if (mind.state < 0) return;
  const { tree, exits, name } = brain.states[mind.state];
  const { nodes, heldSince } = mind;
  mind.nodes = tree.map(({ id, entry, children }) => {
    const index = was.tree.findIndex((node) => node.id === id && node.entry === entry);
    const isSame = (child: number, at: number): boolean => was.tree[child].id === tree[children[at]].id;
    const before = was.tree[index]?.children;
    return before?.length === children.length && before.every(isSame) ? { ...nodes[index] } : newNodeMemory();
  });
  mind.heldSince = exits.map(({ id }) => heldSince[was.exits.findIndex((exit) => exit.id === id)] ?? NEVER);
  if (!brain.isTree && name !== mind.stateName) announce(npc, name, RENAMED);
}

export function activeNodesOf({ mind, brain }: Npc): string[] {
  if (mind.state < 0) return [];
  const { id, tree } = brain.states[mind.state];
  const running = tree.filter((_, index) => mind.nodes[index].runningIn === mind.thoughts);
  return [...new Set([id, ...running.map((node) => node.id)])].filter((active) => active !== '');
}
