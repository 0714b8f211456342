import { lengthOf } from '../../geometry/plan.ts';
import { distance, type Vec3 } from '../../geometry/vec3.ts';
import { type Body, SKIN_DEPTH } from './body.ts';
import { destroy, healthOf, strike } from './breaking.ts';
import { type Context, report } from './context.ts';
import { igniteDestructible } from './ignition.ts';
import { harmPerson, mortalsAround, type Person, throwPerson } from './people.ts';
import type { BlastSpec, DestructibleSpec } from './specs.ts';
import type { Cause } from './state.ts';

/** A blast is heard this many times as far as it reaches. */
export const EARSHOT = 10;
/** The share of its push with which it lifts the player. */
const LIFT = 0.5;
/** The shares of a person's height at which a blast may find it, when its nearest point is shielded. */
const BODY_HEIGHTS = [0.15, 0.5, 0.9];

interface Wave extends Omit<BlastSpec, 'fuse'> {
  readonly centre: Vec3;
}

export function explode(context: Context, body: Body<DestructibleSpec>, trigger: Cause): void {
  const { world, layout } = context;
  const { spec, centre } = body;
  if (!spec.blast) return;
  const wave = { ...spec.blast, centre };
  report(context, 'exploded', spec, trigger, { position: centre, amount: wave.radius });
  destroy(context, spec, { ...trigger, from: centre, push: wave.force });
  const reason = `the blast of ${layout.nameOf(spec.id)}`;
  spreadBlast(context, wave, { reason, source: spec.id, actor: trigger.actor, from: centre });
  world.npcs.makeNoise(centre, EARSHOT * wave.radius, spec.id);
}

export function spreadBlast(context: Context, wave: Wave, cause: Cause): void {
  const { world, layout } = context;
  const { centre } = wave;
  // All is measured before anything breaks, so that a wall shields from the very blast that breaks it.
  const people = mortalsAround(world, { centre, half: [0, 0, 0] }, wave.radius).map((person) => ({
    person,
    share: shareAtPerson(context, wave, person),
  }));
  const reached = layout.placedDestructibles
    .around(centre, wave.radius)
    .filter((other) => !context.state.ruined.has(other.spec.id))
    .map((other) => ({ other, gap: other.distanceTo(centre), share: shareAtProp(context, wave, other) }))
    .sort((a, b) => a.gap - b.gap);

  for (const { other, share } of reached) {
    if (share > 0) hitProp(context, wave, other, share, cause);
  }
  for (const { person, share } of people) {
    if (share > 0) hitPerson(context, wave, person, share, cause);
  }
}

function hitProp(
  context: Context,
  wave: Wave,
  body: Body<DestructibleSpec>,
  share: number,
  cause: Cause,
): void {
  const damage = share * wave.damage;
  const goesOffAnyway = body.spec.blast !== undefined && damage >= healthOf(context, body.spec);
  if (wave.ignites && !goesOffAnyway) igniteDestructible(context, body, cause);
  strike(context, body.spec, damage, { ...cause, push: share * wave.force });
}

function hitPerson({ world }: Context, wave: Wave, person: Person, share: number, cause: Cause): void {
  const { source, actor } = cause;
  const x = person.position[0] - wave.centre[0];
  const z = person.position[2] - wave.centre[2];
  const away = lengthOf(x, z);
  const push = share * wave.force;
  if (push > 0)
    throwPerson(world, person, away > 0 ? [(push * x) / away, LIFT * push, (push * z) / away] : [0, push, 0]);
  if (wave.damage > 0)
    harmPerson(world, person, { amount: share * wave.damage, source, actor, from: wave.centre });
}

function shareAtProp(context: Context, wave: Wave, body: Body<DestructibleSpec>): number {
  const [x, y, z] = body.centre;
  const top = body.nearestTo([x, y + body.half[1], z], SKIN_DEPTH);
  const points = [body.nearestTo(wave.centre, SKIN_DEPTH), body.centre, top];
  return greatestShare(context, wave, points, SKIN_DEPTH, body.spec.id);
}

function shareAtPerson(context: Context, wave: Wave, { position: [x, y, z], size }: Person): number {
  const points = BODY_HEIGHTS.map((share): Vec3 => [x, y + share * size.height, z]);
  return greatestShare(context, wave, points, size.radius);
}

/** The most of the blast that gets to any of a target's points, each of which lies `depth` inside it. */
function greatestShare(context: Context, wave: Wave, points: Vec3[], depth: number, target?: string): number {
  let greatest = 0;
  for (const point of points) {
    const unshielded = 1 - Math.max(0, distance(wave.centre, point) - depth) / wave.radius;
    if (unshielded > greatest)
      greatest = Math.max(greatest, unshielded - shielding(context, wave, point, target));
  }
  return greatest;
}

/** The share of the blast that is lost on the way. A destructible takes its health out of it. */
function shielding(context: Context, wave: Wave, point: Vec3, target: string | undefined): number {
  const screens = context.world.sight.screensBetween(wave.centre, point);
  if (!screens) return 1;
  let absorbed = 0;
  for (const id of screens) {
    if (id === target) continue;
    const screen = context.layout.destructibles.get(id);
    if (!screen) return 1;
    absorbed += healthOf(context, screen.spec);
  }
  return absorbed > 0 ? absorbed / wave.damage : 0;
}
