import { add, scale, type Vec3 } from '#shared/geometry/vec3.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { MOST_LIGHTS, type ViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import type { Blaze } from './blazes.ts';
import { FLASH_SECONDS } from './bursts.ts';
import { recent, type Show } from './show.ts';

interface Light {
  readonly at: Vec3;
  readonly range: number;
  readonly color: Vec3;
}

const FLASH_COLOR: Vec3 = [3, 2.1, 1];

/** From 0 to 1, by waves that never quite repeat. */
function waver(seed: number, time: number): number {
  const phase = seed % 100;
  return 0.5 + (Math.sin(9.1 * time + phase) + Math.sin(15.7 * time + 2 * phase) + Math.sin(23.3 * time)) / 6;
}

function lightOfBlaze({ seed, look, pose, height, strength, creep }: Blaze, time: number): Light {
  const brightness = look.light * strength * (1 - look.flicker * waver(seed, time));
  const at = add(pose.position, [0, 0.3 + (creep ? pose.size[1] : 0) + 0.5 * height, 0]);
  return { at, range: look.lightRange, color: scale(rgbOf(look.color), brightness) };
}

/** Gives the surfaces' shaders the flashes of blasts, then the nearest fires. */
export function shineLights(view: ViewUniforms, show: Show, blazes: readonly Blaze[]): void {
  const flashes = recent(show.story.blasts, show, FLASH_SECONDS)
    .slice(-MOST_LIGHTS / 2)
    .map(([{ centre, radius }, age]): Light => {
      const color = scale(FLASH_COLOR, (1 - age / FLASH_SECONDS) ** 2);
      return { at: add(centre, [0, 0.2 * radius, 0]), range: 2 * radius, color };
    });
  const shining = blazes.filter(({ look }) => look.light > 0 && look.lightRange > 0);
  const glows = shining.slice(0, MOST_LIGHTS - flashes.length).map((blaze) => lightOfBlaze(blaze, show.time));
  const lights = [...flashes, ...glows];
  view.uLightCount.value = lights.length;
  lights.forEach(({ at, range, color }, index) => {
    view.uLightPlaces.value.set([...at, range], 4 * index);
    view.uLightColors.value.set(color, 3 * index);
  });
}
