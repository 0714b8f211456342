import { FATAL, PLAYER, type SimInput } from './inputs.ts';
import type { World } from './world.ts';

type Of<Name> = Extract<SimInput, { do: Name }>;

/** Whether its target was there to take it. */
export function applyInput(world: World, input: SimInput): boolean {
  const { npcs, props } = world;
  switch (input.do) {
    case 'player':
      world.body.leave();
      world.player = input.position && { position: input.position, faction: input.faction };
      return true;
    case 'enter':
    case 'controls':
    case 'act':
    case 'equip':
      return world.body.apply(input);
    case 'damage':
      return damage(world, input);
    case 'ignite':
      return props.ignite(input.target);
    case 'open':
    case 'close':
      return props.setGate(input.target, input.do === 'open');
    case 'use':
      return props.use(input.target);
    case 'spawn':
      return npcs.spawn(input.target);
    case 'alert':
      return npcs.alert(input.target, input.position);
    case 'order':
      return npcs.order(input.target, { order: input.order, position: input.position, group: input.group });
    case 'noise':
      npcs.makeNoise(input.position, input.radius);
      return true;
    case 'evaluate':
      world.scripts.evaluate(input.code, input.quiet);
      return true;
    case 'tune':
      npcs.tune(input.changes);
      return true;
  }
}

function damage(
  { npcs, props, body }: World,
  { target, amount = FATAL, from, position }: Of<'damage'>,
): boolean {
  if (target === PLAYER && body.harm({ amount, from, position })) return true;
  const npc = npcs.indexOf(target);
  if (npc < 0) return props.damage(target, amount, undefined, from);
  npcs.harm(npc, { amount, actor: PLAYER, from, position });
  return true;
}
