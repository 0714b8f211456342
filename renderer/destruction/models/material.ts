import { DoubleSide, type ShaderMaterial, type Texture, Vector3 } from 'three';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { MARKER_ATTRIBUTES, viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { SURFACE_FUNCTIONS } from '../../viewport/materials/surfaces.ts';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';

/** The fragment shader's part that lights models and debris as the plain shapes are lit. */
export const PROP_SHADING = /* glsl */ `
  ${SURFACE_FUNCTIONS}
  varying vec3 vColor;
  void drawProp(vec3 color) {
    vec3 normal = faceNormal();
    if (vWorld.y > uSection) discard;
    gl_FragColor = vec4(inFirelight(color * (lightOn(normal) + 0.2), normal), 1.0);
  }
`;

/** For instances in `MARKER_LAYOUT`. A part with no colour of its own takes its object's. */
export function modelMaterial(view: ViewUniforms, color?: Vec3, texture?: Texture): ShaderMaterial {
  return viewMaterial({
    side: DoubleSide,
    defines: { COLOURED: color !== undefined, TEXTURED: texture !== undefined },
    uniforms: {
      ...view,
      uColor: { value: new Vector3(...(color ?? [1, 1, 1])) },
      uTexture: { value: texture },
    },
    vertexShader: /* glsl */ `
      ${MARKER_ATTRIBUTES}
      uniform vec3 uColor;
      varying vec3 vWorld;
      varying vec3 vView;
      varying vec3 vColor;
      varying vec2 vUv;
      flat varying vec2 vState;
      void main() {
        vColor = aColor;
        #ifdef COLOURED
          vColor = uColor;
        #endif
        vUv = uv;
        vState = vec2(aSelected, hovered());
        vWorld = aPosition + turnByYaw(position * aSize, aYaw);
        vView = toView(vWorld);
        gl_Position = projectionMatrix * vec4(vView, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      ${PROP_SHADING}
      uniform sampler2D uTexture;
      varying vec2 vUv;
      flat varying vec2 vState;
      void main() {
        vec3 color = vColor;
        #ifdef TEXTURED
          color *= texture2D(uTexture, vUv).rgb;
        #endif
        drawProp(mix(color, SELECTION, 0.25 * vState.x) + 0.12 * vState.y);
      }
    `,
  });
}
