import { DoubleSide } from 'three';
import { FIGURE_HEIGHT_M, FIGURE_LEAST_PX, PIN_HEAD_PX } from '../marker-sizes.ts';
import { MARKER_ATTRIBUTES, seeThroughMaterials, type ShaderParts } from './shader-parts.ts';

/** A map pin of a fixed size on screen, drawn on a quad whose corners run from −0.5 to 0.5. */
export const pinMaterials = seeThroughMaterials(
  {
    vertexShader: /* glsl */ `
      ${MARKER_ATTRIBUTES}
      varying vec2 vPixel;
      flat varying vec3 vColor;
      flat varying vec3 vRim;
      void main() {
        vPixel = vec2(position.x * 20.0, position.y * 30.0 + 12.0);
        vColor = markerColor();
        vRim = mix(vec3(0.07, 0.08, 0.1), vec3(1.0), aSelected);
        vec3 view = toView(aPosition);
        vec4 tip = projectPulled(view, min(0.3 + 24.0 * metresPerPixel(view), 1.6));
        gl_Position = aPosition.y > uSection ? NOWHERE : shiftByPixels(tip, vPixel * (1.0 + 0.15 * aSelected));
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec2 vPixel;
      flat varying vec3 vColor;
      flat varying vec3 vRim;
      const float HEAD = ${PIN_HEAD_PX.toFixed(1)};
      void main() {
        float fromHead = length(vPixel - vec2(0.0, HEAD));
        float stem = max(abs(vPixel.x) * 0.9 - vPixel.y * 0.44, vPixel.y - HEAD + 3.0);
        float outside = min(fromHead - 7.0, stem);
        vec3 color = mix(vColor, vRim, smoothstep(-0.7, 0.3, outside));
        color = mix(OUTLINE, color, smoothstep(2.0, 3.0, fromHead));
        gl_FragColor = vec4(color, uOpacity * (1.0 - smoothstep(0.9, 1.9, outside)));
      }
    `,
  },
  0.26,
);

/** The flat arrow on the ground that shows which way a pin or a figure faces. */
export const facingMaterials = seeThroughMaterials(
  {
    side: DoubleSide,
    vertexShader: /* glsl */ `
      ${MARKER_ATTRIBUTES}
      flat varying vec3 vColor;
      void main() {
        float size = clamp(16.0 * metresPerPixel(toView(aPosition)), 0.55, 2.0);
        vColor = markerColor();
        vec3 world = aPosition + turnByYaw(position * size, aYaw);
        gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(toView(world), 0.45);
      }
    `,
    fragmentShader: /* glsl */ `
      flat varying vec3 vColor;
      void main() {
        gl_FragColor = vec4(vColor, 0.9 * uOpacity);
      }
    `,
  },
  0.2,
);

/** Its size's height scales it, so that the figure that walks a path can be as tall as the agent. */
export const FIGURE_SHADERS: ShaderParts = {
  depthWrite: true,
  vertexShader: /* glsl */ `
    ${MARKER_ATTRIBUTES}
    attribute float aShade;
    uniform float uLeastPixels;
    varying vec3 vNormal;
    varying vec3 vColor;
    void main() {
      vec3 base = (modelMatrix * vec4(aPosition, 1.0)).xyz;
      float least = uLeastPixels * metresPerPixel(toView(base)) / ${FIGURE_HEIGHT_M.toFixed(2)};
      vec3 world = base + mat3(modelMatrix) * turnByYaw(position * max(aSize.y, least), aYaw);
      vNormal = mat3(modelMatrix) * turnByYaw(normal, aYaw);
      vColor = markerColor() * aShade;
      gl_Position = base.y > uSection || aSize.y == 0.0 ? NOWHERE : projectPulled(toView(world), 0.35);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec3 vNormal;
    varying vec3 vColor;
    void main() {
      gl_FragColor = vec4(vColor * (lightOn(normalize(vNormal)) + 0.28), uOpacity);
    }
  `,
  uniforms: { uLeastPixels: { value: FIGURE_LEAST_PX } },
};

export const figureMaterials = seeThroughMaterials(FIGURE_SHADERS, 0.16);
