// The NPCs of a run, all in one instanced draw.
import { BoxGeometry, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { distance } from '#shared/geometry/vec3.ts';
import { TICKS_A_SECOND } from '#shared/sim/clock.ts';
import { CROUCH } from '#shared/sim/npcs/stature.ts';
import { rgbOf } from '../../viewport/colors.ts';
import { FIGURE_HEIGHT_M, FIGURE_LEAST_PX } from '../../viewport/marker-sizes.ts';
import { FIGURE_SHADERS } from '../../viewport/materials/markers.ts';
import { seeThroughMaterials } from '../../viewport/materials/shader-parts.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { FloatWriter } from '../../viewport/scene/instancing.ts';
import { figureShape, shaded } from '../../viewport/scene/shapes.ts';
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

/** With more NPCs than this, each is a few boxes, and does not show through walls. */
const MOST_DETAILED = 200;

function walking(shapeOf: (stride: number) => BufferGeometry): BufferGeometry {
  return shapeOf(0)
    .setAttribute('aLeftForward', shapeOf(LONGEST_STRIDE).getAttribute('position'))
    .setAttribute('aRightForward', shapeOf(-LONGEST_STRIDE).getAttribute('position'));
}

function plainShape(stride: number): BufferGeometry {
  const leg = (side: number): BufferGeometry =>
    new BoxGeometry(0.17, 0.9, 0.17)
      .translate(0, -0.45, 0)
      .rotateX(side * stride)
      .translate(side * 0.11, 0.9, 0);
  return mergeGeometries([
    shaded(new BoxGeometry(0.22, 0.25, 0.26).translate(0, 1.67, 0.03), 1),
    shaded(new BoxGeometry(0.52, 0.62, 0.26).translate(0, 1.2, 0), 1),
    shaded(leg(-1), 0.8),
    shaded(leg(1), 0.8),
  ]);
}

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

const materials = seeThroughMaterials({ ...FIGURE_SHADERS, vertexShader }, 0.25);
const NONE = new Float32Array(0);
const isCrowd = ({ frame }: Moment): boolean => (frame?.npcs.length ?? 0) > MOST_DETAILED;

export const FIGURES: LiveDraw = {
  shape: walking(figureShape),
  layout: { aPosition: 3, aColor: 3, aYaw: 1, aHeight: 1, aSwing: 1, aPosture: 1 },
  material: materials,
  // Over the pins of the waypoints that they stand at.
  order: ORDER.markers + 4,
  dataAt: (moment) => (isCrowd(moment) ? NONE : figuresAt(moment)),
};

export const CROWD_FIGURES: LiveDraw = {
  ...FIGURES,
  shape: walking(plainShape),
  material: materials.inView,
  dataAt: (moment) => (isCrowd(moment) ? figuresAt(moment) : NONE),
};
