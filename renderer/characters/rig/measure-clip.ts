// How a clip covers the ground: where its root goes, when each foot is down, and so how fast it walks.
import { Vector3 } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import { clamp } from '#shared/base/values.ts';
import type { RigClip } from '#shared/formats/gltf/rig.ts';
import { type Body, placeOf } from './body.ts';
import { Pose } from './pose.ts';
import { sampleClip } from './sampling.ts';
import { NO_BONE } from './skeleton.ts';

const STEPS = 96;
/** Metres from start to end beyond which a clip has root motion. */
const LEAST_TRAVEL = 0.25;
/** Metres over its lowest within which a sole is on the floor. */
const CONTACT = 0.025;
/** The share of a cycle over which a foot is lifted, or put down. */
const LIFTING = 0.05;

export interface ClipMeasure {
  /** Metres a second. */
  readonly groundSpeed: number;
  readonly source: 'root' | 'feet';
  /** How far the hips are from where they began, at even steps. Undefined for a clip that stays in place. */
  readonly rootPath?: readonly Vector3[];
  /** How many pairs of steps it holds. */
  readonly cycles: number;
  /** The share of the clip at which the left foot is in the middle of a stance. */
  readonly firstStance: number;
  /** For each leg at even steps: from 0 while it is planted to 1 while it swings. */
  readonly swings: readonly (readonly number[])[];
}

/** A table's value at a share of its length. */
export function valueAt<Value>(
  table: readonly Value[],
  share: number,
  mix: (a: Value, b: Value, share: number) => Value,
): Value {
  const place = clamp(share, 0, 1) * (table.length - 1);
  const before = Math.floor(place);
  return mix(table[before], table[Math.min(before + 1, table.length - 1)], place - before);
}

/** For each step, the metres that a planted foot goes back. Undefined where it is lifted or goes forward. */
function pushesOf(soles: readonly Vector3[][], travel: Vector3): (number | undefined)[] {
  const floor = Math.max(0, Math.min(...soles.flatMap(([heel, ball]) => [heel.y, ball.y])));
  return soles.slice(1).map((after, step) => {
    const before = soles[step];
    // Toe tips brush the floor in many a swing, so only the heel and the ball count.
    const lower = before[0].y < before[1].y ? 0 : 1;
    const push = before[lower].z - after[lower].z + travel.z / STEPS;
    return Math.max(before[lower].y, after[lower].y) < floor + CONTACT && push >= 0 ? push : undefined;
  });
}

/** Where each stance starts and how many steps it lasts, longest first. Brief touches are left out. */
function stancesOf(isDown: readonly boolean[]): { start: number; length: number }[] {
  // A foot that bounces for a moment is still in the same stance.
  const isNearlyDown = (step: number): boolean => [0, 1, 2].some((ahead) => isDown[(step + ahead) % STEPS]);
  const stances = [...isDown.keys()]
    .filter((step) => isNearlyDown(step) && !isNearlyDown(step + STEPS - 1))
    .map((start) => ({ start, length: isDown.findIndex((_, later) => !isNearlyDown(start + later)) }))
    .toSorted((a, b) => b.length - a.length);
  return stances.filter(({ length }) => length > 0.6 * stances[0].length);
}

function swingsOf(isDown: readonly boolean[], cycles: number): number[] {
  const down = [...isDown.keys()].filter((step) => isDown[step]);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const gaps = down
      .map((other) => Math.abs(step - other - 0.5))
      .map((gap) => Math.min(gap, STEPS - gap) - 0.5);
    return down.length > 0 ? Math.min(1, (Math.min(...gaps) * cycles) / (LIFTING * STEPS)) : 0;
  });
}

function measure(body: Body, clip: RigClip): ClipMeasure {
  const pose = new Pose(body.skeleton);
  const root =
    body.bones.hips === NO_BONE
      ? (clip.tracks.find(({ path }) => path === 'translation')?.node ?? 0)
      : body.bones.hips;
  const samples = Array.from({ length: STEPS + 1 }, (_, step) => {
    sampleClip(pose.local, body.skeleton, clip, step / STEPS);
    pose.compose(body.fit);
    return {
      root: pose.positionOf(root),
      soles: body.legs.map(({ sole }) => sole.map((point) => placeOf(pose, point))),
    };
  });
  const path = samples.map((sample) => sample.root.clone().sub(samples[0].root));
  const travels = path[STEPS].length() > LEAST_TRAVEL;
  const travel = travels ? path[STEPS] : new Vector3();

  const pushes = body.legs.map((_, leg) =>
    pushesOf(
      samples.map(({ soles }) => soles[leg]),
      travel,
    ),
  );
  const downs = pushes.map((ofLeg) => ofLeg.map((push) => push !== undefined));
  const stances = downs.length > 0 ? stancesOf(downs[0]) : [];
  const cycles = Math.max(1, stances.length);
  const planted = pushes.flat().filter((push) => push !== undefined);
  const byFeet = (STEPS * planted.reduce((sum, push) => sum + push, 0)) / Math.max(1, planted.length);
  const metres = travels ? Math.hypot(travel.x, travel.z) : byFeet;
  return {
    groundSpeed: clip.duration > 0 ? metres / clip.duration : 0,
    source: travels ? 'root' : 'feet',
    rootPath: travels ? path : undefined,
    cycles,
    firstStance: stances.length > 0 ? (stances[0].start + 1 + stances[0].length / 2) / STEPS : 0,
    swings: downs.map((isDown) => swingsOf(isDown, cycles)),
  };
}

const measuresOf = memoize((body: Body) => memoize((clip: RigClip) => measure(body, clip)));

export function measureClip(body: Body, clip: RigClip): ClipMeasure {
  return measuresOf(body)(clip);
}
