// What the HUD tells of the others, worked out from the frame and the latest events, so that it rewinds with them.
import { MathUtils } from 'three';
import { wrapDegrees } from '#shared/geometry/angles.ts';
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { PLAYER } from '#shared/sim/inputs.ts';
import type { NpcView } from '#shared/sim/npcs/contract.ts';
import type { Frame } from '#shared/sim/recording/frame.ts';

/** Metres from the player within which an NPC's attention is on them. */
const NEAR_MISS = 4;

export interface Watcher {
  readonly npc: NpcView;
  readonly position: Vec3;
  /** The player is in its view cone. Otherwise it has heard them, or been told. */
  readonly isInView: boolean;
}

/** Degrees to the right of `yaw` at which `to` lies from `from`. */
export function bearingOf(to: Vec3, from: Vec3, yaw: number): number {
  return wrapDegrees(yaw - MathUtils.radToDeg(Math.atan2(to[0] - from[0], to[2] - from[2])));
}

function isInCone({ npcs, poses, sightLines }: Frame, index: number, point: Vec3): boolean {
  const { sightAngle, sightRange } = npcs[index];
  const feet = pointAt(poses.positions, index);
  const yaw = MathUtils.radToDeg(Math.atan2(poses.headings[2 * index], poses.headings[2 * index + 1]));
  const across = 0.5 - bearingOf(point, feet, yaw) / sightAngle;
  if (!(across >= 0 && across <= 1)) return false;
  const reaches = sightLines.get(index);
  return distance(feet, point) <= (reaches?.[Math.round(across * (reaches.length - 1))] ?? sightRange);
}

/** Those whose attention is on the player, or who are beginning to stir with the player in view. Most alert first. */
export function watchersIn(frame: Frame): Watcher[] {
  const { body } = frame;
  if (!body || body.health <= 0) return [];
  const watchers = frame.npcs.flatMap((npc, index) => {
    if (!npc.alive || npc.alert === 0) return [];
    const isOnPlayer = npc.lookAt !== undefined && distance(npc.lookAt, body.position) < NEAR_MISS;
    const isInView = isInCone(frame, index, body.position);
    const isNoticing = isOnPlayer || (npc.alert < 1 && isInView);
    return isNoticing ? [{ npc, position: pointAt(frame.poses.positions, index), isInView }] : [];
  });
  return watchers.sort((a, b) => b.npc.alert - a.npc.alert || Number(b.isInView) - Number(a.isInView));
}

export const isWound = ({ type, object }: SimEvent): boolean => type === 'hit' && object === PLAYER;

/** What the player's doing came to, if this event is of that. */
export function strikeOf({ type, object, source }: SimEvent): 'hit' | 'kill' | undefined {
  if (object === PLAYER || source !== PLAYER) return undefined;
  if (type === 'hit' || type === 'damaged') return 'hit';
  return type === 'died' || type === 'destroyed' ? 'kill' : undefined;
}
