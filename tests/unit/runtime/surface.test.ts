// Games depend on these names for good. Adding one is a decision, and removing one breaks a promise.
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { writePack } from '#shared/pack/write-pack.ts';
import * as graphs from '#shared/runtime/graphs.ts';
import * as runtime from '#shared/runtime/index.ts';
import * as lua from '#shared/runtime/lua.ts';
import * as sim from '#shared/runtime/sim.ts';
import { yard } from '../exports/yard.ts';

const QUERIES =
  'agents canReach findCover findPath heightAt isBlockerOpen markup moveAlongSurface nearestPoint randomPoint raycast waypointsOf';

function namesOf(value: object): string {
  const prototype = Object.getPrototypeOf(value);
  const inherited = prototype && prototype !== Object.prototype ? Object.getOwnPropertyNames(prototype) : [];
  return [...Object.keys(value), ...inherited]
    .filter((name) => name !== 'constructor')
    .sort()
    .join(' ');
}

async function bundleOf(entry: string) {
  const lib = { entry, formats: ['es' as const] };
  const rolldownOptions = { output: { minify: true, comments: false } };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib, rolldownOptions },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}

test('navwright/runtime offers these names', () => {
  const nav = runtime.loadPack(writePack(yard));
  expect(namesOf(graphs)).toBe('graphs');
  expect(namesOf(runtime)).toBe('PackError loadPack');
  expect(namesOf(nav).split(' ')).toEqual(
    `${QUERIES} addScore reload removeScore requestPath scoreAt setBlockerOpen update`.split(' ').sort(),
  );
  expect(namesOf(nav.requestPath([0, 0, 0], [1, 0, 0]))).toBe('cancel result');
  expect(namesOf(nav.markup)).toBe('cover destructibles gates groups npcs waypoints');
});

test('navwright/sim offers these names', () => {
  const run = sim.loadSimulation(writePack(yard));
  expect(namesOf(lua)).toBe('lua');
  expect(namesOf(sim)).toBe('PackError loadSimulation');
  expect(namesOf(run)).toBe('birds castRay hash navigation npcs props reload scenario send time update');
  expect(namesOf(run.navigation)).toBe(QUERIES);
  expect(namesOf(run.npcs()[0])).toBe(
    'agent aiming alert alive color crouching faction health id link lookAt name position reload rotation sightAngle sightRange speed state weapon',
  );
  expect(namesOf(run.props()[0])).toBe('active fire health id standing');
});

test.each(['index', 'graphs', 'sim'])('shared/runtime/%s.ts stands alone', async (name) => {
  const { code, imports, moduleIds } = await bundleOf(`shared/runtime/${name}.ts`);
  expect([...imports, ...moduleIds.filter((id) => id.includes('node_modules'))]).toEqual([]);
  expect(code).not.toMatch(/\b(WebAssembly|document\.|window\.|process\.|require\()/);
});

test('navwright/runtime is under 40 KB minified and gzipped', async () => {
  const { code } = await bundleOf('shared/runtime/index.ts');
  expect(gzipSync(code).length).toBeLessThan(40_000);
});
