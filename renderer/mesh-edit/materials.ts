import { COLORS, glslColor } from '../viewport/colors.ts';
import { overlayMaterial } from '../viewport/materials/navmesh.ts';
import { seeThroughMaterials } from '../viewport/materials/shader-parts.ts';
import { FLAW_LOOKS } from './wording.ts';

export const wireMaterial = overlayMaterial('return vec4(0.02, 0.09, 0.11, 0.8);');
export const selectedFillMaterial = overlayMaterial(`return vec4(${glslColor(COLORS.selection)}, 0.45);`);
export const hoveredFillMaterial = overlayMaterial('return vec4(1.0, 1.0, 1.0, 0.2);');

/** Crossed, unlike the stripes on the ground under a blocker. */
export const overlapMaterial = overlayMaterial(/* glsl */ `
  vec2 diagonals = vec2(gl_FragCoord.x + gl_FragCoord.y, gl_FragCoord.x - gl_FragCoord.y);
  vec2 onLine = step(fract(diagonals / 10.0), vec2(0.25));
  return vec4(${glslColor(FLAW_LOOKS.overlap.color)}, 0.15 + 0.8 * max(onLine.x, onLine.y));
`);

/** Plain points cost far less than the viewport's dots. The value is their spacing: they shrink where they crowd. */
export const vertexMaterials = seeThroughMaterials(
  {
    vertexShader: /* glsl */ `
      attribute float aValue;
      void main() {
        vec3 view = toView(position);
        gl_PointSize = clamp(0.3 * aValue / metresPerPixel(view), 2.5, 8.0) * ${devicePixelRatio.toFixed(2)};
        gl_Position = position.y > uSection ? NOWHERE : projectPulled(view, 0.5);
      }
    `,
    fragmentShader: /* glsl */ `
      void main() {
        float fromCentre = 2.0 * length(gl_PointCoord - 0.5);
        if (fromCentre > 1.0) discard;
        gl_FragColor = vec4(mix(vec3(1.0), OUTLINE, smoothstep(0.5, 0.8, fromCentre)), uOpacity);
      }
    `,
  },
  0.2,
);
