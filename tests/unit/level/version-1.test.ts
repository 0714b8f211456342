// The fixtures stand for files that users already have. They are never rewritten.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { parsePrefab, serializePrefab } from '#shared/level/prefab.ts';
import { load, save } from './files.ts';

const levelText = readFileSync('tests/fixtures/version-1.navlevel', 'utf8');
const prefabBytes = readFileSync('tests/fixtures/version-1.prefab.json');
const level = load(levelText);
const prefab = parsePrefab(prefabBytes, 'version-1.prefab.json', KINDS);
const compiler = new LevelCompiler([prefab], level.settings.seed);

test('version 1 files are saved as they were', () => {
  expect(save(level)).toBe(levelText);
  expect(serializePrefab(prefab)).toBe(prefabBytes.toString());
});

test('a version 1 level gives the game the same markup, rolls included', () => {
  expect(compiler.markup(level)).toMatchObject({
    waypoints: [
      {
        name: 'Café',
        tags: ['rest'],
        info: { seats: 4 },
        commands: [{ do: 'wait', seconds: 3 }, { event: 'arrived' }],
      },
      { id: 'gate', position: [0, 0, -5] },
    ],
    groups: [{ mode: 'ping-pong', waypoints: ['cafe', 'gate'] }],
    npcs: [{ id: 'brute', agent: 'ogre', faction: 'red', patrol: 'round', start: 'gate', speed: 1.156 }],
    destructibles: [{ size: [0.6, 0.8, 0.6], health: 16.851, blast: { radius: 6, damage: 250 } }],
  });
});

test('a version 1 level gives the bake the same input', () => {
  const input = compiler.bakeInput(level, []);
  expect(input.solids).toHaveLength(3);
  expect(input).toMatchObject({
    agents: [{ id: 'guard', radius: 0.3 }, { id: 'ogre' }],
    settings: { cellSize: 0.1, cellHeight: 0.05, tileSize: 64 },
    blockers: [{ id: 'keg', bottom: 0, top: 0.8 }],
    areas: [
      { id: 'mud', cost: 3, agents: ['guard'], bottom: -0.25, top: 1 },
      { id: 'path', cost: 0.5, bottom: -0.5, top: 1.5 },
    ],
    links: [{ id: 'hop', traversal: 'drop', twoWay: false, cost: 1 }],
    patches: [{ id: 'plank' }],
    cuts: [{ id: 'pit', top: 1 }],
    seeds: [{ id: 'home' }],
  });
});
