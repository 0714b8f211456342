// Games depend on these names for good. Adding one is a decision, and removing one breaks a promise.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { writePack } from '#shared/pack/write-pack.ts';
import * as graphs from '#shared/runtime/graphs.ts';
import * as runtime from '#shared/runtime/index.ts';
import * as lua from '#shared/runtime/lua.ts';
import * as sim from '#shared/runtime/sim.ts';
import { EVENT_TYPES } from '#shared/sim/events.ts';
import { API_FUNCTIONS } from '#shared/sim/scripts/api/index.ts';
import { INPUT_FIELDS } from '#shared/sim/input-fields.ts';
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
  expect(namesOf(nav.markup)).toBe('cover destructibles gates groups npcs pickups waypoints');
});

test('navwright/sim offers these names', () => {
  const run = sim.loadSimulation(writePack(yard));
  expect(namesOf(lua)).toBe('lua');
  expect(namesOf(sim)).toBe('PackError loadSimulation');
  expect(namesOf(run)).toBe(
    'birds hash items navigation npcs player projectiles props raycast reload scenario send time update',
  );
  expect(namesOf(run.navigation)).toBe(QUERIES);
  expect(namesOf(run.npcs()[0])).toBe(
    'agent aiming alert alive color crouching faction health id link lookAt name position reload rotation sightAngle sightRange speed state weapon',
  );
  expect(namesOf(run.props()[0])).toBe('active fire health id standing');
});

test('the player and its items have these names', () => {
  const run = sim.loadSimulation(writePack(yard));
  run.send({ do: 'enter', position: run.npcs()[0].position });
  run.update(0.05);
  expect(namesOf(run.player()!)).toMatchInlineSnapshot(
    `"climb crouching eyes fullHealth grounded health pitch position usable weapon yaw"`,
  );
  expect(namesOf(run.items())).toBe('carried lying weapons');
});

test('the modules export these types', () => {
  const typesOf = (name: string) => {
    const lists = readFileSync(`shared/runtime/${name}.ts`, 'utf8').match(/(?<=\{)[^}]*/g)!;
    return lists
      .join(',')
      .match(/\b[A-Z]\w*(?=\s*(,|$))/g)!
      .sort()
      .join(' ');
  };
  expect(typesOf('index')).toMatchInlineSnapshot(
    `"Agent AgentOption CoverMarkup CoverOptions DestructibleMarkup GateMarkup GraphId GroundRay GroupMarkup GroupMode ItemType LoadOptions Markup MarkupValue Navigation NpcMarkup PackBytes PackError PackErrorCode PathOptions PathResult PathStatus PathTicket PathToken PickupMarkup Queries RandomPointOptions RequestOptions Score Vec3 WaypointCommand WaypointMarkup"`,
  );
  expect(typesOf('sim')).toMatchInlineSnapshot(
    `"BirdState EventType GameInput GameSimulation ItemsState NpcState PackBytes PackError PackErrorCode PlayerState ProjectileState PropState Scenario SightHit SimEvent SimulationOptions Vec3"`,
  );
});

test('inputs, events and the functions of scripts have these names', () => {
  const inputs = Object.entries(INPUT_FIELDS).map(([name, fields]) => `${name}: ${namesOf(fields)}`);
  expect(inputs).toMatchInlineSnapshot(`
    [
      "damage: amount from position target",
      "ignite: target",
      "open: target",
      "close: target",
      "use: target",
      "spawn: target",
      "player: faction position",
      "noise: position radius",
      "alert: position target",
      "order: group order position target",
      "enter: faction position yaw",
      "controls: held move pitch yaw",
      "act: action",
      "equip: target",
    ]
  `);
  expect(EVENT_TYPES.toSorted().join(' ')).toMatchInlineSnapshot(
    `"alert animation arrived burnt-out closed damaged destroyed died dropped emitted empty entered equipped exploded fired hit ignited impact jumped landed left link lost noticed opened ordered path picked-up printed reassigned refused reloading respawned scattered script-error signalled spawned state stepped stuck used won"`,
  );
  expect([...API_FUNCTIONS.keys()].sort().join(' ')).toMatchInlineSnapshot(
    `"body.crouch body.face body.move_to body.wait level.after level.blackboard level.cancel level.emit level.get level.lose level.outcome level.set level.time level.win math.random npc.alert npc.alive npc.all npc.exists npc.get npc.health npc.info npc.order npc.set path.can_reach path.find path.nearest_point path.random_point path.raycast player.has player.heal player.health player.position print sense.can_see sense.is_enemy sense.near sense.raycast world.close world.damage world.distance world.ignite world.noise world.open world.position world.prop world.spawn world.use"`,
  );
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
