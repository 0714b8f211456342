import { ticksIn } from '../clock.ts';
import { type Context, report, signal } from './context.ts';
import type { DestructibleSpec } from './specs.ts';
import type { Cause } from './state.ts';

/** Metres a second. What debris gets from a blow that has no speed of its own, such as a shot. */
const USUAL_PUSH = 2;

export function healthOf({ state }: Context, spec: DestructibleSpec): number {
  return state.health.get(spec.id) ?? spec.health;
}

/** A push of at least its `impact` takes all its health. */
export function strike(context: Context, spec: DestructibleSpec, amount: number, cause: Cause): void {
  const isSmashed = cause.push !== undefined && cause.push >= (spec.impact ?? Infinity);
  if (context.state.ruined.has(spec.id) || !(amount > 0 || isSmashed)) return;
  const health = healthOf(context, spec);
  const lost = isSmashed ? health : Math.min(amount, health);
  report(context, 'damaged', spec, cause, { amount: lost });
  wear(context, spec, lost, cause);
}

/** Takes health without an event of its own. */
export function wear(context: Context, spec: DestructibleSpec, amount: number, cause: Cause): void {
  const { world, state } = context;
  if (state.ruined.has(spec.id)) return;
  const left = Math.max(0, healthOf(context, spec) - amount);
  state.health.set(spec.id, left);
  state.breakables = undefined;
  if (left > 0) return;
  if (spec.blast) {
    state.ruined.set(spec.id, 'fuse');
    state.schedule(world.tick + ticksIn(spec.blast.fuse), { type: 'fuse', id: spec.id, cause });
  } else {
    destroy(context, spec, cause);
  }
}

export function destroy(context: Context, spec: DestructibleSpec, cause: Cause): void {
  const { world, layout, state } = context;
  const { id, position } = spec;
  const name = layout.nameOf(id);
  state.ruined.set(id, 'gone');
  state.breakables = undefined;
  world.navigator.conditions.setBlockerOpen(id, true);
  const { from, push = from ? USUAL_PUSH : 0 } = cause;
  report(context, 'destroyed', spec, cause, { from, amount: push });
  const aftermath = { reason: `${name} was destroyed`, source: id, actor: cause.actor, from: position };
  for (const item of spec.drops) report(context, 'dropped', spec, aftermath, { target: item });
  world.items.spill(id, position);
  signal(context, id, 'destroyed', aftermath);
}
