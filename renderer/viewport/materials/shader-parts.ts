import { GreaterDepth, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { COLORS, glslColor } from '../colors.ts';
import { viewUniforms } from './view-uniforms.ts';

const VERTEX_PRELUDE = /* glsl */ `
  uniform vec2 uViewport;
  uniform float uSection;
  uniform float uHovered;
  const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
  const vec3 SELECTION = ${glslColor(COLORS.selection)};

  vec3 toView(vec3 world) {
    return (viewMatrix * vec4(world, 1.0)).xyz;
  }

  float metresPerPixel(vec3 view) {
    float depth = isOrthographic ? 1.0 : max(-view.z, 0.01);
    return 2.0 * depth / (projectionMatrix[1][1] * uViewport.y);
  }

  // Nearer to the eye but at the same place on screen, so that it wins against the ground it lies on.
  vec4 projectPulled(vec3 view, float metres) {
    float pull = metres + 2.0 * metresPerPixel(view);
    vec3 offset = isOrthographic ? vec3(0.0, 0.0, pull) : -view * min(pull / length(view), 0.5);
    return projectionMatrix * vec4(view + offset, 1.0);
  }

  vec4 shiftByPixels(vec4 clip, vec2 pixels) {
    return vec4(clip.xy + 2.0 * pixels / uViewport * clip.w, clip.zw);
  }

  vec3 turnByYaw(vec3 point, float yaw) {
    return vec3(point.x * cos(yaw) + point.z * sin(yaw), point.y, point.z * cos(yaw) - point.x * sin(yaw));
  }
`;

const FRAGMENT_PRELUDE = /* glsl */ `
  uniform float uSection;
  uniform float uOpacity;
  const vec3 SELECTION = ${glslColor(COLORS.selection)};
  const vec3 OUTLINE = vec3(0.07, 0.08, 0.1);

  float lightOn(vec3 normal) {
    float key = max(dot(normal, normalize(vec3(0.45, 0.75, 0.3))), 0.0);
    float fill = max(dot(normal, normalize(vec3(-0.7, 0.1, -0.35))), 0.0);
    return 0.47 + 0.04 * normal.y + 0.4 * key + 0.12 * fill;
  }

  // 1 on a line of a grid, fading to 0 as its lines crowd together in the distance.
  float gridLines(vec2 place, float spacing) {
    vec2 cell = place / spacing;
    vec2 perPixel = max(fwidth(cell), 1e-6);
    vec2 gap = abs(fract(cell - 0.5) - 0.5) / perPixel;
    return (1.0 - min(min(gap.x, gap.y), 1.0)) * (1.0 - smoothstep(0.05, 0.2, max(perPixel.x, perPixel.y)));
  }
`;

export interface ShaderParts extends ShaderMaterialParameters {
  readonly vertexShader: string;
  readonly fragmentShader: string;
}

/** A material whose shaders can use the view's uniforms and the functions above. */
export function viewMaterial(parts: ShaderParts, opacity = 1): ShaderMaterial {
  return new ShaderMaterial({
    ...parts,
    forceSinglePass: true,
    uniforms: { ...viewUniforms, uOpacity: { value: opacity }, ...parts.uniforms },
    vertexShader: VERTEX_PRELUDE + parts.vertexShader,
    fragmentShader: FRAGMENT_PRELUDE + parts.fragmentShader,
  });
}

/** The two passes of something that shows faintly through whatever hides it. */
export interface SeeThrough {
  readonly inView: ShaderMaterial;
  readonly hidden: ShaderMaterial;
}

export function seeThroughMaterials(parts: ShaderParts, hiddenOpacity: number): SeeThrough {
  const blended = { depthWrite: false, ...parts, transparent: true };
  return {
    inView: viewMaterial(blended),
    hidden: viewMaterial({ ...blended, depthFunc: GreaterDepth, depthWrite: false }, hiddenOpacity),
  };
}

/** The instance attributes of every marker. `marker-batches.ts` fills them. */
export const MARKER_ATTRIBUTES = /* glsl */ `
  attribute vec3 aPosition;
  attribute vec3 aSize;
  attribute vec3 aColor;
  attribute float aYaw;
  attribute float aOwner;
  attribute float aSelected;

  float hovered() {
    return aOwner == uHovered ? 1.0 : 0.0;
  }

  vec3 markerColor() {
    return mix(mix(aColor, SELECTION, aSelected), vec3(1.0), 0.5 * hovered());
  }
`;
