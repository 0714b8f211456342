// The town as a level: its geometry as OBJ, and neighbourhoods of a hundred objects spread evenly over it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { groundHeight, objOf, town, TOWN_BLOCK, townInput } from '../town.ts';

export interface TownSize {
  readonly blocks: number;
  readonly neighbourhoods: number;
}

export const USUAL_TOWN: TownSize = { blocks: 20, neighbourhoods: 10 };
export const LARGE_TOWN: TownSize = { blocks: 63, neighbourhoods: 100 };
export const TOWN_LEVEL = 'town.navlevel';

const NEIGHBOURHOOD_BLOCKS = 4;
/** Metres into a block. No house or yard reaches the lane that people walk, or the one where things stand. */
const WALKING_LANE = 2;
const STANDING_LANE = 23.4;
const FIRST_VIEW = { name: 'Lane', target: [27, 0, 27], yaw: 0, pitch: 85, distance: 45 };
const PATROL_CORNERS = [
  [0, 0],
  [1, 0],
  [2, 0],
  [2, 1],
  [1, 1],
  [0, 1],
];

/** Gives the number of objects. */
export function writeTownLevel(folder: string, { blocks, neighbourhoods }: TownSize): number {
  const soup = town(blocks);
  const { agents, settings: bake } = townInput(soup);
  const across = Math.ceil(Math.sqrt(neighbourhoods));
  const start = (place: number): number => Math.floor((place * blocks) / across);
  const objects = Array.from({ length: neighbourhoods }, (_, index) =>
    neighbourhood(index, start(index % across), start(Math.floor(index / across))),
  ).flat();
  const geometry = [{ file: 'town.obj' }];
  const level = {
    format: 'navwright-level',
    version: 1,
    geometry,
    agents,
    bake,
    bookmarks: [FIRST_VIEW],
    objects,
  };
  writeFileSync(join(folder, 'town.obj'), objOf(soup));
  writeFileSync(join(folder, TOWN_LEVEL), JSON.stringify(level));
  return objects.length;
}

export function onGround(x: number, z: number, above = 0): Vec3 {
  return [x, Number((groundHeight(x, z) + above).toFixed(3)), z];
}

function neighbourhood(serial: number, column: number, row: number): object[] {
  const objects: object[] = [];
  const add = (kind: string, fields: object): string => {
    const id = `${kind}-${100 * serial + objects.length}`;
    objects.push({ id, kind, ...fields });
    return id;
  };
  const inLane = (right: number, down: number): Vec3 =>
    onGround((column + right) * TOWN_BLOCK + WALKING_LANE, (row + down) * TOWN_BLOCK + WALKING_LANE);
  let spots = 0;
  const nextSpot = (): Vec3 => {
    const [street, place] = [spots % NEIGHBOURHOOD_BLOCKS, Math.floor(spots++ / NEIGHBOURHOOD_BLOCKS)];
    const along = TOWN_BLOCK * Math.floor(place / 4) + 5 + 5 * (place % 4);
    return onGround(column * TOWN_BLOCK + along, (row + street) * TOWN_BLOCK + STANDING_LANE);
  };
  const scatter = (count: number, kind: string, fields: object = {}): void => {
    for (let made = 0; made < count; made++) add(kind, { position: nextSpot(), ...fields });
  };

  for (let patrol = 0; patrol < 4; patrol++) {
    const stops = PATROL_CORNERS.map(([right, down]) =>
      inLane(right + 3 * (patrol % 2), down + (patrol & 2)),
    );
    const waypoints = stops.map((position) => add('waypoint', { position, tags: ['street'] }));
    const group = add('group', { waypoints, mode: 'loop' });
    for (const [x, , z] of [stops[0], stops[3]])
      add('npc', { prefab: 'guard', position: onGround(x + 2, z), patrol: group });
  }
  scatter(30, 'block', { size: [2, 1.5, 1] });
  scatter(2, 'ramp', { size: [1, 1, 2], rotation: 90 });
  scatter(12, 'cover');
  scatter(7, 'destructible', { prefab: 'crate' });
  scatter(3, 'destructible', { prefab: 'barrel' });
  scatter(2, 'pickup', { prefab: 'health' });
  scatter(2, 'area', { size: [4, 2, 4], cost: 3 });
  const gate = add('gate', { position: nextSpot(), size: [0.3, 2.5, 2] });
  const trigger = add('trigger', { position: inLane(1, 0), size: [4, 3, 4] });
  add('wire', { source: trigger, on: 'enter', target: gate, do: 'open' });
  for (const down of [1, 2]) {
    const [x, , z] = inLane(2, down);
    add('link', { from: onGround(x - 4, z), to: onGround(x + 1, z), traversal: 'jump' });
  }
  add('path-test', { from: inLane(0, 0), to: inLane(3, 3) });
  return objects;
}
