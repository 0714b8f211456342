import { memoize } from '../../base/memoize.ts';
import type { Vec3 } from '../../geometry/vec3.ts';
import { ALARMED, SUSPICIOUS, takeClue } from './awareness.ts';
import type { Sound } from './contract.ts';
import { NOBODY, THE_PLAYER } from './mind.ts';
import { npcsNear } from './nearby.ts';
import { isEnemy, type Npc, type Troupe } from './npc.ts';
import type { NpcScenario } from './specs.ts';

/** What one noise adds to an alert. The first makes it suspicious, and the second alerted. */
const STARTLE = 0.4;
const FOOTFALL_STARTLE = SUSPICIOUS;

export interface Noise extends Sound {
  readonly position: Vec3;
  readonly radius: number;
  /** It does not hear itself, and its allies attend to what it is attending to. */
  readonly maker?: Npc;
}

const keenestHearingIn = memoize(({ npcs, spawners }: NpcScenario): number =>
  [...npcs, ...spawners.map((spawner) => spawner.character)].reduce(
    (keenest, { senses }) => Math.max(keenest, senses.hearing),
    0,
  ),
);

export function makeNoise(troupe: Troupe, { position, radius, heard, isFootfall, maker }: Noise): void {
  const { world, roster } = troupe;
  const { positions } = world.crowd;
  world.flocks.hear(position, radius, heard);
  const listeners = npcsNear(troupe, position, radius * keenestHearingIn(roster.scenario))
    .filter((npc) => npc.mind.target === NOBODY && npc !== maker && (!isFootfall || isEnemy(npc, THE_PLAYER)))
    .sort((first, second) => first.index - second.index);
  for (const npc of listeners) {
    const x = positions[3 * npc.index] - position[0];
    const y = positions[3 * npc.index + 1] - position[1];
    const z = positions[3 * npc.index + 2] - position[2];
    const reach = radius * npc.character.senses.hearing;
    if (x * x + y * y + z * z >= reach * reach) continue;
    const isAlly = maker && roster.stance(npc.side, maker.side) === 'allied';
    const place = (isAlly && maker.mind.lastKnown) || position;
    takeClue(
      npc,
      place,
      Math.min(ALARMED, npc.mind.alert + (isFootfall ? FOOTFALL_STARTLE : STARTLE)),
      heard,
    );
  }
}
