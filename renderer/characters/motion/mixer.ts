import { Quaternion, Vector3 } from 'three';
import type { RigClip } from '#shared/formats/gltf/rig.ts';
import type { Body } from '../rig/body.ts';
import { measureClip, valueAt } from '../rig/measure-clip.ts';
import { sampleClip } from '../rig/sampling.ts';
import { chainTo, mixNodes, NO_BONE, NODE_FLOATS, OFFSETS } from '../rig/skeleton.ts';

/** One clip at one moment, laid over what is there. */
export interface Layer {
  readonly clip: RigClip;
  /** How far through the clip, from 0 to 1. */
  readonly share: number;
  /** How much of what is there it replaces: from the spine up, and below it. */
  readonly upper: number;
  readonly lower: number;
  /** What is taken out of its root motion: the mean pace, all that is level, all, or none. */
  readonly pin: 'pace' | 'level' | 'all' | 'none';
}

const SLIGHT = 0.002;

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** How far through a clip it is after so many of the clip's own seconds. */
export function shareAfter({ duration }: RigClip, seconds: number, loops: boolean): number {
  if (duration === 0) return 0;
  return loops ? fraction(seconds / duration) : Math.min(1, seconds / duration);
}

function driftOf(body: Body, { clip, share, pin }: Layer): Vector3 {
  const path = pin === 'none' ? undefined : measureClip(body, clip).rootPath;
  if (!path) return new Vector3();
  if (pin === 'pace') return path[path.length - 1].clone().multiplyScalar(share);
  const drift = valueAt(path, share, (from, to, part) => from.clone().lerp(to, part));
  return pin === 'level' ? drift.setY(0) : drift;
}

function turnOfChain(local: Float32Array, chain: readonly number[]): Quaternion {
  const [total, link] = [new Quaternion(), new Quaternion()];
  for (const node of chain) total.multiply(link.fromArray(local, node * NODE_FLOATS + OFFSETS.rotation));
  return total;
}

export class Mixer {
  private readonly body: Body;
  private readonly sample: Float32Array;
  private readonly backbone: readonly number[];

  constructor(body: Body) {
    this.body = body;
    this.sample = body.skeleton.rest.slice();
    this.backbone = chainTo(body.skeleton, body.bones.spine);
  }

  /** Writes the layers' pose, and returns how far their root motion has carried it, in the body's space. */
  mix(into: Float32Array, layers: readonly Layer[]): Vector3 {
    const { body, sample, backbone } = this;
    const { skeleton, bones } = body;
    const drift = new Vector3();
    const lowest = layers.findLastIndex(({ upper, lower }) => upper === 1 && lower === 1);
    into.set(skeleton.rest);
    for (const layer of layers.slice(Math.max(0, lowest))) {
      const { upper, lower } = layer;
      if (upper < SLIGHT && lower < SLIGHT) continue;
      sampleClip(sample, skeleton, layer.clip, layer.share);
      if (lower > 0) drift.lerp(driftOf(body, layer), lower);
      if (upper === lower || bones.spine === NO_BONE) {
        mixNodes(into, sample, lower);
        continue;
      }
      const end = skeleton.ends[bones.spine];
      mixNodes(into, sample, lower, 0, bones.spine);
      mixNodes(into, sample, lower, end);
      // The chest must point as it does in its own clip, although it now sits on other hips.
      turnOfChain(into, backbone.slice(0, -1))
        .invert()
        .multiply(turnOfChain(sample, backbone))
        .toArray(sample, bones.spine * NODE_FLOATS + OFFSETS.rotation);
      mixNodes(into, sample, upper, bones.spine, end);
    }
    return drift;
  }
}
