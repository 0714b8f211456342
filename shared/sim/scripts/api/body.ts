// What a brain's action asks of its NPC. As in the library, whatever a thought does not ask for again is stopped.
import { distance } from '../../../geometry/vec3.ts';
import { ticksIn } from '../../clock.ts';
import { facePoint, progressOf, walkTo } from '../../npcs/body.ts';
import type { NodeMemory, Status } from '../../npcs/mind.ts';
import { hasCome, isAlive, type Npc, positionOf } from '../../npcs/npc.ts';
import { COST } from '../limits.ts';
import { api, type ApiFunction, type Context } from './declare.ts';
import { MEASURE, oneOf, optional, PLACE } from './parameters.ts';

export const STATUS_WORDS: Readonly<Record<Status, string>> = {
  running: 'running',
  succeeded: 'success',
  failed: 'failure',
};

/** The share of its distance that a goal must move before the way to it is planned again. */
const REPLAN = 0.2;

function withBody({ thinker, memory }: Context, act: (npc: Npc, memory: NodeMemory) => Status): string {
  if (!thinker || !memory)
    throw new Error("only a brain's script action has a body. Elsewhere, use npc.order");
  return STATUS_WORDS[isAlive(thinker) ? act(thinker, memory) : 'failed'];
}

export const BODY_FUNCTIONS: readonly ApiFunction[] = [
  api({
    name: 'body.move_to',
    parameters: { place: PLACE, pace: optional(oneOf(['walk', 'run'])), within: optional(MEASURE) },
    returns: '"running", "success" or "failure"',
    help: 'Walks, or with "run" runs, to within 0.5 m of a place. It fails if there is no way.',
    effect: 'note',
    cost: COST.query,
    run: (context, { place, pace = 'walk', within = 0.5 }) =>
      withBody(context, (npc, memory) => {
        const slack = REPLAN * distance(positionOf(npc), place);
        if (!memory.point || distance(place, memory.point) > slack) memory.point = place;
        return progressOf(walkTo(npc, memory.point, pace, { within }));
      }),
  }),
  api({
    name: 'body.face',
    parameters: { place: PLACE },
    returns: '"running" or "success"',
    help: 'Turns toward a place.',
    effect: 'note',
    run: (context, { place }) =>
      withBody(context, (npc) => (facePoint(npc, place) ? 'succeeded' : 'running')),
  }),
  api({
    name: 'body.crouch',
    parameters: {},
    returns: '"running"',
    help: 'Crouches.',
    effect: 'note',
    run: (context) =>
      withBody(context, ({ mind }) => {
        mind.crouching = true;
        return 'running';
      }),
  }),
  api({
    name: 'body.wait',
    parameters: { seconds: MEASURE },
    returns: '"running" or "success"',
    help: 'Succeeds once that long has passed since the action started, and has the NPC think just then.',
    effect: 'note',
    run: (context, { seconds }) =>
      withBody(context, (npc, { count }) =>
        hasCome(npc, count + ticksIn(seconds)) ? 'succeeded' : 'running',
      ),
  }),
];
