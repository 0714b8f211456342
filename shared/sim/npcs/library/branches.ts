import { branch, type Entry, type FlatNode } from '../brains/entry.ts';
import { amount, choice, flag, seconds } from '../brains/parameters.ts';
import { NEVER, type Status, valueIn, withPair } from '../mind.ts';
import { hasCome, type Npc, tickAfter, wakeAt } from '../npc.ts';

const OPPOSITES: Readonly<Record<Status, Status>> = {
  running: 'running',
  succeeded: 'failed',
  failed: 'succeeded',
};

/** Whether a node only tests, and so can be run again without doing anything. */
function isTest(npc: Npc, index: number): boolean {
  const { entry, children } = npc.brain.states[npc.mind.state].tree[index];
  if (entry.role === 'condition') return true;
  for (const child of children) if (!isTest(npc, child)) return false;
  return entry.role !== 'action' && entry !== cooldown && entry !== repeat;
}

function resultOfAll({ mind }: Npc, { children }: FlatNode): Status {
  let result: Status = 'succeeded';
  for (const child of children) {
    const { status } = mind.nodes[child];
    if (status === 'failed') return status;
    if (status === 'running') result = status;
  }
  return result;
}

const sequence = branch({
  id: 'sequence',
  role: 'composite',
  label: 'Sequence',
  help: 'Runs its children in order. Fails when one fails, and succeeds when all have.',
  parameters: { recheck: flag('Recheck', 'Conditions that it has passed must go on holding.', true) },
  run(npc, { children, args }, memory, runChild) {
    for (let at = 0; args.recheck && at < memory.count; at++) {
      if (isTest(npc, children[at]) && runChild(npc, children[at]) === 'failed') return 'failed';
    }
    for (; memory.count < children.length; memory.count++) {
      const status = runChild(npc, children[memory.count]);
      if (status !== 'succeeded') return status;
    }
    return 'succeeded';
  },
});

const selector = branch({
  id: 'selector',
  role: 'composite',
  label: 'Selector',
  help: 'Tries its children in order. Succeeds when one succeeds, and fails when all have failed.',
  parameters: {
    interrupt: flag('Interrupt', 'Earlier children are tried again, and take over if they can run.', true),
  },
  run(npc, { children, args }, memory, runChild) {
    if (args.interrupt) memory.count = 0;
    for (; memory.count < children.length; memory.count++) {
      const status = runChild(npc, children[memory.count]);
      if (status !== 'failed') return status;
    }
    return 'failed';
  },
});

const parallel = branch({
  id: 'parallel',
  role: 'composite',
  label: 'Parallel',
  help: 'Runs its children together. Only one of them should move the NPC.',
  parameters: {
    until: choice('Until', 'All have succeeded or one has failed; or the first has ended, either way.', [
      'all',
      'first',
    ]),
  },
  run(npc, node, _memory, runChild, isStarting) {
    for (const child of node.children) {
      if (!isStarting && npc.mind.nodes[child].status !== 'running') continue;
      const status = runChild(npc, child);
      if (status === 'failed' || (status === 'succeeded' && node.args.until === 'first')) return status;
    }
    return resultOfAll(npc, node);
  },
});

const inverter = branch({
  id: 'inverter',
  role: 'decorator',
  label: 'Inverter',
  help: 'Succeeds when its child fails, and fails when it succeeds.',
  parameters: {},
  run: (npc, { children }, _memory, runChild) => OPPOSITES[runChild(npc, children[0])],
});

function always(id: string, label: string, help: string, result: Status): Entry {
  return branch({
    id,
    role: 'decorator',
    label,
    help,
    parameters: {},
    run: (npc, { children }, _memory, runChild) =>
      runChild(npc, children[0]) === 'running' ? 'running' : result,
  });
}

const repeat: Entry = branch({
  id: 'repeat',
  role: 'decorator',
  label: 'Repeat',
  help: 'Runs its child again and again, at most once a tick, then succeeds.',
  parameters: {
    times: { ...amount('Times', 'How often. 0 is for ever.', '', 1_000_000, 0), step: 1 },
    untilFailure: flag('Until it fails', 'It also ends when its child fails.', false),
  },
  run(npc, { children, args }, memory, runChild) {
    const status = runChild(npc, children[0]);
    if (status === 'running') return status;
    memory.count++;
    if ((args.times > 0 && memory.count >= args.times) || (args.untilFailure && status === 'failed'))
      return 'succeeded';
    wakeAt(npc, npc.world.tick + 1);
    return 'running';
  },
});

const cooldown: Entry = branch({
  id: 'cooldown',
  role: 'decorator',
  label: 'Cooldown',
  help: 'Once its child has succeeded, it fails without running it for a time, even in a later state.',
  parameters: { seconds: seconds('Time', 'How long it refuses.', 5) },
  run(npc, { id, children, args }, _memory, runChild) {
    const { mind } = npc;
    if (!hasCome(npc, valueIn(mind.cooldowns, id) ?? NEVER)) return 'failed';
    const status = runChild(npc, children[0]);
    if (status === 'succeeded') mind.cooldowns = withPair(mind.cooldowns, id, tickAfter(npc, args.seconds));
    return status;
  },
});

export const BRANCHES: readonly Entry[] = [
  sequence,
  selector,
  parallel,
  inverter,
  always('succeeder', 'Succeeder', 'Succeeds when its child ends, however that ends.', 'succeeded'),
  always('failer', 'Failer', 'Fails when its child ends, however that ends.', 'failed'),
  repeat,
  cooldown,
];
