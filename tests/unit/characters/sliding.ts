// Measures foot sliding on the bones as they are drawn, in a simulated patrol.
import type { Vector3 } from 'three';
import { secondsAt, TICK, ticksIn } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { frameOf } from '#shared/sim/recording/frame.ts';
import { Recording } from '#shared/sim/recording/recording.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Animator } from '../../../renderer/characters/motion/animator.ts';
import type { Cues } from '../../../renderer/characters/motion/cues.ts';
import { cuesOf, floorOf } from '../../../renderer/characters/motion/run-cues.ts';
import { placeOf } from '../../../renderer/characters/rig/body.ts';
import type { Character } from '../../../renderer/characters/rig/character.ts';
import { slab, stageOf } from '../sim/stages.ts';

/** Corners of 90° both ways and a hairpin, with two stops, one of them before the hairpin. */
export function patrolStage(speed: number) {
  const stop = [{ do: 'wait', seconds: 1 }];
  const corners = [
    [0, 0],
    [0, 9],
    [7, 9, stop],
    [7, 14],
    [14, 14],
    [14, -2, stop],
    [11, 4],
  ] as const;
  const waypoints = corners.map(([x, z, commands], index) => ({
    kind: 'waypoint',
    id: `w${index}`,
    position: [x, 0, z],
    commands,
  }));
  return stageOf([
    slab(24, 26, [7, 0, 6]),
    waypoints,
    { kind: 'group', id: 'round', waypoints: waypoints.map(({ id }) => id) },
    { kind: 'npc', position: [0, 0, -3], rotation: 120, patrol: 'round', speed },
  ]);
}

/** What the editor would hand the first NPC's animator, at so many frames a tick. */
export function recordCues(stage: Stage, seconds: number, framesATick = 3): Cues[] {
  const recording = new Recording(stage, 1);
  const events: SimEvent[] = [];
  return Array.from({ length: ticksIn(seconds) }).flatMap(() => {
    events.push(...recording.step());
    const frame = { ...frameOf(recording.simulation, { allCones: false }), motions: recording.motions.frame };
    return Array.from({ length: framesATick }, (_, part) => {
      const share = (part + 1) / framesATick;
      return cuesOf({ stage, frame, share, events, time: secondsAt(frame.tick) - (1 - share) * TICK }, 0)!;
    });
  });
}

export interface Sliding {
  /** What planted feet slid, over what the body travelled while they were planted. */
  readonly share: number;
  /** The same over the whole distance, for one foot. It is never the larger. */
  readonly shareOfPatrol: number;
  /** The share of the distance that a foot was planted for. */
  readonly planted: number;
}

/**
 * A foot is planted between two frames if the lower of its heel and ball is within `tolerance` metres of the floor
 * in both. That asks neither how fast it moves nor what the animator believes. The floor must be at 0.
 */
export function slidingOf(
  character: Character,
  seed: number,
  stage: Stage,
  patrol: readonly Cues[],
  tolerance = 0.02,
): Sliding {
  const animator = new Animator(character, seed);
  const soles = patrol.map((cues) => {
    animator.update(cues, floorOf(stage));
    return character.body.legs.map(({ sole }) => sole.map((point) => placeOf(animator.pose, point)));
  });
  const level = (from: Vector3, to: Vector3) => Math.hypot(to.x - from.x, to.z - from.z);
  let [slid, whilePlanted, travelled] = [0, 0, 0];
  for (let frame = 1; frame < patrol.length; frame++) {
    const moved = level(patrol[frame - 1].position, patrol[frame].position);
    soles[frame].forEach((after, leg) => {
      const before = soles[frame - 1][leg];
      const lower = after[0].y < after[1].y ? 0 : 1;
      travelled += moved;
      if (Math.max(before[lower].y, after[lower].y) > tolerance) return;
      slid += level(before[lower], after[lower]);
      whilePlanted += moved;
    });
  }
  return { share: slid / whilePlanted, shareOfPatrol: slid / travelled, planted: whilePlanted / travelled };
}
