import type { ShaderMaterial } from 'three';
import { glslColor } from '../../viewport/colors.ts';
import { OVERLAY } from '../../viewport/materials/navmesh.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { lineShaders } from '../../viewport/materials/strokes.ts';
import { GRAPH_COLORS } from '../colors.ts';
import { CELL_LOOKS } from '../worker/messages.ts';

export const cellSizeUniform = { value: 1 };

/** Blocked cells are crossed out, costly ones have a dot that grows with the cost, and shut ones are hatched. */
export const cellMaterial = viewMaterial({
  ...OVERLAY,
  uniforms: { uCellSize: cellSizeUniform },
  vertexShader: /* glsl */ `
    attribute float aValue;
    varying vec3 vWorld;
    flat varying float vLook;
    void main() {
      vWorld = position;
      vLook = aValue;
      gl_Position = projectPulled(toView(position), 0.3);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform float uCellSize;
    varying vec3 vWorld;
    flat varying float vLook;

    void main() {
      vec2 place = vWorld.xz / uCellSize + 0.5;
      vec2 inCell = abs(fract(place) - 0.5);
      vec2 perPixel = max(fwidth(place), 1e-6);
      float pixel = max(perPixel.x, perPixel.y);
      float border = min((0.5 - inCell.x) / perPixel.x, (0.5 - inCell.y) / perPixel.y);
      // Marks fade out where cells are too small to hold them, and the fill takes over.
      float detail = 1.0 - smoothstep(0.15, 0.4, pixel);
      if (vWorld.y > uSection) discard;

      vec4 color = vec4(${glslColor(GRAPH_COLORS.open)} * 0.8, 0.42);
      if (vLook == float(${CELL_LOOKS.blocked})) {
        float cross = 1.0 - smoothstep(0.06, 0.06 + pixel, abs(inCell.x - inCell.y));
        color = vec4(mix(vec3(0.16, 0.05, 0.1), ${glslColor(GRAPH_COLORS.blocked)}, mix(0.3, cross, detail)), 0.92);
      } else if (vLook == float(${CELL_LOOKS.shut})) {
        float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 8.0));
        color = vec4(${glslColor(GRAPH_COLORS.shut)}, 0.15 + 0.45 * stripe);
      } else if (vLook > 0.0) {
        float radius = clamp(0.12 + 0.05 * abs(log2(vLook)), 0.0, 0.4);
        float outside = vLook < 1.0 ? abs(length(inCell) - 0.26) - 0.05 : length(inCell) - radius;
        vec3 fill = vLook < 1.0 ? ${glslColor(GRAPH_COLORS.cheap)} : ${glslColor(GRAPH_COLORS.costly)};
        color = vec4(mix(fill, OUTLINE, detail * (1.0 - smoothstep(0.0, pixel, outside))), 0.78);
      }
      gl_FragColor = mix(color, vec4(0.02, 0.16, 0.16, 0.7), 0.75 * detail * (1.0 - min(border, 1.0)));
    }
  `,
});

const PIXELS_A_CELL = /* glsl */ `
  uniform float uCellSize;
  float pixelsACell(vec3 world) {
    return uCellSize / metresPerPixel(toView(world));
  }
`;

/** Lines along the sides of cells. They fade out below so many pixels a cell, or they would bury the floor. */
function hairlineMaterial(color: string, leastPixels: number): ShaderMaterial {
  return viewMaterial({
    ...OVERLAY,
    uniforms: { uCellSize: cellSizeUniform },
    vertexShader: /* glsl */ `
      ${PIXELS_A_CELL}
      varying float vHeight;
      varying float vOpacity;
      void main() {
        vHeight = position.y;
        vOpacity = smoothstep(1.0, 4.0, pixelsACell(position) / float(${leastPixels}));
        // Only in a flat view are both ends of a line sure to agree on this.
        bool isGone = isOrthographic && vOpacity == 0.0;
        gl_Position = isGone ? NOWHERE : projectPulled(toView(position), 0.3);
      }
    `,
    fragmentShader: /* glsl */ `
      varying float vHeight;
      varying float vOpacity;
      void main() {
        if (vHeight > uSection) discard;
        gl_FragColor = vec4(${glslColor(color)}, vOpacity);
      }
    `,
  });
}

/** Lines from node to node, which are never wide beside a cell. */
function barMaterial(color: string): ShaderMaterial {
  const shaders = lineShaders(/* glsl */ `
    ${PIXELS_A_CELL}
    attribute vec3 aFrom;
    attribute vec3 aTo;
    void main() {
      float width = min(0.6 * pixelsACell(aFrom), 4.0);
      drawLine(aFrom, aTo, ${glslColor(color)}, width, 0.0);
      if (width < 0.75) gl_Position = NOWHERE;
    }
  `);
  return viewMaterial({ ...OVERLAY, ...shaders, uniforms: { uCellSize: cellSizeUniform } });
}

export const wallMaterial = hairlineMaterial(GRAPH_COLORS.wall, 1.5);
export const clusterBorderMaterial = hairlineMaterial(GRAPH_COLORS.cluster, 0.2);
export const passageMaterial = barMaterial(GRAPH_COLORS.wall);
export const portalMaterial = barMaterial(GRAPH_COLORS.cluster);
