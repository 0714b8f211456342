import { DoubleSide, type ShaderMaterial } from 'three';
import { COLORS, glslColor } from '../colors.ts';
import { viewMaterial } from './shader-parts.ts';

export const OVERLAY = { transparent: true, depthWrite: false, side: DoubleSide };

/** Passes `aValue` on to the fragment shader. */
const OVER_THE_GROUND = /* glsl */ `
  attribute float aValue;
  varying float vHeight;
  flat varying float vValue;
  void main() {
    vHeight = position.y;
    vValue = aValue;
    gl_Position = projectPulled((modelViewMatrix * vec4(position, 1.0)).xyz, 0.3);
  }
`;

export function overlayMaterial(colorOfFragment: string): ShaderMaterial {
  const fragmentShader = /* glsl */ `
    varying float vHeight;
    flat varying float vValue;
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

/** In place of the rank of a polygon's zone. Closed ground is hatched, and ground that has been opened is dotted. */
export const CLOSED_GROUND = -1;
export const OPENED_GROUND = -2;

const UNDER_BLOCKERS = /* glsl */ `
  float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 8.0));
  float speck = step(length(fract(gl_FragCoord.xy / 6.0) - 0.5), 0.28);
  if (vValue == float(${CLOSED_GROUND})) return vec4(0.95, 0.55, 0.25, 0.15 + 0.45 * stripe);
  if (vValue == float(${OPENED_GROUND})) return vec4(0.45, 0.95, 0.4, 0.4 + 0.5 * speck);
`;

export const plainFillMaterial = overlayMaterial(/* glsl */ `
  ${UNDER_BLOCKERS}
  return vec4(${glslColor(COLORS.navmesh)} * 0.8, 0.42);
`);

export const zoneFillMaterial = overlayMaterial(/* glsl */ `
  ${UNDER_BLOCKERS}
  // Steps of the golden ratio keep neighbouring numbers far apart in hue.
  float hue = fract(0.46 + vValue * 0.618034);
  vec3 pure = clamp(abs(fract(hue + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
  return vec4(mix(vec3(0.2), vec3(0.9), pure), 0.55);
`);

export const innerEdgeMaterial = overlayMaterial('return vec4(0.02, 0.2, 0.2, 0.3);');
export const borderEdgeMaterial = overlayMaterial(`return vec4(${glslColor(COLORS.navmeshEdge)}, 0.85);`);

/** The value is the area's colour, as one 24-bit number. */
export const areaMaterial = overlayMaterial(/* glsl */ `
  int color = int(vValue);
  return vec4(vec3((color >> 16) & 255, (color >> 8) & 255, color & 255) / 255.0, 0.6);
`);
