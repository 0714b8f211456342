// Each flame and wisp of smoke is born again and again, in a place that follows from its number and the time.
import { clamp } from '#shared/base/values.ts';
import { rotateByYaw } from '#shared/geometry/angles.ts';
import { add, distance, lerp, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import type { Shaped } from '#shared/sim/props/body.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { stretched } from '../debris/piece.ts';
import type { Blaze } from './blazes.ts';
import { noise, type PuffList } from './puffs.ts';

const FLAME_SECONDS = 0.8;
const SMOKE_SECONDS = 3.2;
/** Over all the blazes. With many, each is thinner. */
const MOST_FLAMES = 1500;
const MOST_WISPS = 300;
const MOST_BLAZES = 300;

interface Life {
  readonly birthplace: Vec3;
  /** From 0 to 1. */
  readonly age: number;
  readonly luck: number;
}

function pointIn({ shape, position, size, rotation }: Shaped, [u, v, y]: Vec3): Vec3 {
  const [radius, angle] = [Math.sqrt(u) / 2, 2 * Math.PI * v];
  const unit: Vec3 =
    shape === 'cylinder' ? [radius * Math.cos(angle), y, radius * Math.sin(angle)] : [u - 0.5, y, v - 0.5];
  return add(position, rotateByYaw(stretched(unit, size), rotation));
}

function birthplaceOf({ pose, creep }: Blaze, [u, v, w]: Vec3): Vec3 | undefined {
  if (!creep) return pointIn(pose, [u, v, 0]);
  const { body, origin, front } = creep;
  // From inside, out to the top or to a side.
  const inner = pointIn(pose, [u, v, Math.min(1, 1.4 * w)]);
  const side = pose.shape === 'cylinder' ? 4 * v : Math.floor(w * 1000) % 4;
  const outward = rotateByYaw([0, 0, pose.size[0] + pose.size[2]], pose.rotation + 90 * side);
  const point = 1.4 * w > 1 ? inner : body.nearestTo(add(inner, outward));
  const gap = distance(point, origin);
  if (gap <= front) return point;
  // A few of those beyond the front burn at it instead, so that a young fire shows.
  return u < 0.25 ? body.nearestTo(lerp(origin, point, front / gap)) : undefined;
}

function livesOf(blaze: Blaze, count: number, seconds: number, time: number): Life[] {
  return Array.from({ length: Math.ceil(count) }, (_, index): Life | undefined => {
    const phase = time / seconds + noise(blaze.seed, index);
    const roll = (which: number): number => noise(blaze.seed + which, index, Math.floor(phase));
    const age = phase - Math.floor(phase);
    const birthplace = birthplaceOf(blaze, [roll(1), roll(2), roll(3)]);
    return birthplace && age * seconds <= blaze.age + FLAME_SECONDS
      ? { birthplace, age, luck: roll(4) }
      : undefined;
  })
    .filter((life) => life !== undefined)
    .sort((a, b) => b.age - a.age);
}

/** Roughly the square metres that burn. */
function areaOf({ pose: { size }, creep }: Blaze): number {
  return size[0] * size[2] + (creep ? (size[0] + size[2]) * size[1] * 0.6 : 0);
}

function addFlames(puffs: PuffList, blaze: Blaze, most: number, time: number): void {
  const { look, pose, height, strength, creep } = blaze;
  const count = Math.min(most, clamp(32 * areaOf(blaze), 36, 160) * look.flames);
  const girth = Math.min(0.42 * height, 0.14 + 0.2 * Math.sqrt(areaOf(blaze))) * (creep ? 0.75 : 1);
  const [red, green, blue] = rgbOf(look.color);
  for (const { birthplace, age, luck } of livesOf(blaze, count, FLAME_SECONDS, time)) {
    const gathered = lerp(birthplace, pose.position, creep ? 0 : 0.55 * age);
    const sway = 0.07 * height * age * Math.sin(7 * age + 40 * luck);
    // A fire on the ground is tallest in its middle.
    const offCentre = creep ? 0 : distance(birthplace, pose.position) / Math.max(pose.size[0], pose.size[2]);
    const stature = strength * (1 - 2 * offCentre * offCentre);
    const radius = girth * stature * (0.6 + 0.4 * luck) * Math.min(1, 0.5 + 4 * age) * (1 - 0.8 * age);
    const rise = 0.7 * radius + height * stature * age * (0.4 + 0.8 * luck);
    const cooled = lerp([red, green, blue], [red * red, green * green, blue * blue], age);
    const opacity = 0.9 * Math.min(1, 10 * age, 4 * (1 - age));
    puffs.add({
      at: add(gathered, [sway, rise, sway]),
      color: cooled,
      radius,
      opacity,
      heat: 1 - age,
      isTongue: true,
    });
  }
}

function addSmoke(puffs: PuffList, blaze: Blaze, most: number, time: number): void {
  const { look, height, strength } = blaze;
  const count = Math.min(most, clamp(5 * areaOf(blaze), 10, 24) * look.smoke);
  const girth = 0.2 + 0.18 * Math.sqrt(areaOf(blaze));
  for (const { birthplace, age, luck } of livesOf(blaze, count, SMOKE_SECONDS, time)) {
    const drift = scale([0.3 + 0.5 * luck, 0, 0.4 - luck], age * age);
    puffs.add({
      at: add(add(birthplace, drift), [0, height * (0.7 + age) + 1.6 * age, 0]),
      color: rgbOf(look.smokeColor),
      radius: girth * (0.7 + 1.3 * age),
      opacity: 0.55 * strength * Math.min(1, 6 * age) * (1 - age),
    });
  }
}

export function addBlazes(puffs: PuffList, blazes: readonly Blaze[], time: number): void {
  const farthestFirst = blazes.slice(0, MOST_BLAZES).reverse();
  for (const blaze of farthestFirst) addSmoke(puffs, blaze, MOST_WISPS / farthestFirst.length, time);
  for (const blaze of farthestFirst) addFlames(puffs, blaze, MOST_FLAMES / farthestFirst.length, time);
}
