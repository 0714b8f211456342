// The fixtures stand for files that users already have. They are never rewritten: a new version gets new ones.
import { cpSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encodeText } from '#shared/base/text.ts';
import { readInputsFile } from '#shared/compile/inputs-file.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { readDetourMesh } from '#shared/formats/detour/read-mesh.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { findMisspeltFields } from '#shared/level/misspelt-fields.ts';
import { parsePrefab, serializePrefab } from '#shared/level/prefab.ts';
import { readStage } from '#shared/pack/read-stage.ts';
import { graphs } from '#shared/runtime/graphs.ts';
import { loadPack } from '#shared/runtime/index.ts';
import { lua } from '#shared/runtime/lua.ts';
import { runThrough } from '#shared/sim/recording/run-through.ts';
import { Simulation } from '#shared/sim/simulation.ts';
import { parseSettings } from '../../renderer/commands/settings-file.ts';
import { parseControls } from '../../renderer/first-person/controls/controls-file.ts';
import { TestPage, Workspace } from './host/workspace.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/version-1${name}`);

test('a level with every kind opens, knows all its fields, and loses none on saving', () => {
  const bytes = fixture('-every-kind.navlevel');
  const level = readLevel(bytes, '/game/a.navlevel');
  expect(new Set(level.objects.map(({ kind }) => kind)).size).toBe(34);
  expect(level.objects.filter(({ kind }) => !KINDS.has(kind))).toEqual([]);
  expect(findMisspeltFields(level, KINDS, [])).toEqual([]);
  expect(JSON.parse(writeLevel(level, '/game/a.navlevel'))).toMatchObject(JSON.parse(String(bytes)));
});

test("a character's prefab loses nothing on saving", () => {
  const bytes = fixture('-character.prefab.json');
  const prefab = parsePrefab(bytes, 'warden.prefab.json', KINDS);
  expect(JSON.parse(serializePrefab(prefab))).toEqual(JSON.parse(String(bytes)));
});

describe('the pack of that level', () => {
  const bytes = fixture('-every-kind.navpack');

  test('gives its markup, and paths on every graph', () => {
    const nav = loadPack(bytes, { graphs });
    expect(nav.markup).toMatchObject({
      waypoints: [{ id: 'west' }, { id: 'east', tags: ['post'] }],
      cover: [{ id: 'nook' }],
      gates: [{ id: 'door', key: 'brass-key' }],
      pickups: [{ id: 'brass-key', item: 'key' }],
      destructibles: [{ id: 'keg' }, { id: 'crate' }],
    });
    for (const graph of ['mesh', 'grid', 'waypoints'] as const) {
      expect(nav.findPath([-6, 0, 0], [6, 0, 0], { graph }).length, graph).toBeCloseTo(12, 0);
    }
  });

  test('runs, and takes every input of an inputs file', () => {
    const stage = readStage(bytes, 'a.navpack');
    const emptyLists = Object.entries(stage.scenario).filter(([, list]) => list.length === 0);
    expect(emptyLists.map(([name]) => name)).toEqual([]);

    const { inputs } = readInputsFile(fixture('.inputs.json'), 'inputs.json');
    const missed: object[] = [];
    const plan = { seconds: 6, inputs, onMissed: (input: object) => missed.push(input) };
    const { events } = runThrough(new Simulation(stage, 1, lua), plan);
    expect([inputs.length, missed]).toEqual([16, []]);
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['spawned', 'fired', 'picked-up', 'opened', 'exploded', 'printed']),
    );
  });
});

test('its Detour export keeps the links and areas that our legend describes', () => {
  const mesh = readDetourMesh(fixture('-every-kind.bin'), 'a.bin');
  expect(mesh.links).toMatchObject([{ id: 'hop', traversal: 'drop' }]);
  expect(mesh.areas.map(({ cost }) => cost)).toEqual(expect.arrayContaining([3, 0.5]));
});

test('the user data folder is read whole', async () => {
  const workspace = new Workspace();
  cpSync('tests/fixtures/version-1-user-data', workspace.path('user-data'), { recursive: true });
  const host = await workspace.startHost();
  const page = new TestPage(host);
  const level = '/games/keep/yard.navlevel';

  expect((await page.ask('session.start', {})).preferences).toMatchObject({ shading: 'wireframe' });
  expect(await page.ask('recent.list', {})).toEqual({ paths: [level] });
  expect(await host.rememberedAccess.of(level)).toMatchObject([{ path: '/games/art', mode: 'read' }]);
  expect((await page.ask('recovery.list', {})).entries).toMatchObject([{ name: 'yard', levelPath: level }]);
  const { text: unsaved } = await page.ask('recovery.read', { id: 'unsaved-1' });
  expect(readLevel(encodeText(unsaved), level).objects).toMatchObject([{ id: 'well' }]);

  const settings = await page.ask('settings.read', {});
  const bindings = { 'edit.duplicate': ['Ctrl+D', 'Alt+D'], 'view.section': ['O'], 'edit.delete': [] };
  expect(parseSettings(settings.text, settings.path, Object.keys(bindings))).toEqual({
    bindings: new Map(Object.entries(bindings)),
    faults: [],
  });
  const controls = await page.ask('settings.read', { file: 'controls' });
  expect(parseControls(controls.text, controls.path)).toMatchObject({
    settings: { sensitivity: 0.2 },
    faults: [],
  });
});
