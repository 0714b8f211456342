import { distance, pointAt, raised, type Vec3 } from '../../geometry/vec3.ts';
import type { World } from '../world.ts';

interface Intruder {
  readonly name: string;
  readonly position: Vec3;
}

/** The player or a living NPC who is within a radius of one of the places, with no wall between. */
export function intruderNear(
  { player, crowd, npcs, sight }: World,
  places: readonly { readonly position: Vec3 }[],
  radius: number,
): Intruder | undefined {
  const [first] = places;
  const reach = radius + Math.max(...places.map(({ position }) => distance(position, first.position)));
  const isNear = (feet: Vec3): boolean => {
    if (distance(feet, first.position) >= reach) return false;
    const chest = raised(feet, 1);
    return places.some(({ position }) => distance(position, feet) < radius && sight.isClear(position, chest));
  };
  if (player && isNear(player.position)) return { name: 'the player', position: player.position };
  for (let npc = 0; npc < crowd.count; npc++) {
    const position = pointAt(crowd.positions, npc);
    if (crowd.isRetired(npc) || !isNear(position)) continue;
    const { id, name } = npcs.view(npc);
    return { name: name || id, position };
  }
  return undefined;
}
