// Holes and scorches where shots have ended.
import { DoubleSide } from 'three';
import type { LiveDraw } from '../play/scene/LiveInstances.tsx';
import { logStore, type Moment } from '../play/store.ts';
import { viewMaterial } from '../viewport/materials/shader-parts.ts';
import { ORDER } from '../viewport/scene/Instances.tsx';
import { FloatWriter } from '../viewport/scene/instancing.ts';
import { QUAD } from '../viewport/scene/shapes.ts';
import { markingImpacts } from './impacts.ts';
import { weaponOf } from './weapons.ts';

/** Metres across. */
const HOLE = 0.13;
const SCORCH = 0.9;

const material = viewMaterial({
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  vertexShader: /* glsl */ `
    attribute vec3 aPosition;
    attribute vec3 aNormal;
    attribute float aSize;
    varying vec2 vPlace;
    flat varying float vSeed;
    void main() {
      vec3 across = normalize(cross(aNormal, abs(aNormal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
      vec3 world = aPosition + aSize * (position.x * across + position.y * cross(aNormal, across));
      vPlace = 2.0 * position.xy;
      vSeed = 40.0 * fract(7.0 * (aPosition.x + aPosition.y + aPosition.z));
      gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(toView(world), 0.02);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec2 vPlace;
    flat varying float vSeed;
    void main() {
      float angle = atan(vPlace.y, vPlace.x);
      float ragged = 0.85 + 0.08 * sin(5.0 * angle + vSeed) + 0.06 * sin(9.0 * angle + 2.0 * vSeed);
      float away = length(vPlace) / ragged;
      float hole = 1.0 - smoothstep(0.3, 0.45, away);
      gl_FragColor = vec4(OUTLINE, max(0.92 * hole, 0.55 * (1.0 - smoothstep(0.4, 1.0, away))));
    }
  `,
});

function marksAt({ frame }: Moment): Float32Array {
  const writer = new FloatWriter();
  for (const { position, normal, weapon } of frame ? markingImpacts(logStore.getState().events, frame) : []) {
    if (!position || !normal) continue;
    writer
      .addTriple(position)
      .addTriple(normal)
      .add(weaponOf(weapon)?.blast ? SCORCH : HOLE);
  }
  return writer.finish();
}

export const MARKS: LiveDraw = {
  shape: QUAD,
  layout: { aPosition: 3, aNormal: 3, aSize: 1 },
  material,
  order: ORDER.areas,
  dataAt: marksAt,
};
