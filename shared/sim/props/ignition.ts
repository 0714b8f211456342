import { clamp } from '../../base/values.ts';
import { rotateByYaw } from '../../geometry/angles.ts';
import { lengthOf } from '../../geometry/plan.ts';
import { add, type Vec3 } from '../../geometry/vec3.ts';
import type { Score } from '../../search/score-layer.ts';
import type { Body } from './body.ts';
import { type Burner, burnerOf } from './burner.ts';
import { type Context, report } from './context.ts';
import type { DestructibleSpec } from './specs.ts';
import type { Cause } from './state.ts';

/** What a metre through the middle of a fire costs more. */
const FIRE_SCORE = 60;
/** Metres beyond a fire's reach over which its score falls to nothing. */
const BERTH = 2;
const MOST_SCORES = 8;

/** Whether the id names a destructible or a placed fire. */
export function ignite(context: Context, id: string, cause: Cause): boolean {
  const body = context.layout.destructibles.get(id);
  if (body) igniteDestructible(context, body, cause);
  else light(context, id, cause);
  return body !== undefined || context.layout.fires.has(id);
}

export function igniteDestructible(context: Context, body: Body<DestructibleSpec>, cause: Cause): void {
  if (body.spec.flammable && !context.state.ruined.has(body.spec.id)) light(context, body.spec.id, cause);
}

/** It catches on the side that the cause came from. */
function light(context: Context, id: string, cause: Cause): void {
  const burner = burnerOf(context.layout, id);
  if (!burner || context.state.flames.has(id)) return;
  const { body } = burner;
  const origin = body.nearestTo(cause.from ?? body.spec.position);
  startFlame(context, burner, origin, cause.actor);
  report(context, 'ignited', { id, position: origin }, cause);
}

export function startFlame({ world, state }: Context, burner: Burner, origin: Vec3, actor?: string): void {
  state.flames.set(burner.body.spec.id, { since: world.tick, origin, actor });
  for (const score of scoresOf(burner)) world.navigator.conditions.scores.add(score);
}

export function putOut(context: Context, id: string, cause: Cause): void {
  const burner = burnerOf(context.layout, id);
  if (!burner || !context.state.flames.delete(id)) return;
  for (const score of scoresOf(burner)) context.world.navigator.conditions.scores.remove(score.id);
  report(context, 'burnt-out', burner.body.spec, cause);
}

/** A row along its length, so that a burning fence does not close the whole yard. */
function scoresOf({ body: { spec }, reach, damage }: Burner): (Score & { id: string })[] {
  if (damage === 0) return [];
  const [width, , depth] = spec.size;
  const long = Math.max(width, depth);
  const short = Math.min(width, depth);
  const count = clamp(Math.round(long / (short + BERTH)), 1, MOST_SCORES);
  const step = long / count;
  const radius = lengthOf(step, short) / 2 + reach + BERTH;
  return Array.from({ length: count }, (_, index) => {
    const along = (index + 0.5) * step - long / 2;
    const offset = rotateByYaw(width >= depth ? [along, 0, 0] : [0, 0, along], spec.rotation);
    return {
      id: `fire ${index} ${spec.id}`,
      position: add(spec.position, offset),
      radius,
      amount: FIRE_SCORE,
    };
  });
}
