import { distance, lerp } from '../../../geometry/vec3.ts';
import { PLAYER } from '../../inputs.ts';
import { THE_PLAYER } from '../../npcs/mind.ts';
import { npcsNear } from '../../npcs/nearby.ts';
import { isAlive, isEnemy, positionOf } from '../../npcs/npc.ts';
import { distanceInView, visiblePartOf } from '../../npcs/vision.ts';
import { COST } from '../limits.ts';
import { api, type ApiFunction, type Parameter } from './declare.ts';
import { FACTION, MEASURE, NPC, PLACE } from './parameters.ts';

/** An NPC's index, or `THE_PLAYER`. */
const SOMEONE: Parameter<number> = {
  read: (value, context) => (value === PLAYER ? THE_PLAYER : NPC.read(value, context).index),
};

export const SENSE_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'sense.can_see',
    parameters: { id: NPC, other: SOMEONE },
    returns: 'true or false',
    help: 'Whether an NPC or "player" is in its cone of view, with nothing in between. It need not have noticed yet.',
    cost: COST.query,
    run({ world }, { id: npc, other }) {
      if (!isAlive(npc) || (other === THE_PLAYER && !world.player)) return false;
      return distanceInView(npc, other) < Infinity && visiblePartOf(npc, other) !== undefined;
    },
  }),
  api({
    name: 'sense.is_enemy',
    parameters: { id: NPC, other: SOMEONE },
    returns: 'true or false',
    help: 'Whether an NPC or "player" is alive, there, and hostile to it.',
    run: (_, { id, other }) => isEnemy(id, other),
  }),
  api({
    name: 'sense.raycast',
    parameters: { from: PLACE, to: PLACE },
    returns: '{ position, object }, or nil if it is clear',
    help: 'What a look or a shot meets first: the level, or a destructible or gate. An id stands for its feet or base.',
    cost: COST.query,
    run({ world }, { from, to }) {
      const hit = world.sight.cast(from, to);
      return hit && { position: lerp(from, to, hit.share), object: hit.object };
    },
  }),
  api({
    name: 'sense.near',
    parameters: { place: PLACE, radius: MEASURE, faction: FACTION },
    returns: 'a list of ids',
    help: 'The living NPCs within a radius, nearest first.',
    cost: COST.query,
    run({ troupe, spend }, { place, radius, faction: isMember }) {
      const around = npcsNear(troupe, place, radius);
      spend(COST.node * around.length);
      return around
        .filter(isMember)
        .map((npc) => ({ npc, away: distance(positionOf(npc), place) }))
        .filter(({ away }) => away <= radius)
        .sort((a, b) => a.away - b.away || a.npc.index - b.npc.index)
        .map(({ npc }) => npc.mind.id);
    },
  }),
];
