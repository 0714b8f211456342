// The files that a level names: what it is made from, and what it is exported to.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadPack } from '#shared/runtime/index.ts';
import { folder, json, read, run, setUpCommandLine, square, write, YARD } from './command-line.ts';

setUpCommandLine();

describe("a model's buffer", () => {
  const triangle = new Float32Array([0, 0, 0, 0, 0, 9, 9, 0, 0]);

  function infoWithBuffer(uri: string) {
    const model = {
      asset: { version: '2.0' },
      buffers: [{ uri, byteLength: 36 }],
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      nodes: [{ mesh: 0 }],
      scenes: [{ nodes: [0] }],
    };
    write('theirs/model.gltf', JSON.stringify(model));
    return run('info theirs/model.gltf');
  }

  beforeAll(() => {
    mkdirSync(join(folder, 'theirs'));
    for (const name of ['shared.bin', 'diary', 'theirs/.env', 'theirs/no-extension']) {
      writeFileSync(join(folder, name), triangle);
    }
    symlinkSync('../diary', join(folder, 'theirs/link.bin'));
  });

  it.each(['../shared.bin', 'no-extension'])('may be %s', (uri) => {
    expect(infoWithBuffer(uri)).toMatchObject({ status: 0, stderr: '' });
  });

  it.each(['../diary', '.env', 'link.bin'])('may not be %s', (uri) => {
    expect(infoWithBuffer(uri)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('hidden or outside the folder'),
    });
  });
});

describe("a level's export targets", () => {
  const withTargets = (...exports: object[]) => JSON.stringify({ ...YARD, exports });
  beforeAll(() => mkdirSync(join(folder, 'levels')));

  it('are all written when there is no -o, each for its agent and in its axes', () => {
    write(
      'levels/a.navlevel',
      withTargets({ file: 'out/a.json', axes: 'unity' }, { file: 'ogre.tres', agent: 'ogre' }),
    );
    expect(json('bake levels/a.navlevel').files).toEqual(['levels/out/a.json', 'levels/ogre.tres']);
    expect(JSON.parse(String(read('levels/out/a.json'))).waypoints[0].position).toEqual([-6, 0, 0]);
    expect(String(read('levels/ogre.tres'))).toContain('agent_radius = 1.2');
  });

  it('leave its folder only with --allow, also by way of a link or into a hidden folder', () => {
    symlinkSync(folder, join(folder, 'levels/up'), 'junction');
    for (const file of ['../escaped.navpack', 'up/escaped.navpack', '.vscode/escaped.json']) {
      write('levels/b.navlevel', withTargets({ file }));
      expect(run('bake levels/b.navlevel')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('add --allow'),
      });
    }
    expect(existsSync(join(folder, 'escaped.navpack'))).toBe(false);
    write('levels/b.navlevel', withTargets({ file: '../escaped.navpack' }));
    expect(json('bake levels/b.navlevel --allow .').files).toEqual(['escaped.navpack']);
  });

  it('do not leave it by way of a file that comes with one', () => {
    const gate = { id: 'door', kind: 'gate', position: [5, 0, 0] };
    const exports = [{ file: 'd.bin', format: 'detour' }];
    write('levels/d.navlevel', JSON.stringify({ ...YARD, objects: [...YARD.objects, gate], exports }));
    write('mine.txt', 'mine');
    symlinkSync('../mine.txt', join(folder, 'levels/d.blockers.json'));
    expect(run('bake levels/d.navlevel').stderr).toMatch(/d\.blockers\.json: .*add --allow/);
    expect(String(read('mine.txt'))).toBe('mine');
    expect(existsSync(join(folder, 'levels/d.bin'))).toBe(false);
  });

  it('do not write over one another', () => {
    write('levels/e.navlevel', withTargets({ file: 'e.obj' }, { file: './e.obj', format: 'collision' }));
    expect(run('bake levels/e.navlevel').stderr).toMatch(/e\.obj: two targets would write this file/);
    expect(existsSync(join(folder, 'levels/e.obj'))).toBe(false);
  });

  it('are all left as they were if one cannot be made', () => {
    write('levels/c.navlevel', withTargets({ file: 'c.navpack' }, { file: 'c.obj', agent: 'elf' }));
    expect(run('bake levels/c.navlevel').stderr).toMatch(
      /c\.obj: there is no agent "elf"\. The agents: human, ogre/,
    );
    expect(existsSync(join(folder, 'levels/c.navpack'))).toBe(false);
  });
});

it('bake --watch follows the level and its geometry, and outlasts a save that is broken', async () => {
  const level = (...objects: object[]) =>
    JSON.stringify({ format: 'navwright-level', version: 1, geometry: [{ file: 'watched.obj' }], objects });
  write('watched.obj', square(10));
  write('watched.navlevel', level());
  const words = [
    join(folder, 'cli/navwright.js'),
    ...'bake watched.navlevel -o watched.navpack --watch --json'.split(' '),
  ];
  const child = spawn(process.execPath, words, { cwd: folder });
  const heard = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (heard.stdout += text));
  child.stderr.on('data', (text) => (heard.stderr += text));
  const bakes = () =>
    heard.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const patiently = { timeout: 30_000 };
  try {
    await expect.poll(bakes, patiently).toHaveLength(1);
    write('watched.obj', square(20));
    await expect.poll(bakes, patiently).toHaveLength(2);
    expect(bakes()[1].area).toBeGreaterThan(3 * bakes()[0].area);

    write('watched.navlevel', '{ "format": ');
    await expect.poll(() => heard.stderr, patiently).toMatch(/watched\.navlevel.*line 1/);
    write('watched.navlevel', level({ id: 'post', kind: 'waypoint', position: [1, 0, 1] }));
    await expect.poll(bakes, patiently).toHaveLength(3);
    expect(loadPack(read('watched.navpack')).markup.waypoints).toMatchObject([{ id: 'post' }]);
  } finally {
    child.kill();
  }
}, 120_000);

it('warns of a broken prefab that the level does not use, and stops at one that it does', () => {
  mkdirSync(join(folder, 'shed/prefabs'), { recursive: true });
  write('shed/prefabs/urn.prefab.json', '{ "format": ');
  write('shed/a.navlevel', JSON.stringify(YARD));
  const urn = { id: 'urn', kind: 'destructible', prefab: 'urn', position: [3, 0, 0] };
  write('shed/b.navlevel', JSON.stringify({ ...YARD, objects: [...YARD.objects, urn] }));
  const unused = run('info shed/a.navlevel --json');
  expect([unused.status, JSON.parse(unused.stdout).objects.block]).toEqual([0, 2]);
  expect(unused.stderr).toMatch(/^warning: .*urn\.prefab\.json, line 1: .* does not use this prefab\.\n$/);
  expect(run('info shed/b.navlevel')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('urn.prefab.json'),
  });
});
