import { DoubleSide, type IUniform, type Texture, Vector3 } from 'three';
import type { Appearance } from '#shared/formats/imported-geometry.ts';
import { FIRELIGHT } from '../../viewport/materials/firelight.ts';
import { type SeeThrough, seeThroughMaterials } from '../../viewport/materials/shader-parts.ts';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';

/** A row starts with the feet and their growth, the side's colour and its owner, and whether it is selected. */
export const HEAD_TEXELS = 3;
/** The rows of its matrix. */
export const JOINT_TEXELS = 3;

const vertexShader = /* glsl */ `
  uniform highp sampler2D uRows;
  attribute vec4 aJoints;
  attribute vec4 aWeights;
  varying vec3 vWorld;
  varying vec3 vNormal;
  varying vec3 vToEye;
  varying vec2 vUv;
  flat varying vec3 vSide;
  flat varying vec2 vState;

  vec4 texel(int column) {
    return texelFetch(uRows, ivec2(column, gl_InstanceID), 0);
  }

  mat3x4 joint(float number) {
    int first = ${HEAD_TEXELS} + ${JOINT_TEXELS} * int(number);
    return mat3x4(texel(first), texel(first + 1), texel(first + 2));
  }

  void main() {
    mat3x4 skin = joint(aJoints.x) * aWeights.x + joint(aJoints.y) * aWeights.y
      + joint(aJoints.z) * aWeights.z + joint(aJoints.w) * aWeights.w;
    vec4 feet = texel(0);
    vec4 side = texel(1);
    vWorld = feet.xyz + (vec4(position, 1.0) * skin) * feet.w;
    vNormal = vec4(normal, 0.0) * skin;
    vec3 view = toView(vWorld);
    vToEye = (isOrthographic ? vec3(0.0, 0.0, 1.0) : -view) * mat3(viewMatrix);
    vUv = uv;
    vSide = side.rgb;
    vState = vec2(texel(2).x, side.w == uHovered ? 1.0 : 0.0);
    gl_Position = projectPulled(view, 0.04);
  }
`;

const fragmentShader = /* glsl */ `
  uniform vec3 uColor;
  uniform sampler2D uTexture;
  varying vec3 vWorld;
  varying vec3 vNormal;
  varying vec3 vToEye;
  varying vec2 vUv;
  flat varying vec3 vSide;
  flat varying vec2 vState;
  ${FIRELIGHT}

  void main() {
    vec3 color = uColor;
    #ifdef TEXTURED
      color *= texture2D(uTexture, vUv).rgb;
    #endif
    vec3 normal = normalize(vNormal);
    float facing = dot(normal, normalize(vToEye));
    if (facing < -0.2) normal = -normal;
    // Its edge has its side's colour, since the model may be the same for both.
    float rim = pow(1.0 - min(abs(facing), 1.0), 3.0);
    color = mix(color * (1.2 * lightOn(normal) + 0.1), vSide, 0.75 * rim);
    color = mix(color, SELECTION, 0.35 * vState.x) + 0.12 * vState.y;
    gl_FragColor = uOpacity < 1.0 ? vec4(vSide, uOpacity) : vec4(inFirelight(color, normal), 1.0);
  }
`;

const CLAY = [0.5, 0.5, 0.52];
const HIDDEN_OPACITY = 0.14;

/** `rows` has a row for each instance. */
export function skinMaterials(
  view: ViewUniforms,
  rows: IUniform<Texture | null>,
  appearance?: Appearance,
  texture?: Texture,
): SeeThrough {
  const color = new Vector3().fromArray((appearance?.color ?? CLAY).map((linear) => linear ** (1 / 2.2)));
  const uniforms = { ...view, uRows: rows, uColor: { value: color }, uTexture: { value: texture } };
  const parts = { vertexShader, fragmentShader, uniforms, side: DoubleSide, depthWrite: true };
  return seeThroughMaterials({ ...parts, defines: { TEXTURED: texture !== undefined } }, HIDDEN_OPACITY);
}
