// Small levels that can be set down anywhere at any angle, baked, fixed and baked again.
import { applyFix } from '#shared/checks/apply-fix.ts';
import type { NavScene } from '#shared/checks/probe/probe.ts';
import type { Fix, NewObject } from '#shared/checks/problem.ts';
import { LevelCompiler } from '#shared/compile/level-compiler.ts';
import { readLevel, writeLevel } from '#shared/compile/read-level.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { seededRandom } from '#shared/geometry/random.ts';
import { add, type Vec3 } from '#shared/geometry/vec3.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { DEFAULT_SETTINGS, type Level, type LevelSettings } from '#shared/level/level.ts';
import { Transaction } from '#shared/level/transaction.ts';
import { Pathfinder } from '#shared/search/pathfinder.ts';
import { bakeMesh } from '../bake/scenes.ts';

export const WEST: Vec3 = [-4, 0, 0];
export const EAST: Vec3 = [4, 0, 0];

export const block = (position: Vec3, size: Vec3): NewObject => ({ kind: 'block', position, size });

/** A slab with the centre of its top at the given point. */
export function slab(width: number, depth: number, [x, y, z]: Vec3 = [0, 0, 0]): NewObject {
  return block([x, y - 0.4, z], [width, 0.4, depth]);
}

/** A wall across a floor `depth` deep, with an opening whose middle is at `z`. */
export function wallWithDoor(
  depth: number,
  gap: number,
  { x = 0, z = 0, thickness = 0.6 } = {},
): NewObject[] {
  const piece = (from: number, to: number): NewObject =>
    block([x, 0, (from + to) / 2], [thickness, 4, to - from]);
  return [piece(-depth / 2, z - gap / 2), piece(z + gap / 2, depth / 2)];
}

export function levelOf(objects: readonly NewObject[], settings: Partial<LevelSettings> = {}): Level {
  const named = objects.map((object, index) => ({ id: `${object.kind}-${index}`, ...object }));
  return { settings: { ...DEFAULT_SETTINGS, ...settings }, objects: named };
}

export interface Placement {
  readonly between: (least: number, most: number) => number;
  readonly point: (point: Vec3) => Vec3;
  readonly object: (object: NewObject) => NewObject;
}

/** Every third seed leaves the level square to the axes, as most are. */
export function placementOf(seed: number): Placement {
  const random = seededRandom(seed);
  const between = (least: number, most: number): number => least + (most - least) * random();
  const yaw = seed % 3 === 0 ? 90 * Math.floor(between(0, 4)) : between(0, 270);
  const origin: Vec3 = [between(-50, 50), between(-10, 10), between(-50, 50)];
  const point = (local: Vec3): Vec3 => add(origin, rotateByYaw(local, yaw));
  const object = (local: NewObject): NewObject => {
    if (local.points) return { ...local, points: (local.points as Vec3[]).map(point) };
    if (local.from) return { ...local, from: point(local.from as Vec3), to: point(local.to as Vec3) };
    const turned = local.size ? { rotation: Number(local.rotation ?? 0) + yaw } : {};
    return { ...local, ...turned, position: point(local.position as Vec3) };
  };
  return { between, point, object };
}

export async function sceneOfLevel(level: Level): Promise<NavScene> {
  const input = new LevelCompiler([], 0).bakeInput(level, []);
  return { input, mesh: await bakeMesh(input) };
}

/** The fix goes through JSON and the level through its file, so that neither can hold what those cannot. */
export function fixed(level: Level, fix: Fix): Level {
  const transaction = new Transaction(level, KINDS);
  applyFix(transaction, JSON.parse(JSON.stringify(fix)));
  return readLevel(new TextEncoder().encode(writeLevel(transaction.level)), '/fixed.navlevel');
}

/** As the game's own search sees it. */
export function connects({ mesh }: NavScene, from: Vec3, to: Vec3): boolean {
  return new Pathfinder(mesh).findPath(from, to).status === 'found';
}
