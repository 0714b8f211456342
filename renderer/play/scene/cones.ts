// View cones, as fans of triangles that lie on the ground and end where sight does.
import { BufferAttribute, BufferGeometry, DoubleSide, MathUtils } from 'three';
import { hidesAi } from '../../first-person/store.ts';
import { usePreferences } from '../../state/preferences.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { FloatWriter } from '../../viewport/scene/instancing.ts';
import { alertLookOf } from '../colors.ts';
import { type Moment, shareOfTick, shownPosition, shownYaw, usePlay } from '../store.ts';
import type { LiveDraw } from './LiveInstances.tsx';

/** Metres. A cone that walls do not clip shows only which way its NPC looks. */
const STUB_REACH = 2.5;
const STUB = new Float32Array(5).fill(STUB_REACH);
const OPACITY = { selected: 0.26, other: 0.14 };

/** x is 0 at the eye and 1 at the rim; y is 0 at one edge of the slice and 1 at the other. */
const SLICE = new BufferGeometry().setAttribute(
  'position',
  new BufferAttribute(new Float32Array([0, 0, 0, 1, 0, 0, 1, 1, 0]), 3),
);

const material = viewMaterial({
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  vertexShader: /* glsl */ `
    attribute vec3 aPosition;
    attribute vec3 aColor;
    attribute vec2 aYaws;
    attribute vec2 aReaches;
    attribute float aOpacity;
    attribute float aFadeAt;
    varying float vFade;
    flat varying vec4 vColor;
    void main() {
      float reach = position.x * mix(aReaches.x, aReaches.y, position.y);
      vFade = reach / aFadeAt;
      vColor = vec4(aColor, aOpacity);
      vec3 world = aPosition + turnByYaw(vec3(0.0, 0.05, reach), mix(aYaws.x, aYaws.y, position.y));
      gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(toView(world), 0.35);
    }
  `,
  fragmentShader: /* glsl */ `
    varying float vFade;
    flat varying vec4 vColor;
    void main() {
      float left = max(0.0, 1.0 - vFade);
      gl_FragColor = vec4(vColor.rgb, vColor.a * left * left);
    }
  `,
});

function conesAt(moment: Moment): Float32Array {
  const frame = hidesAi() ? undefined : moment.frame;
  // They lie on the same ground as a heat map, and would tint it.
  const showCones = usePreferences.getState().showCones && usePlay.getState().heat === undefined;
  const share = shareOfTick(moment);
  const writer = new FloatWriter();
  frame?.npcs.forEach((npc, index) => {
    const isSelected = index === frame.selected?.index;
    if (!npc.alive || npc.sightRange === 0 || !(showCones || isSelected)) return;
    const reaches = frame.sightLines.get(index) ?? STUB;
    const feet = shownPosition(frame, index, share);
    const color = rgbOf(alertLookOf(npc.alert).color);
    const spread = MathUtils.degToRad(npc.sightAngle);
    const firstYaw = shownYaw(frame, index, share) - spread / 2;
    const step = spread / (reaches.length - 1);
    // The others fade out well within their range, or forty of them would bury the level.
    const fadeAt = reaches === STUB ? 2 * STUB_REACH : npc.sightRange * (isSelected ? 3 : 0.8);
    for (let ray = 1; ray < reaches.length; ray++) {
      writer.addTriple(feet).addTriple(color);
      writer.add(firstYaw + step * (ray - 1)).add(firstYaw + step * ray);
      writer.add(Math.min(reaches[ray - 1], fadeAt)).add(Math.min(reaches[ray], fadeAt));
      writer.add(isSelected ? OPACITY.selected : OPACITY.other).add(fadeAt);
    }
  });
  return writer.finish();
}

export const CONES: LiveDraw = {
  shape: SLICE,
  layout: { aPosition: 3, aColor: 3, aYaws: 2, aReaches: 2, aOpacity: 1, aFadeAt: 1 },
  material,
  order: ORDER.edges + 1.5,
  dataAt: conesAt,
};
