import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { findObject } from '#shared/level/object-index.ts';
import { kindsNamedBy, referencesOf } from '#shared/level/references.ts';
import type { Markup } from '#shared/nav/markup.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh } from '../bake/scenes.ts';

const FOLDER = 'resources/samples';
const BAKE_TIME_LIMIT_MS = 60_000;
const index: { file: string }[] = JSON.parse(readFileSync(`${FOLDER}/index.json`, 'utf8'));

function readSample(file: string) {
  return readLevel(readFileSync(`${FOLDER}/${file}`), file);
}

async function bakeSample(file: string) {
  const level = readSample(file);
  const compiler = new LevelCompiler([], level.settings.seed);
  const mesh = await bakeMesh(compiler.bakeInput(level, []));
  return { markup: compiler.markup(level), pathfinder: new Pathfinder(mesh) };
}

function placeOf(markup: Markup, id: string | undefined): Vec3 {
  const waypoint = markup.waypoints.find((each) => each.id === id);
  if (!waypoint) throw new Error(`There is no waypoint "${id}".`);
  return waypoint.position;
}

test('the index lists every sample, the outpost first', () => {
  const listed = index.map(({ file }) => file);
  expect(listed[0]).toBe('outpost.navlevel');
  expect(listed.toSorted()).toEqual(readdirSync(FOLDER).filter((file) => file.endsWith('.navlevel')));
});

describe.each(index)('$file', ({ file }) => {
  test('is as the editor would save it', () => {
    expect(writeLevel(readSample(file), file)).toBe(readFileSync(`${FOLDER}/${file}`, 'utf8'));
  });

  test('needs no other file and names nothing that is missing', () => {
    const level = readSample(file);
    const references = level.objects.flatMap((object) => referencesOf(object, KINDS));
    expect(
      references.filter(
        ({ field, target }) =>
          !kindsNamedBy(field).includes(findObject(level, target)?.kind ?? '') &&
          !field.builtIn?.includes(target),
      ),
    ).toEqual([]);
    expect(level.settings.geometry).toEqual([]);
  });
});

describe('the outpost', () => {
  let markup: Markup;
  let pathfinder: Pathfinder;
  beforeAll(async () => {
    ({ markup, pathfinder } = await bakeSample('outpost.navlevel'));
  }, BAKE_TIME_LIMIT_MS);

  /** Ends snap to the mesh, so a path that is found may still stop short, or on another floor. */
  function canWalk(from: Vec3, to: Vec3): boolean {
    const { status, points } = pathfinder.findPath(from, to);
    return (
      status === 'found' && distance(points[0], from) < 0.3 && distance(points[points.length - 1], to) < 0.3
    );
  }

  test('every leg of every patrol can be walked both ways', () => {
    const legs = markup.groups.flatMap(({ waypoints }) =>
      waypoints.flatMap((stop, place) => {
        const next = waypoints[(place + 1) % waypoints.length];
        return [
          [stop, next],
          [next, stop],
        ];
      }),
    );
    expect(legs.length).toBeGreaterThan(20);
    expect(legs.filter(([from, to]) => !canWalk(placeOf(markup, from), placeOf(markup, to)))).toEqual([]);
  });

  test('every patroller can walk to its start', () => {
    const patrollers = markup.npcs.filter(({ start }) => start !== undefined);
    expect(patrollers.length).toBeGreaterThan(20);
    expect(patrollers.filter((npc) => !canWalk(npc.position, placeOf(markup, npc.start)))).toEqual([]);
  });

  test('the barricade closes the breach, so the way out is by the gate', () => {
    const path = pathfinder.findPath(placeOf(markup, 'breach-watch'), placeOf(markup, 'outside-the-breach'));
    expect(path.length).toBeGreaterThan(50);
  });
});

test(
  'in the maze, the straight-line estimate saves A* almost nothing',
  async () => {
    const { markup, pathfinder } = await bakeSample('maze.navlevel');
    const [start, goal] = [placeOf(markup, 'start-here'), placeOf(markup, 'goal-here')];
    const misled = pathfinder.findPath(start, goal, { algorithm: 'astar', heuristic: 'euclidean' });
    const blind = pathfinder.findPath(start, goal, { algorithm: 'dijkstra' });
    expect(misled.status).toBe('found');
    expect(misled.length).toBeGreaterThan(3 * distance(start, goal));
    expect(misled.expanded).toBeGreaterThan(0.9 * blind.expanded);
  },
  BAKE_TIME_LIMIT_MS,
);
