import { DoubleSide, type ShaderMaterial } from 'three';
import { COLORS, glslColor } from '../colors.ts';
import { viewMaterial } from './shader-parts.ts';

const OVERLAY = { transparent: true, depthWrite: false, side: DoubleSide };

/** Passes `aValue` on to the fragment shader. */
const OVER_THE_GROUND = /* glsl */ `
  attribute float aValue;
  varying float vHeight;
  flat varying float vValue;
  flat varying float vStep;
  void main() {
    vHeight = position.y;
    vValue = aValue;
    vStep = uStep;
    gl_Position = projectPulled((modelViewMatrix * vec4(position, 1.0)).xyz, 0.3);
  }
`;

export function overlayMaterial(colorOfFragment: string): ShaderMaterial {
  const fragmentShader = /* glsl */ `
    varying float vHeight;
    flat varying float vValue;
    flat varying float vStep;
    vec4 colorOfFragment() {
      ${colorOfFragment}
    }
    void main() {
      if (vHeight > uSection) discard;
      gl_FragColor = colorOfFragment();
    }
  `;
  return viewMaterial({ ...OVERLAY, vertexShader: OVER_THE_GROUND, fragmentShader });
}

// The value is the rank of the polygon's zone, or negative under a standing blocker, where the ground is hatched.
const HATCH_IF_CLOSED = /* glsl */ `
  float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 8.0));
  if (vValue < 0.0) return vec4(0.95, 0.55, 0.25, 0.15 + 0.45 * stripe);
`;

export const plainFillMaterial = overlayMaterial(/* glsl */ `
  ${HATCH_IF_CLOSED}
  return vec4(${glslColor(COLORS.navmesh)} * 0.8, 0.42);
`);

export const zoneFillMaterial = overlayMaterial(/* glsl */ `
  ${HATCH_IF_CLOSED}
  // Steps of the golden ratio keep neighbouring numbers far apart in hue.
  float hue = fract(0.46 + vValue * 0.618034);
  vec3 pure = clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
  return vec4(mix(vec3(0.2), vec3(0.9), pure), 0.55);
`);

export const innerEdgeMaterial = overlayMaterial('return vec4(0.02, 0.2, 0.2, 0.3);');
export const borderEdgeMaterial = overlayMaterial(`return vec4(${glslColor(COLORS.navmeshEdge)}, 0.85);`);

/** The value is the step at which the search first crossed the polygon. The newest glow. */
export const exploredMaterial = overlayMaterial(/* glsl */ `
  if (vStep < vValue) discard;
  float freshness = exp((vValue - vStep) / 3.0);
  return vec4(${glslColor(COLORS.explored)} * 0.9, 0.55 + 0.3 * freshness);
`);

/** The value is the area's colour, as one 24-bit number. */
export const areaMaterial = overlayMaterial(/* glsl */ `
  int color = int(vValue);
  return vec4(vec3((color >> 16) & 255, (color >> 8) & 255, color & 255) / 255.0, 0.6);
`);
