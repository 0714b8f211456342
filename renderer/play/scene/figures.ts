// The NPCs of a run, all in one instanced draw.
import { distance } from '#shared/geometry/vec3.ts';
import { TICKS_A_SECOND } from '#shared/sim/clock.ts';
import { CROUCH } from '#shared/sim/npcs/stature.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { FIGURE_HEIGHT_M, FIGURE_LEAST_PX } from '../../viewport/marker-sizes.ts';
import { FIGURE_SHADERS } from '../../viewport/materials/markers.ts';
import { seeThroughMaterials } from '../../viewport/materials/shader-parts.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { FloatWriter } from '../../viewport/scene/instancing.ts';
import { figureShape } from '../../viewport/scene/shapes.ts';
import { npcColorOf } from '../npc-color.ts';
import { standingHeightOf } from '../picking.ts';
import { type Moment, shareOfTick, shownPosition, shownYaw } from '../store.ts';
import type { LiveDraw } from './LiveInstances.tsx';

const LONGEST_STRIDE = 0.6;
/** Metres a second at which the limbs swing all the way. */
const FULL_STRIDE_SPEED = 2.5;
/** Radians a second. It goes by the clock alone, so that a rewound figure stands as it stood. */
const CADENCE = 10;
const POSTURES = { upright: 0, crouching: 1, dead: 2 };

const shape = figureShape()
  .setAttribute('aLeftForward', figureShape(LONGEST_STRIDE).getAttribute('position'))
  .setAttribute('aRightForward', figureShape(-LONGEST_STRIDE).getAttribute('position'));

const vertexShader = /* glsl */ `
  attribute vec3 aLeftForward;
  attribute vec3 aRightForward;
  attribute float aShade;
  attribute vec3 aPosition;
  attribute vec3 aColor;
  attribute float aYaw;
  attribute float aHeight;
  attribute float aSwing;
  attribute float aPosture;
  varying vec3 vNormal;
  varying vec3 vColor;

  vec3 onItsBack(vec3 point) {
    return vec3(point.x, point.z, -point.y);
  }

  void main() {
    vec3 point = mix(position, aSwing > 0.0 ? aLeftForward : aRightForward, abs(aSwing));
    vNormal = normal;
    vColor = aColor * aShade;
    if (aPosture == ${POSTURES.crouching}.0) {
      float knees = max(0.0, 0.45 - abs(point.y - 0.45));
      float back = max(0.0, point.y - 0.9);
      point = vec3(point.x, point.y * ${CROUCH}, point.z + 0.7 * knees + 0.35 * back - 0.1);
    }
    if (aPosture == ${POSTURES.dead}.0) {
      point = onItsBack(point) + vec3(0.0, 0.14, 0.9);
      vNormal = onItsBack(normal);
      vColor = mix(vColor, vec3(0.25), 0.55);
    }
    vNormal = turnByYaw(vNormal, aYaw);
    float height = max(aHeight, ${FIGURE_LEAST_PX.toFixed(1)} * metresPerPixel(toView(aPosition)));
    vec3 world = aPosition + turnByYaw(point * height / ${FIGURE_HEIGHT_M.toFixed(2)}, aYaw);
    gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(toView(world), 0.35);
  }
`;

function figuresAt(moment: Moment): Float32Array {
  const { frame, time } = moment;
  const share = shareOfTick(moment);
  const writer = new FloatWriter();
  frame?.npcs.forEach((npc, index) => {
    const speed = TICKS_A_SECOND * distance(shownPosition(frame, index, 0), shownPosition(frame, index, 1));
    const posture = npc.crouching ? POSTURES.crouching : POSTURES.upright;
    writer
      .addTriple(shownPosition(frame, index, share))
      .addTriple(rgbOf(npcColorOf(npc)))
      .add(shownYaw(frame, index, share))
      .add(standingHeightOf(npc))
      .add(Math.min(1, speed / FULL_STRIDE_SPEED) * Math.sin(CADENCE * time + index))
      .add(npc.alive ? posture : POSTURES.dead);
  });
  return writer.finish();
}

export const FIGURES: LiveDraw = {
  shape,
  layout: { aPosition: 3, aColor: 3, aYaw: 1, aHeight: 1, aSwing: 1, aPosture: 1 },
  material: seeThroughMaterials({ ...FIGURE_SHADERS, vertexShader }, 0.25),
  order: ORDER.markers,
  dataAt: figuresAt,
};
