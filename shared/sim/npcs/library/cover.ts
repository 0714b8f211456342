import { distance } from '../../../geometry/vec3.ts';
import { facePoint, progressOf, stepTo } from '../body.ts';
import { action, condition, type Entry } from '../brains/entry.ts';
import { type Args, flag, metres, seconds } from '../brains/parameters.ts';
import { NOBODY } from '../mind.ts';
import { hasCome, isAlive, type Npc, positionOf, tickAfter, wasWithin } from '../npc.ts';
import { isReloading, mateOnTheMove } from '../shooting.ts';

const WISH = {
  distance: metres('Distance', 'How far from it the cover may be.', 12),
  ahead: flag('Ahead', 'Only cover that is nearer to where it is sent, or else to the threat.', false),
};
/** Seconds before it looks again for cover that it did not find, or did not get to. */
const RETRY = 1.5;
/** Seconds after it chose or reached cover before it looks for other cover, or one who is surrounded would only run. */
const SETTLING = 3;
/** It closes in until it is within this share of its range, or while it has not seen its target for so many seconds. */
const CLOSE_ENOUGH = 0.4;
const UNSEEN_FOR = 5;
/** One in this many of a squad moves at a time. */
const MOVERS = 3;

function giveUp(npc: Npc, ahead: boolean): void {
  npc.mind[ahead ? 'noCoverAheadUntil' : 'noCoverUntil'] = tickAfter(npc, RETRY);
}

function findCover(npc: Npc, { distance: within, ahead }: Args<typeof WISH>): number {
  const { mind, world, troupe } = npc;
  if (!mind.lastKnown || world.tick < (ahead ? mind.noCoverAheadUntil : mind.noCoverUntil)) return -1;
  const cover = troupe.cover.choose(npc, { threat: mind.lastKnown, within, ahead });
  if (cover < 0) giveUp(npc, ahead);
  return cover;
}

function isInCover(npc: Npc): boolean {
  return npc.mind.sheltered && npc.troupe.cover.holdsGood(npc);
}

function duck({ mind, troupe }: Npc): void {
  mind.crouching = troupe.cover.points[mind.cover].height === 'low';
}

function mayAdvance(npc: Npc): boolean {
  const { mind, weapon } = npc;
  if (!weapon || mind.target === NOBODY || !mind.lastKnown || isReloading(npc)) return false;
  const isFar = distance(mind.lastKnown, positionOf(npc)) > CLOSE_ENOUGH * weapon.range;
  if (!isFar && wasWithin(npc, mind.seenAt, UNSEEN_FOR)) return false;
  let fighting = 0;
  let moving = 0;
  let ready = 0;
  for (const mate of npc.squad) {
    if (mate === npc || !isAlive(mate) || !mate.weapon || mate.mind.target === NOBODY) continue;
    fighting++;
    if (mate.mind.dashing) moving++;
    else if (!isReloading(mate)) ready++;
  }
  return fighting === 0 || (ready > 0 && moving < Math.max(1, Math.floor((fighting + 1) / MOVERS)));
}

export const COVER_ENTRIES: readonly Entry[] = [
  condition({
    id: 'in-cover',
    label: 'Is in cover',
    help: 'It is at its cover, which still stands and still faces the threat.',
    parameters: {},
    test: isInCover,
    explain(holds, _args, { mind }) {
      if (holds) return 'is in cover';
      return mind.sheltered ? 'is no longer protected by its cover' : 'is in the open';
    },
  }),
  condition({
    id: 'cover-near',
    label: 'Cover is near',
    help: 'There is free cover that it can reach, which would hide it from the threat.',
    parameters: WISH,
    test: (npc, args) => findCover(npc, args) >= 0,
    explain: (holds, { ahead }) => `has ${holds ? '' : 'no '}cover ${ahead ? 'ahead' : 'nearby'}`,
  }),
  condition({
    id: 'may-advance',
    label: 'May advance',
    help: 'Its target is far or long unseen, and its squad, if it has one, can cover it and has few others moving.',
    parameters: {},
    test: mayAdvance,
    explain: (holds) => (holds ? 'is free to close in' : 'should stay put'),
  }),
  condition({
    id: 'mate-moving',
    label: 'A mate is moving',
    help: 'Another member of its squad is running for cover.',
    parameters: {},
    test: (npc) => mateOnTheMove(npc) !== undefined,
    explain: (holds) => `has ${holds ? 'a' : 'no'} squad mate on the move`,
  }),
  action({
    id: 'take-cover',
    label: 'Take cover',
    help: 'Reserves the best cover from the threat and runs there. Fails if there is none.',
    parameters: WISH,
    run(npc, args, _memory, isStarting) {
      const { mind, troupe } = npc;
      if (isStarting && !args.ahead && isInCover(npc)) {
        duck(npc);
        return 'succeeded';
      }
      if (isStarting || !troupe.cover.holdsGood(npc)) {
        const cover = findCover(npc, args);
        if (cover < 0) return 'failed';
        troupe.cover.reserve(npc, cover);
        mind.noCoverUntil = tickAfter(npc, SETTLING);
      }
      const status = progressOf(stepTo(npc, troupe.cover.points[mind.cover].position, 'run'));
      mind.dashing = status === 'running';
      mind.sheltered = status === 'succeeded';
      if (mind.sheltered) {
        duck(npc);
        mind.noCoverUntil = tickAfter(npc, SETTLING);
      }
      if (status === 'failed') {
        troupe.cover.release(npc);
        giveUp(npc, args.ahead);
      }
      return status;
    },
  }),
  action({
    id: 'peek',
    label: 'Peek',
    help: 'Hides and looks out by turns. It hides to reload and when hit, and looks out while a mate moves. Fails out of cover.',
    parameters: {
      hide: seconds('Hide', 'The usual time that it hides.', 2),
      out: seconds('Look out', 'The usual time that it looks out.', 2.5),
    },
    // `memory.point` is where it looks out from, and is absent while it hides.
    run(npc, args, memory, isStarting) {
      const { mind, troupe, world } = npc;
      if (!isInCover(npc)) return 'failed';
      const { position, peek } = troupe.cover.points[mind.cover];
      const mustHide = !npc.weapon || isReloading(npc) || wasWithin(npc, mind.hurtAt, 0.5);
      const isNeeded = !mustHide && mateOnTheMove(npc) !== undefined;
      const isDue = hasCome(npc, memory.until);
      const wasOut = memory.point !== undefined;
      if (isStarting || (wasOut ? mustHide || (isDue && !isNeeded) : !mustHide && (isDue || isNeeded))) {
        const goesOut = !wasOut && !isStarting && peek.length > 0;
        memory.point = goesOut ? troupe.cover.lookout(npc) : undefined;
        memory.until = tickAfter(npc, (goesOut ? args.out : args.hide) * (0.5 + world.random()));
      }
      stepTo(npc, memory.point ?? position, 'run');
      if (!memory.point) duck(npc);
      if (mind.lastKnown) facePoint(npc, mind.lastKnown);
      return 'running';
    },
  }),
];
