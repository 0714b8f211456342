// Every bird of a run, in one instanced draw.
import { DoubleSide } from 'three';
import { memoize } from '#shared/base/memoize.ts';
import { clamp } from '#shared/base/values.ts';
import { cross, distance, lerp } from '#shared/geometry/vec3.ts';
import { HOP_TIME, PECK_TIME } from '#shared/sim/flocks/bird.ts';
import type { BirdView } from '#shared/sim/flocks/contract.ts';
import type { Stage } from '#shared/sim/scenario.ts';
import type { LiveDraw } from '../play/scene/LiveInstances.tsx';
import { type Moment, shareOfTick, usePlay } from '../play/store.ts';
import { rgbOf } from '../viewport/colors.ts';
import { viewMaterial } from '../viewport/materials/shader-parts.ts';
import { ORDER } from '../viewport/scene/Instances.tsx';
import { FloatWriter } from '../viewport/scene/instancing.ts';
import { BIRD_MIDDLE, BIRD_PART, birdShape } from './bird-shape.ts';

/** A bird grows rather than have a wingspan smaller than this. */
const LEAST_PX = 11;
/** Radians a second, for a wingspan of 1 m. */
const FLAP_RATE = 24;
/** Radians that it holds its head up by as it stands. */
const PERKED = 0.45;

interface Posture {
  /** Radians: head up, and wings up. */
  readonly pitch: number;
  readonly flap: number;
  /** From 0, folded, to 1. */
  readonly spread: number;
  /** In wingspans. */
  readonly lift: number;
}

const vertexShader = /* glsl */ `
  attribute vec2 aPart;
  attribute vec4 aPlace;
  attribute vec3 aColor;
  attribute vec3 aAngles;
  attribute vec2 aWings;
  varying vec3 vNormal;
  varying vec3 vColor;

  vec2 turned(vec2 point, float angle) {
    return vec2(point.x * cos(angle) - point.y * sin(angle), point.x * sin(angle) + point.y * cos(angle));
  }

  vec3 posed(vec3 point) {
    point.zy = turned(point.zy, aAngles.y);
    point.xy = turned(point.xy, aAngles.z);
    return turnByYaw(point, aAngles.x);
  }

  void main() {
    int part = int(aPart.x);
    vec3 point = position;
    if (part == ${BIRD_PART.wing}) {
      float span = abs(point.x);
      vec2 beating = turned(vec2(span, 0.0), aWings.x * (0.55 + 1.3 * span)) + vec2(0.0, 0.03);
      vec3 folded = vec3(0.083 - 0.09 * span, 0.03 + 0.4 * (point.z - 0.04), 0.1 - 0.68 * span);
      point = mix(folded, vec3(beating, point.z), aWings.y);
      point.x *= sign(position.x);
    }
    point = part == ${BIRD_PART.legs} ? turnByYaw(point * (1.0 - aWings.y), aAngles.x) : posed(point);
    vNormal = part == ${BIRD_PART.wing} ? vec3(0.0, 1.0, 0.0) : posed(normal);
    vColor = part >= ${BIRD_PART.beak} ? vec3(0.9, 0.55, 0.2) : aColor * aPart.y;
    float size = max(aPlace.w, ${LEAST_PX.toFixed(1)} * metresPerPixel(toView(aPlace.xyz)));
    vec3 world = aPlace.xyz + (point + vec3(0.0, ${BIRD_MIDDLE}, 0.0)) * size;
    gl_Position = aPlace.y > uSection ? NOWHERE : projectPulled(toView(world), 0.02);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 vNormal;
  varying vec3 vColor;
  void main() {
    gl_FragColor = vec4(vColor * (lightOn(normalize(vNormal)) + 0.2), 1.0);
  }
`;

const specsOf = memoize(({ scenario }: Stage) => new Map(scenario.flocks.map((spec) => [spec.id, spec])));

/** `beat` is the phase of its wings. It beats them to climb, and glides now and then otherwise. */
function postureAloft({ position, positionBefore, activity }: BirdView, age: number, beat: number): Posture {
  const climb = (position[1] - positionBefore[1]) / (distance(position, positionBefore) || 1);
  const isLanding = activity === 'landing';
  const effort = clamp(
    0.8 + 2 * climb + Math.sin(beat / 9) + Math.max(0, 2 - 2 * age),
    isLanding ? 0.5 : 0,
    1,
  );
  const pitch = isLanding ? Math.min(1, 3 * age) * PERKED : 0.7 * climb;
  return { pitch, flap: 0.2 + 0.85 * effort * Math.sin(beat), spread: 1, lift: 0 };
}

function postureOf(bird: BirdView, age: number, beat: number): Posture {
  const standing = { pitch: PERKED, flap: 0.6, spread: 0, lift: 0 };
  switch (bird.activity) {
    case 'flying':
    case 'landing':
      return postureAloft(bird, age, beat);
    case 'hopping': {
      const arc = Math.sin(Math.PI * Math.min(1, age / HOP_TIME));
      return { ...standing, spread: 0.25 * arc, lift: 0.14 * arc };
    }
    case 'pecking':
      return { ...standing, pitch: PERKED - 1.3 * Math.abs(Math.sin((2 * Math.PI * age) / PECK_TIME)) };
    case 'standing':
      return standing;
  }
}

function birdsAt(moment: Moment): Float32Array {
  const { stage } = usePlay.getState();
  const share = shareOfTick(moment);
  const writer = new FloatWriter();
  moment.frame?.birds.forEach((bird, index) => {
    const spec = stage && specsOf(stage).get(bird.flock);
    if (!spec) return;
    const beat =
      (moment.time * FLAP_RATE * (1 + 0.03 * (index % 5))) / Math.sqrt(spec.wingspan) + 2.4 * index;
    const { pitch, flap, spread, lift } = postureOf(bird, moment.time - bird.since, beat);
    const [x, y, z] = lerp(bird.positionBefore, bird.position, share);
    const heading = lerp(bird.headingBefore, bird.heading, share);
    const bank = clamp(-5 * cross(bird.headingBefore, bird.heading)[1], -0.8, 0.8) * spread * spread;
    writer.addTriple([x, y + lift * spec.wingspan, z]).add(spec.wingspan);
    writer.addTriple(rgbOf(spec.color));
    writer.addTriple([Math.atan2(heading[0], heading[2]), pitch, bank]);
    writer.add(flap).add(spread);
  });
  return writer.finish();
}

export const BIRDS: LiveDraw = {
  shape: birdShape(),
  layout: { aPlace: 4, aColor: 3, aAngles: 3, aWings: 2 },
  material: viewMaterial({ vertexShader, fragmentShader, side: DoubleSide, transparent: true }),
  order: ORDER.markers + 3,
  dataAt: birdsAt,
};
