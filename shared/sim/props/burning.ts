import { distance, type Vec3 } from '../../geometry/vec3.ts';
import { secondsAt, ticksIn } from '../clock.ts';
import { SKIN_DEPTH } from './body.ts';
import { strike, wear } from './breaking.ts';
import { type Burner, burnerOf, frontOf, type Neighbour, neighboursOf } from './burner.ts';
import type { Context } from './context.ts';
import { igniteDestructible, putOut } from './ignition.ts';
import { harmPerson, mortalsAround } from './people.ts';
import type { Cause, Flame } from './state.ts';

/** Fire does its damage in pulses, all fires together, so that it does not fill every tick with events. */
const PULSE_TICKS = 10;

interface Heating {
  readonly neighbour: Neighbour;
  readonly burner: Burner;
  readonly flame: Flame;
}

export function stepFires(context: Context): void {
  const { world, layout, state } = context;
  if (state.flames.size === 0 && state.heat.size === 0) return;
  const heated = new Map<string, Heating>();
  for (const [id, flame] of state.flames) {
    const burner = burnerOf(layout, id);
    if (!burner) continue;
    const age = world.tick - flame.since;
    const isSpent = age >= ticksIn(burner.burnTime);
    if (burner.fuel) state.stale.add(id);
    if (isSpent) {
      if (burner.fuel) wear(context, burner.fuel, Infinity, burntDown(burner, flame));
      putOut(context, id, { reason: `it had burnt for ${burner.burnTime} s` });
      continue;
    }
    findHeated(context, burner, flame, heated);
    if (age > 0 && isPulse(world.tick)) pulse(context, burner, flame, secondsAt(Math.min(age, PULSE_TICKS)));
  }
  for (const id of state.heat.keys()) {
    if (!heated.has(id)) state.heat.delete(id);
  }
  for (const heating of heated.values()) warm(context, heating);
}

function isPulse(tick: number): boolean {
  return tick % PULSE_TICKS === 0;
}

function burntDown({ body }: Burner, { actor }: Flame): Cause {
  return { reason: 'its own fire', source: body.spec.id, actor };
}

function findHeated(context: Context, burner: Burner, flame: Flame, heated: Map<string, Heating>): void {
  const { world, layout, state } = context;
  const front = frontOf(burner, flame, world.tick);
  for (const neighbour of neighboursOf(layout, burner)) {
    const { id, flammable } = neighbour.body.spec;
    if (heated.has(id) || state.flames.has(id) || state.ruined.has(id)) continue;
    if ((!flammable && burner.damage === 0) || distance(flame.origin, neighbour.from) > front) continue;
    if (isExposed(context, burner, neighbour.from, neighbour.to, id))
      heated.set(id, { neighbour, burner, flame });
  }
}

function isExposed({ world }: Context, { body }: Burner, from: Vec3, to: Vec3, target?: string): boolean {
  return world.sight.screensBetween(from, to)?.every((id) => id === body.spec.id || id === target) ?? false;
}

/** What is flammable catches in time. An explosive that is not takes the fire's damage instead. */
function warm(context: Context, { neighbour, burner, flame }: Heating): void {
  const { world, layout, state } = context;
  const { spec } = neighbour.body;
  const ticks = (state.heat.get(spec.id) ?? 0) + 1;
  state.heat.set(spec.id, ticks);
  if (ticks < ticksIn(spec.ignitionTime)) return;
  const source = burner.body.spec.id;
  const cause = {
    reason: `the heat of ${layout.nameOf(source)}`,
    source,
    actor: flame.actor,
    from: neighbour.from,
  };
  if (spec.flammable) igniteDestructible(context, neighbour.body, cause);
  else if (isPulse(world.tick)) strike(context, spec, burner.damage * secondsAt(PULSE_TICKS), cause);
}

function pulse(context: Context, burner: Burner, flame: Flame, seconds: number): void {
  const { world } = context;
  const { body, fuel, reach, damage } = burner;
  if (fuel) wear(context, fuel, (fuel.health * seconds) / fuel.burnTime, burntDown(burner, flame));
  if (damage === 0) return;
  const front = frontOf(burner, flame, world.tick);
  for (const person of mortalsAround(world, body, reach)) {
    const { position, size } = person;
    const point = body.nearestOnAxis(position, size.height);
    const from = body.nearestTo(point, SKIN_DEPTH);
    if (body.distanceTo(point) > reach + size.radius || distance(flame.origin, from) > front) continue;
    if (!isExposed(context, burner, from, point)) continue;
    harmPerson(world, person, { amount: damage * seconds, source: body.spec.id, actor: flame.actor, from });
  }
}
