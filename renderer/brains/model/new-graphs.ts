import type { BrainGraph } from '#shared/sim/npcs/brains/graph.ts';

export const NEW_MACHINE: BrainGraph = {
  start: 'idle',
  states: [{ id: 'idle', action: { type: 'stand' }, at: [0, 0] }],
  anyAt: [0, 100],
};

export const NEW_TREE: BrainGraph = { start: 'root', nodes: [{ id: 'root', type: 'selector', at: [0, 0] }] };
