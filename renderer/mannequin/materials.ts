import type { IUniform, Texture } from 'three';
import { CROUCH } from '#shared/sim/npcs/stature.ts';
import { type SeeThrough, seeThroughMaterials, viewMaterial } from '../viewport/materials/shader-parts.ts';
import { PLAIN_PART } from './shapes.ts';

/** `aPlace` is the feet and the scale, `aAhead` the facing, and `aColor` ends with how dead it is. */
const SHARED = /* glsl */ `
  attribute vec3 aPart;
  attribute vec4 aPlace;
  attribute vec2 aAhead;
  attribute vec4 aColor;
  varying vec3 vNormal;
  varying vec3 vColor;
  varying float vRim;

  vec3 toWorld(vec3 own) {
    return vec3(own.x * aAhead.y + own.z * aAhead.x, own.y, own.z * aAhead.y - own.x * aAhead.x);
  }

  void show(vec3 point, vec3 facing) {
    vec3 view = toView(aPlace.xyz + toWorld(point) * aPlace.w);
    // A weapon's pieces are stretched boxes, and those that it lacks have no size.
    vNormal = toWorld(facing) / max(length(facing), 1e-6);
    vColor = mix(aColor.rgb, vec3(0.36), 0.55 * aColor.a) * aPart.y + aPart.z * vec3(0.92, 0.97, 1.08);
    vRim = 1.0 - abs(dot(mat3(viewMatrix) * vNormal, isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(view)));
    gl_Position = projectPulled(view, 0.04);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 vNormal;
  varying vec3 vColor;
  varying float vRim;
  void main() {
    float light = 1.25 * lightOn(normalize(vNormal)) + 0.06;
    gl_FragColor = vec4(vColor * light + 0.1 * vRim * vRim * vRim, uOpacity);
  }
`;

/** `bones` has a row for each instance, and three texels for each bone: the rows of its matrix. */
export function jointedMaterials(bones: IUniform<Texture>): SeeThrough {
  const vertexShader = /* glsl */ `
    ${SHARED}
    uniform highp sampler2D uBones;
    void main() {
      ivec2 first = ivec2(3 * int(aPart.x), gl_InstanceID);
      mat3x4 bone = mat3x4(
        texelFetch(uBones, first, 0),
        texelFetch(uBones, first + ivec2(1, 0), 0),
        texelFetch(uBones, first + ivec2(2, 0), 0)
      );
      show(vec4(position, 1.0) * bone, vec4(normal, 0.0) * bone);
    }
  `;
  return seeThroughMaterials(
    { vertexShader, fragmentShader, depthWrite: true, uniforms: { uBones: bones } },
    0.25,
  );
}

/** Each foot is an offset from under its hip. `aPosture` is the crouch, the aim (−1 unarmed), and the way it falls. */
export const plainMaterial = viewMaterial({
  transparent: true,
  fragmentShader,
  vertexShader: /* glsl */ `
    ${SHARED}
    attribute vec3 aLeftFoot;
    attribute vec3 aRightFoot;
    attribute vec4 aPosture;

    vec3 toppled(vec3 point) {
      vec3 way = vec3(aPosture.z, 0.0, aPosture.w);
      float angle = 1.5708 * aColor.a * aColor.a;
      float along = dot(point, way);
      vec2 turned = vec2(along * cos(angle) + point.y * sin(angle), point.y * cos(angle) - along * sin(angle));
      return vec3(point.x, turned.y, point.z) + way * (turned.x - along);
    }

    void main() {
      vec3 point = position;
      int part = int(aPart.x);
      if (part == ${PLAIN_PART.weapon}) {
        float lowered = 1.0 - aPosture.y;
        point += vec3(0.6 * lowered * point.z - 0.1, 1.45 - lowered * (0.3 + 0.4 * point.z), 0.25);
        if (aPosture.y < 0.0) point = vec3(0.0, 1.0, 0.0);
      } else if (point.y < 0.1) {
        point += part == ${PLAIN_PART.leftLeg} ? aLeftFoot : aRightFoot;
      }
      float crouch = aPosture.x * (1.0 - aColor.a);
      point.z += crouch * (0.4 * max(0.0, point.y - 0.9) - 0.1);
      point.y *= mix(1.0, ${CROUCH + 0.05}, crouch);
      vec3 slip = vec3(-0.45 * aPosture.z, 0.13, -0.45 * aPosture.w) * aColor.a;
      show(toppled(point) + slip, toppled(normal));
    }
  `,
});
