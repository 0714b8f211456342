import { appendTo } from '../../base/append-to.ts';
import { counted } from '../../base/text.ts';
import { mergeSoups } from '../../geometry/soup-edits.ts';
import type { SimEvent } from '../../sim/events.ts';
import { unattendedChain } from '../../sim/props/chain.ts';
import type { Fix } from '../problem.ts';
import { type MeshCheck, nameOf, problemOf } from './level-check.ts';

/** Fires and timers that destroy something although nobody does anything. */
export const checkSelfStartingChains: MeshCheck = (document) => {
  const { level, scenario, markup, input, scenes } = document;
  const fixOfStarter = new Map<string, Fix>();
  for (const { id, lit } of scenario.fires) {
    const label = `Start with ${nameOf(level, id)} unlit`;
    if (lit) fixOfStarter.set(id, { type: 'change', label, objects: [id], set: { lit: false } });
  }
  for (const { id, running } of scenario.timers) {
    const label = `Start with ${nameOf(level, id)} stopped`;
    if (running) fixOfStarter.set(id, { type: 'change', label, objects: [id], set: { running: false } });
  }
  if (fixOfStarter.size === 0 || scenario.destructibles.length === 0 || scenes.length === 0) return [];

  const meshes = scenes.map(({ mesh }) => mesh);
  const { events } = unattendedChain({ meshes, markup, scenario, collision: mergeSoups(input.solids) });
  return [...lossesByStarter(events)].map(([starter, losses]) => {
    const [first] = losses;
    const others = losses.length > 1 ? `, and then ${counted(losses.length - 1, 'other object')}` : '';
    const fix = fixOfStarter.get(starter);
    return problemOf(document, starter, {
      code: 'self-starting-chain',
      severity: 'warning',
      message: `sets off a chain on its own: it destroys ${nameOf(level, first.object)} after ${first.time} s${others}.`,
      fixes: fix ? [fix] : [],
    });
  });
};

/** The `destroyed` events, by what their chain began with. */
function lossesByStarter(events: readonly SimEvent[]): Map<string, SimEvent[]> {
  const starters = new Map<string, string>();
  const losses = new Map<string, SimEvent[]>();
  for (const event of events) {
    const source = event.source ?? event.object;
    const starter = starters.get(source) ?? source;
    starters.set(event.object, starter);
    if (event.type === 'destroyed') appendTo(losses, starter, event);
  }
  return losses;
}
