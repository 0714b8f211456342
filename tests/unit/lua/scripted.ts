import { lua } from '#shared/lua/host.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { slab, stageOf, wallWithDoorway } from '../sim/stages.ts';

export const brainOf = (id: string, graph: object) => ({ kind: 'brain', id, graph });

/** A wall along x = 0 with a shut gate, a guard that runs `think` of the script `main`, and one that stands. */
export function yard(more: Parameters<typeof stageOf>[0] = [], guardBrain = 'idle') {
  return stageOf([
    slab(30, 20),
    wallWithDoorway(20, 3),
    { kind: 'gate', id: 'gate', name: 'North gate', position: [0, 0, 0], size: [0.6, 3, 3] },
    { kind: 'destructible', id: 'crate', position: [10, 0, 7], flammable: true },
    { kind: 'waypoint', id: 'east', position: [10, 0, 0] },
    { kind: 'waypoint', id: 'west', position: [-10, 0, -6] },
    { kind: 'spawner', id: 'barracks', position: [-12, 0, -8], count: 2, atStart: false, brain: 'idle' },
    brainOf('idle', { nodes: [{ id: 'root', type: 'stand' }] }),
    brainOf('scripted', {
      nodes: [{ id: 'root', type: 'script', args: { script: 'main', function: 'think' } }],
    }),
    { kind: 'npc', id: 'guard', position: [-10, 0, 0], rotation: 90, brain: guardBrain },
    { kind: 'npc', id: 'cook', position: [-5, 0, 1], brain: 'idle' },
    ...more,
  ]);
}

export const specsOf = (sources: Record<string, string>) =>
  Object.entries(sources).map(([id, source]) => ({ id, name: '', source }));

export function withScripts(stage: Stage, sources: Record<string, string>): Stage {
  return { ...stage, scenario: { ...stage.scenario, scripts: specsOf(sources) } };
}

export const simulationOf = (stage: Stage, sources: Record<string, string>, seed = 1) =>
  new Simulation(withScripts(stage, sources), seed, lua);

export const printedIn = (events: readonly SimEvent[]) =>
  events.filter(({ type }) => type === 'printed').map(({ reason }) => reason);

export const errorsIn = (events: readonly SimEvent[]) =>
  events
    .filter(({ type }) => type === 'script-error')
    .map(({ object, line, reason }) => ({ object, line, reason }));
