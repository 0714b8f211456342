// Measures foot sliding on the bones as they are drawn, in a simulated patrol.
import { Matrix4, Vector3 } from 'three';
import type { RigPart } from '#shared/formats/gltf/rig.ts';
import { secondsAt, TICK, ticksIn } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import { frameOf } from '#shared/sim/recording/frame.ts';
import { Recording } from '#shared/sim/recording/recording.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import { Animator } from '../../../renderer/characters/motion/animator.ts';
import type { Cues } from '../../../renderer/characters/motion/cues.ts';
import { cuesOf, floorOf } from '../../../renderer/characters/motion/run-cues.ts';
import { lowestOf, placeOf, skinMatrix } from '../../../renderer/characters/rig/body.ts';
import { Character } from '../../../renderer/characters/rig/character.ts';
import { Pose } from '../../../renderer/characters/rig/pose.ts';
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
  /** The share of the distance that a foot was planted for. */
  readonly planted: number;
}

/** For each foot, points of it in a pose. */
export type FootPoints = (pose: Pose) => Vector3[][];

/** The heel, the ball and the toe tip, as the bones carry them. */
const bonePoints =
  ({ body }: Character): FootPoints =>
  (pose) =>
    body.legs.map(({ sole }) => sole.map((point) => placeOf(pose, point)));

/** The vertices of the soles, skinned as the shader skins them. They owe nothing to the bones that were found. */
export function skinPoints({ body: { rig, skeleton, fit } }: Character): FootPoints {
  const skinned = (pose: Pose) => {
    const matrices = rig.joints.map((joint) => skinMatrix(new Matrix4(), pose, joint));
    return ({ part, vertex }: { part: RigPart; vertex: number }) =>
      [0, 1, 2, 3].reduce((sum, slot) => {
        const moved = new Vector3()
          .fromArray(part.positions, 3 * vertex)
          .applyMatrix4(matrices[part.joints[4 * vertex + slot]]);
        return sum.addScaledVector(moved, part.weights[4 * vertex + slot]);
      }, new Vector3());
  };
  const atRest = skinned(new Pose(skeleton).compose(fit));
  const low = rig.parts
    .flatMap((part) => Array.from({ length: part.positions.length / 3 }, (_, vertex) => ({ part, vertex })))
    .filter((corner) => !corner.part.isRigid && atRest(corner).y < 0.02);
  const feet = [1, -1].map((side) => low.filter((corner) => side * atRest(corner).x > 0));
  return (pose) => feet.map((corners) => corners.map(skinned(pose)));
}

/** For each frame, where the points are. */
export function traceFeet(
  character: Character,
  seed: number,
  stage: Stage,
  patrol: readonly Cues[],
  pointsOf = bonePoints(character),
) {
  const animator = new Animator(character, seed);
  return patrol.map((cues) => {
    animator.update(cues, floorOf(stage));
    return { body: cues.position, feet: pointsOf(animator.pose) };
  });
}

/**
 * A foot is planted between two frames if its lowest point is within `tolerance` metres of the floor in both. That
 * asks neither how fast it moves nor what the animator believes. The floor must be at 0.
 */
export function slidingOf(trace: ReturnType<typeof traceFeet>, tolerance = 0.02): Sliding {
  const level = (from: Vector3, to: Vector3) => Math.hypot(to.x - from.x, to.z - from.z);
  let [slid, whilePlanted, travelled] = [0, 0, 0];
  for (let frame = 1; frame < trace.length; frame++) {
    const moved = level(trace[frame - 1].body, trace[frame].body);
    trace[frame].feet.forEach((after, foot) => {
      const before = trace[frame - 1].feet[foot];
      const lowest = lowestOf(after);
      travelled += moved;
      if (Math.max(before[lowest].y, after[lowest].y) > tolerance) return;
      slid += level(before[lowest], after[lowest]);
      whilePlanted += moved;
    });
  }
  return { share: slid / whilePlanted, planted: whilePlanted / travelled };
}

/** The control: each gait is said to go twice as fast as it does, and nothing holds the feet. */
export function mismatched(character: Character): Character {
  const speeds = Object.entries(character.measuredSettings().clips ?? {});
  const clips = Object.fromEntries(
    speeds.map(([name, clip]) => [name, { groundSpeed: 2 * clip.groundSpeed! }]),
  );
  return new Character(character.body.rig, { clips, placeFeet: false });
}
