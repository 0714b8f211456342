// Lines and dots of a fixed width on screen.
import { DoubleSide } from 'three';
import { seeThroughMaterials, type ShaderParts } from './shader-parts.ts';

export const HIDDEN_STROKE_OPACITY = 0.22;

/** `vertexMain` ends by calling `drawLine`. Widths and dashes are in pixels. */
export function lineShaders(vertexMain: string): ShaderParts {
  return {
    side: DoubleSide,
    vertexShader: /* glsl */ `
      varying float vHeight;
      varying vec3 vPixelsTimesW;
      flat varying vec3 vColor;
      flat varying vec3 vShape;

      // An end behind the eye would project to the wrong side of the screen.
      vec3 inFront(vec3 end, vec3 other) {
        bool behind = !isOrthographic && end.z > -0.1;
        return behind ? mix(end, other, (-0.1 - end.z) / (other.z - end.z)) : end;
      }

      void drawLine(vec3 worldFrom, vec3 worldTo, vec3 color, float width, float dash) {
        vec3 from = toView(worldFrom);
        vec3 to = toView(worldTo);
        vec4 start = projectPulled(inFront(from, to), 0.4);
        vec4 end = projectPulled(inFront(to, from), 0.4);
        vec2 run = (end.xy / end.w - start.xy / start.w) * uViewport / 2.0;
        vec2 along = length(run) > 1e-4 ? normalize(run) : vec2(1.0, 0.0);
        bool atEnd = position.x > 0.0;
        vec2 corner = position.xy * (width + 1.0);
        vec4 clip = shiftByPixels(atEnd ? end : start, along * corner.x + vec2(-along.y, along.x) * corner.y);

        vHeight = atEnd ? worldTo.y : worldFrom.y;
        // Divided by w again for each pixel, which undoes perspective interpolation.
        vPixelsTimesW = vec3(corner.x + (atEnd ? length(run) : 0.0), corner.y, 1.0) * clip.w;
        vColor = color;
        vShape = vec3(width, length(run), dash);
        bool allBehind = !isOrthographic && min(from.z, to.z) > -0.1;
        gl_Position = allBehind ? NOWHERE : clip;
      }
      ${vertexMain}
    `,
    fragmentShader: /* glsl */ `
      varying float vHeight;
      varying vec3 vPixelsTimesW;
      flat varying vec3 vColor;
      flat varying vec3 vShape;
      void main() {
        vec2 pixel = vPixelsTimesW.xy / vPixelsTimesW.z;
        bool inGap = vShape.z > 0.0 && fract(pixel.x / vShape.z) > 0.55;
        if (vHeight > uSection + 0.02 || inGap) discard;
        float fromAxis = length(vec2(pixel.x - clamp(pixel.x, 0.0, vShape.y), pixel.y));
        gl_FragColor = vec4(vColor, uOpacity * clamp(vShape.x / 2.0 + 0.5 - fromAxis, 0.0, 1.0));
      }
    `,
  };
}

/** `radii` is a dot's radius, that of the hole which makes it a ring, and its outline's width, all in pixels. */
export const DOT_COLOR = /* glsl */ `
  vec4 dotColor(vec2 pixel, vec3 fill, vec3 radii) {
    float fromCentre = length(pixel);
    float outside = max(fromCentre - radii.x, radii.y > 0.0 ? radii.y - fromCentre : -9.0);
    vec3 color = mix(fill, OUTLINE, radii.z * smoothstep(-0.5, 0.5, outside));
    return vec4(color, uOpacity * (1.0 - smoothstep(-0.5, 0.5, outside - radii.z)));
  }
`;

export const lineMaterials = seeThroughMaterials(
  lineShaders(/* glsl */ `
    attribute vec3 aFrom;
    attribute vec3 aTo;
    attribute vec3 aColor;
    attribute float aWidth;
    attribute float aDash;
    void main() {
      drawLine(aFrom, aTo, aColor, aWidth, aDash);
    }
  `),
  HIDDEN_STROKE_OPACITY,
);

export const dotMaterials = seeThroughMaterials(
  {
    vertexShader: /* glsl */ `
      attribute vec3 aPosition;
      attribute vec3 aColor;
      attribute float aRadius;
      attribute float aHole;
      varying vec2 vPixel;
      flat varying vec3 vColor;
      flat varying vec3 vRadii;
      void main() {
        vPixel = position.xy * 2.0 * (aRadius + 2.0);
        vColor = aColor;
        vRadii = vec3(aRadius, aHole, 1.0);
        vec3 view = toView(aPosition);
        vec4 centre = projectPulled(view, min(0.5 + 2.0 * aRadius * metresPerPixel(view), 1.6));
        gl_Position = aPosition.y > uSection ? NOWHERE : shiftByPixels(centre, vPixel);
      }
    `,
    fragmentShader: /* glsl */ `
      ${DOT_COLOR}
      varying vec2 vPixel;
      flat varying vec3 vColor;
      flat varying vec3 vRadii;
      void main() {
        gl_FragColor = dotColor(vPixel, vColor, vRadii);
      }
    `,
  },
  HIDDEN_STROKE_OPACITY,
);
