// Placed fires and burning objects, in the terms that they have in common on screen.
import { memoize } from '#shared/base/memoize.ts';
import { clamp } from '#shared/base/values.ts';
import { seedOfText } from '#shared/geometry/random.ts';
import { distance, length, type Vec3 } from '#shared/geometry/vec3.ts';
import { fire } from '#shared/kinds/fire.ts';
import { defaultsOf } from '#shared/level/fields.ts';
import { ticksIn } from '#shared/sim/clock.ts';
import { Body, type Shaped } from '#shared/sim/props/body.ts';
import { burnerOfProp, frontOf } from '#shared/sim/props/burner.ts';
import type { FireSpec } from '#shared/sim/props/specs.ts';
import { recent, type Show } from './show.ts';
import type { Burn } from './story.ts';

type Look = Pick<FireSpec, 'color' | 'flames' | 'smoke' | 'smokeColor' | 'light' | 'lightRange' | 'flicker'>;

export interface Blaze {
  readonly seed: number;
  readonly look: Look;
  readonly pose: Shaped;
  /** Metres that its flames rise. */
  readonly height: number;
  /** From 0 to 1, as it takes hold and dies down. */
  readonly strength: number;
  /** Seconds for which it has burnt. */
  readonly age: number;
  /** For an object that stands: its flames cover it as far as `front` from `origin`. Others rise from the ground. */
  readonly creep?: { readonly body: Body; readonly origin: Vec3; readonly front: number };
}

const DYING_SECONDS = 0.6;
const USUAL_LOOK = { ...(defaultsOf(fire.fields) as Look), lightRange: 5 };

const burnerOf = memoize(({ values }: Burn) => burnerOfProp(new Body(values)));

function blazeOfBurn(burn: Burn, age: number, { story, time, until }: Show): Blaze {
  const { values, origin, end } = burn;
  const burner = burnerOf(burn);
  // The simulation's own front, between its ticks.
  const front = 0.1 + age * frontOf(burner, { since: 0, origin }, ticksIn(1));
  const stands = (story.brokenAt.get(values.id) ?? Infinity) >= until;
  const dying = end < until ? clamp(1 - (time - end) / DYING_SECONDS, 0, 1) : 1;
  return {
    seed: seedOfText(values.id),
    look: USUAL_LOOK,
    pose: values,
    height: clamp(0.45 * length(values.size), 0.3, 1.1),
    strength: Math.min(1, 0.3 + age) * dying,
    age,
    creep: stands ? { body: burner.body, origin, front } : undefined,
  };
}

function blazeOfFire(spec: FireSpec): Blaze {
  const pose = { ...spec, shape: 'cylinder' } as const;
  return { seed: seedOfText(spec.id), look: spec, pose, height: spec.size[1], strength: 1, age: Infinity };
}

/** Nearest to the focus first. */
export function blazesOf(show: Show): Blaze[] {
  const burning = recent(show.story.burns, show, Infinity)
    .filter(([{ end }]) => show.time < end + DYING_SECONDS)
    .map(([burn, age]) => blazeOfBurn(burn, age, show));
  const gap = ({ pose }: Blaze): number => distance(pose.position, show.focus);
  return [...show.fires.map(blazeOfFire), ...burning].sort((a, b) => gap(a) - gap(b));
}
