import type { SimEvent } from '#shared/sim/events.ts';
import type { TimedInput } from '#shared/sim/inputs.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { run, slab, stageOf } from '../stages.ts';

type Objects = Parameters<typeof stageOf>[0];

export const thing = (kind: string, id: string, [x, z]: number[], fields = {}) => ({
  kind,
  id,
  position: [x, 0, z],
  ...fields,
});
export const crate = (id: string, place: number[], fields = {}) => thing('destructible', id, place, fields);
export const barrel = (id: string, place: number[], fields = {}) =>
  crate(id, place, {
    prefab: 'barrel',
    health: 10,
    flammable: false,
    blast: { radius: 4, damage: 200 },
    ...fields,
  });
/** It spans the doorway of `wallWithDoorway`. */
export const gate = (id: string, x = 0, fields = {}) =>
  thing('gate', id, [x, 0], { size: [0.6, 3, 3], ...fields });
export const wire = (source: string, on: string, action: string, target: string, fields = {}) => ({
  kind: 'wire',
  source,
  on,
  do: action,
  target,
  ...fields,
});

/** An NPC that walks once to a waypoint called `ID-goal`. */
export const walker = (id: string, from: number[], to: number[], fields = {}) => [
  thing('waypoint', `${id}-goal`, to),
  { kind: 'group', id: `${id}-route`, mode: 'once', waypoints: [`${id}-goal`] },
  thing('npc', id, from, { patrol: `${id}-route`, ...fields }),
];

export const smash = (target: string, time = 0): TimedInput => ({ time, do: 'damage', target });
export const playerAt = (time: number, x: number, z = 0): TimedInput => ({
  time,
  do: 'player',
  position: [x, 0, z],
});

export const yard = (objects: Objects) => stageOf([slab(30, 12), ...objects]);

export async function play(objects: Objects, seconds: number, inputs: readonly TimedInput[] = []) {
  const simulation = new Simulation(await yard(objects), 1);
  const events = run(simulation, seconds, inputs);
  const of = (type: SimEvent['type'], object?: string) =>
    events.filter((event) => event.type === type && (object ?? event.object) === event.object);
  return {
    simulation,
    events,
    of,
    who: (type: SimEvent['type']) => of(type).map(({ object }) => object),
    when: (type: SimEvent['type'], object: string) => of(type, object).map(({ time }) => time),
    view: (id: string) => simulation.props.views().find((view) => view.id === id)!,
  };
}
