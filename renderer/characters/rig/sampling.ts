// Clips are resampled once, when first played, so that a pose is two rows of a table.
import { memoize } from '#shared/base/memoize.ts';
import { clamp } from '#shared/base/values.ts';
import type { RigClip, RigTrack } from '#shared/formats/gltf/rig.ts';
import { Quaternion } from 'three';
import { mixNodes, NODE_FLOATS, OFFSETS, type Skeleton } from './skeleton.ts';

const FRAMES_A_SECOND = 60;
/** A clip that would take more is resampled more coarsely. */
const MOST_FLOATS = 2_000_000;

/** `key` is the last that is not after `time`, or the first. */
function valueOf({ times, values, path, interpolation }: RigTrack, key: number, time: number): number[] {
  const width = path === 'rotation' ? 4 : 3;
  const row = (index: number): number[] =>
    Array.from({ length: width }, (_, part) => values[index * width + part]);
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const share = span > 0 && interpolation !== 'STEP' ? clamp((time - times[key]) / span, 0, 1) : 0;
  let value: number[];
  if (interpolation === 'CUBICSPLINE') {
    const [from, leaving, arriving, to] = [3 * key + 1, 3 * key + 2, 3 * next, 3 * next + 1].map(row);
    const eased = share * share * (3 - 2 * share);
    const bend = span * share * (1 - share);
    value = from.map((start, part) => {
      return (
        start + eased * (to[part] - start) + bend * ((1 - share) * leaving[part] - share * arriving[part])
      );
    });
  } else {
    const [from, to] = [row(key), row(next)];
    value = from.map((start, part) => start + share * (to[part] - start));
    if (path === 'rotation') Quaternion.slerpFlat(value, 0, from, 0, to, 0, share);
  }
  return path === 'rotation' ? new Quaternion().fromArray(value).normalize().toArray() : value;
}

function resample({ start, duration, tracks }: RigClip, { rest }: Skeleton): Float32Array[] {
  const steps = Math.max(
    1,
    Math.min(Math.round(duration * FRAMES_A_SECOND), Math.floor(MOST_FLOATS / rest.length)),
  );
  const frames = Array.from({ length: steps + 1 }, () => rest.slice());
  for (const track of tracks) {
    let key = 0;
    frames.forEach((frame, step) => {
      const time = start + (duration * step) / steps;
      while (key + 1 < track.times.length && track.times[key + 1] <= time) key++;
      frame.set(valueOf(track, key, time), track.node * NODE_FLOATS + OFFSETS[track.path]);
    });
  }
  return frames;
}

const framesOf = memoize((skeleton: Skeleton) => memoize((clip: RigClip) => resample(clip, skeleton)));

/** Writes the pose at a share of the clip, from 0 to 1. */
export function sampleClip(into: Float32Array, skeleton: Skeleton, clip: RigClip, share: number): void {
  const frames = framesOf(skeleton)(clip);
  const place = clamp(share, 0, 1) * (frames.length - 1);
  const before = Math.min(Math.floor(place), frames.length - 2);
  into.set(frames[before]);
  mixNodes(into, frames[before + 1], place - before);
}
