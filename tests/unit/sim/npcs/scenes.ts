import { suggestCover } from '#shared/checks/tactics/suggest-cover.ts';
import { pointAt } from '#shared/geometry/vec3.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { block, slab, stageOf } from '../stages.ts';

type Objects = Parameters<typeof stageOf>[0];

export const npc = (id: string, position: number[], fields = {}) => ({
  id,
  kind: 'npc',
  position,
  ...fields,
});
export const waypoint = (id: string, position: number[], commands: object[] = []) => ({
  id,
  kind: 'waypoint',
  position,
  commands,
});
export const group = (id: string, waypoints: string[], fields = {}) => ({
  id,
  kind: 'group',
  waypoints,
  ...fields,
});
export const brain = (id: string, graph: object, blackboard = {}) => ({
  id,
  kind: 'brain',
  graph,
  blackboard,
});

/** On a floor 60 m square. */
export async function simulationOf(objects: Objects, seed = 1) {
  return new Simulation(await stageOf([slab(60, 60), ...objects]), seed);
}

export function only(events: readonly SimEvent[], type: SimEvent['type'], object?: string) {
  return events.filter((event) => event.type === type && (object ?? event.object) === event.object);
}

export const targetsOf = (events: readonly SimEvent[], type: SimEvent['type'], object?: string) =>
  only(events, type, object).map(({ target }) => target);
export const detailOf = ({ npcs }: Simulation, id: string) => npcs.detail(npcs.indexOf(id));
export const placeOf = ({ npcs, crowd }: Simulation, id: string) =>
  pointAt(crowd.positions, npcs.indexOf(id));

function army(faction: string, side: number, size: number) {
  const squads = Array.from({ length: Math.ceil(size / 5) }, (_, index) => {
    const id = `${faction}-squad-${index}`;
    const goal = waypoint(`${id}-goal`, [-side * 20, 0, 18 - index * 12]);
    return [goal, { id, kind: 'squad', order: 'attack', goal: goal.id }];
  });
  const soldiers = Array.from({ length: size }, (_, index) =>
    npc(`${faction}-${index}`, [side * 33, 0, 22 - index * 2.3], {
      faction,
      rotation: -side * 90,
      squad: `${faction}-squad-${Math.floor(index / 5)}`,
    }),
  );
  return [...squads.flat(), ...soldiers];
}

/** Two armies that are ordered across a field of walls and crates, with generated cover. */
export async function battleStage(size: number, extras: Objects = []) {
  const obstacles = [-22, -14, -6, 6, 14, 22].flatMap((x, column) =>
    [-21, -14, -7, 0, 7, 14, 21].map((z, row) => {
      const position = [x, 0, z + (column % 2) * 3 - 1.5];
      if ((row + column) % 3 === 0) return block(position, [0.5, 2.6, 3.5]);
      if ((row + column) % 3 === 1) return block(position, [0.6, 1.1, 4]);
      return { kind: 'destructible', prefab: 'crate', position, size: [1.2, 1.1, 1.6], health: 150 };
    }),
  );
  const objects = [slab(72, 52), obstacles, army('red', -1, size), army('blue', 1, size), ...extras];
  const cover = suggestCover(await stageOf(objects)).map((point) => ({ kind: 'cover', ...point }));
  return stageOf([...objects, cover]);
}
