// What a run's frame says that each character is doing.
import { MathUtils, Vector3 } from 'three';
import { appendTo } from '#shared/base/append-to.ts';
import { memoize } from '#shared/base/memoize.ts';
import { seedOfText } from '#shared/geometry/random.ts';
import { secondsAt } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { MOTION, MOTION_SIZE } from '#shared/sim/motion/layout.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';
import { countBefore } from '#shared/sim/recording/journal.ts';
import { meshOfAgent } from '#shared/nav/nav-data.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { groundOf } from '../../mannequin/ground.ts';
import type { Cues, FloorAt } from './cues.ts';
import { requestOf } from './queue.ts';

/** The queue looks no further back than this many requests. */
const MOST_REQUESTS = 64;
/** Metres over and under a character within which a floor is its own. */
const FLOOR_REACH = 0.55;

export interface RunMoment {
  readonly stage: Stage;
  readonly frame: Frame;
  /** Seconds, and how far that is through the tick that ends at the frame. */
  readonly time: number;
  readonly share: number;
  /** The whole recording. It may grow in place. */
  readonly events: readonly SimEvent[];
}

const indexOf = memoize((_events: readonly SimEvent[]) => ({
  read: 0,
  byNpc: new Map<string, SimEvent[]>(),
}));

function requestsOf({ events, frame }: RunMoment, id: string): SimEvent[] {
  const index = indexOf(events);
  for (; index.read < events.length; index.read++) {
    const event = events[index.read];
    if (requestOf(event) !== undefined) appendTo(index.byNpc, event.object, event);
  }
  const own = index.byNpc.get(id) ?? [];
  const end = countBefore(own, secondsAt(frame.tick));
  return own.slice(Math.max(0, end - MOST_REQUESTS), end);
}

/** The frame must be one of a recording, which adds the motions. */
export function cuesOf(moment: RunMoment, npc: number): Cues | undefined {
  const { stage, frame, time, share } = moment;
  if (!frame.motions) return undefined;
  const { id, agent, reload, link } = frame.npcs[npc];
  const { npcs: now, npcsBefore } = frame.motions;
  const row = MOTION_SIZE * npc;
  const before = row < npcsBefore.length ? npcsBefore : now;
  const read = (at: number): number => MathUtils.lerp(before[row + at], now[row + at], share);
  const early = secondsAt(frame.tick) - time;
  return {
    time,
    position: new Vector3(read(MOTION.x), read(MOTION.y), read(MOTION.z)),
    height: meshOfAgent(stage, agent).agent.height,
    yaw: Math.atan2(read(MOTION.headingX), read(MOTION.headingZ)),
    hipsYaw: Math.atan2(read(MOTION.hipsX), read(MOTION.hipsZ)),
    gaze: new Vector3(read(MOTION.gazeX), read(MOTION.gazeY), read(MOTION.gazeZ)).normalize(),
    travelled: read(MOTION.travelled),
    // The row of one who has died is left as it was.
    velocity: frame.npcs[npc].alive
      ? new Vector3(read(MOTION.velocityX), 0, read(MOTION.velocityZ))
      : new Vector3(),
    crouch: read(MOTION.crouch),
    aim: read(MOTION.aim),
    reload,
    link: link && { ...link, progress: Math.max(0, link.progress - early / (link.seconds || 1)) },
    events: requestsOf(moment, id),
  };
}

export function seedOfNpc(id: string, runSeed: number): number {
  return seedOfText(`${runSeed}/${id}`);
}

export function floorOf({ collision }: Stage): FloorAt {
  const ground = groundOf(collision);
  return (x, y, z) => ground.heightAt(x, y, z, FLOOR_REACH);
}
