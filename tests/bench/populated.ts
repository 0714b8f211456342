// Baked ground, and NPCs to put on it.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { compileStage } from '#shared/compile/compile-stage.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel } from '#shared/compile/read-level.ts';
import type { Random } from '#shared/geometry/random.ts';
import { distance, type Vec3 } from '#shared/geometry/vec3.ts';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { polygonArea } from '#shared/nav/mesh-area.ts';
import { NO_ZONE, type NavMesh } from '#shared/nav/nav-mesh.ts';
import { randomPointIn } from '#shared/nav/random-point.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import type { LevelFlags } from '../../electron/cli/flags.ts';
import { openLevel, readInput } from '../../electron/cli/open-input.ts';
import { threadBaker } from '../../electron/cli/thread-baker.ts';

export interface Ground {
  readonly bakeInput: BakeInput;
  readonly mesh: NavMesh;
}

/** Undefined, with a note, where the corpus is not beside the project. */
export async function corpusGround(name: string, flags: LevelFlags = {}): Promise<Ground | undefined> {
  const file = resolve('../shared/corpus/levels', name);
  if (!existsSync(file)) {
    console.log(`  Skipped: there is no ${file}.`);
    return undefined;
  }
  return groundOf((await openLevel(await readInput(file), flags)).bakeInput);
}

export async function groundOf(bakeInput: BakeInput): Promise<Ground> {
  const baker = threadBaker();
  const [mesh] = (await baker.bake(bakeInput)).meshes;
  baker.dispose();
  return { bakeInput, mesh };
}

/** Draws points evenly from the zone with the most ground. */
export function pointSource(mesh: NavMesh, random: Random): () => Vec3 {
  const areas = new Float64Array(mesh.zoneCount);
  for (const [polygon, zone] of mesh.zones.entries())
    if (zone !== NO_ZONE) areas[zone] += polygonArea(mesh, polygon);
  const largest = areas.indexOf(Math.max(...areas));
  const polygons = [...mesh.zones.keys()].filter((polygon) => mesh.zones[polygon] === largest);
  return () => {
    const point = randomPointIn(mesh, polygons, random, [0, 0, 0], Infinity);
    if (!point) throw new Error('Nothing is walkable.');
    return point.position;
  };
}

export function pointAwayFrom(from: Vec3, least: number, nextPoint: () => Vec3): Vec3 {
  for (;;) {
    const point = nextPoint();
    if (distance(from, point) >= least) return point;
  }
}

/** The objects of an NPC that patrols a loop of its own. */
export function patroller(id: string, position: Vec3, stops: readonly Vec3[], speed: number): object[] {
  const waypoints = stops.map((stop, index) => ({ id: `${id}-${index}`, kind: 'waypoint', position: stop }));
  return [
    ...waypoints,
    { id: `${id}-route`, kind: 'group', mode: 'loop', waypoints: waypoints.map((waypoint) => waypoint.id) },
    { id, kind: 'npc', position, speed, patrol: `${id}-route` },
  ];
}

export function stageOn({ bakeInput, mesh }: Ground, objects: readonly object[]): Stage {
  const text = JSON.stringify({ format: 'navwright-level', version: 1, agents: [mesh.agent], objects });
  const level = readLevel(new TextEncoder().encode(text), '/bench.navlevel');
  return compileStage({
    level,
    compiler: new LevelCompiler([], level.settings.seed),
    bakeInput,
    meshes: [mesh],
  });
}
