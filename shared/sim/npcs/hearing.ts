import type { Vec3 } from '../../geometry/vec3.ts';
import { ALARMED, takeClue } from './awareness.ts';
import { NOBODY } from './mind.ts';
import { isAlive, type Npc, type Troupe } from './npc.ts';

/** What one noise adds to an alert. The first makes it suspicious, and the second alerted. */
const STARTLE = 0.4;

export interface Noise {
  readonly position: Vec3;
  readonly radius: number;
  /** What those who hear it say, such as "heard a shot". */
  readonly heard: string;
  /** It does not hear itself, and its allies attend to what it is attending to. */
  readonly maker?: Npc;
}

export function makeNoise({ npcs, world, roster }: Troupe, { position, radius, heard, maker }: Noise): void {
  const { positions } = world.crowd;
  for (const npc of npcs) {
    if (npc.mind.target !== NOBODY || npc === maker || !isAlive(npc)) continue;
    const x = positions[3 * npc.index] - position[0];
    const y = positions[3 * npc.index + 1] - position[1];
    const z = positions[3 * npc.index + 2] - position[2];
    const reach = radius * npc.character.senses.hearing;
    if (x * x + y * y + z * z >= reach * reach) continue;
    const isAlly = maker && roster.stance(npc.side, maker.side) === 'allied';
    const place = (isAlly && maker.mind.lastKnown) || position;
    takeClue(npc, place, Math.min(ALARMED, npc.mind.alert + STARTLE), heard);
  }
}
