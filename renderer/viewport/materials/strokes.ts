// Lines and dots of a fixed width on screen. Each shows only while the replay's step is inside its span.
import { DoubleSide } from 'three';
import { seeThroughMaterials } from './shader-parts.ts';

const SPAN = /* glsl */ `
  attribute vec2 aSpan;
  bool isOutOfSpan() {
    return uStep < aSpan.x || uStep >= aSpan.y;
  }
`;

export const lineMaterials = seeThroughMaterials(
  {
    side: DoubleSide,
    vertexShader: /* glsl */ `
      ${SPAN}
      attribute vec3 aFrom;
      attribute vec3 aTo;
      attribute vec3 aColor;
      attribute float aWidth;
      attribute float aDash;
      varying float vHeight;
      varying vec3 vPixelsTimesW;
      flat varying vec3 vColor;
      flat varying vec3 vShape;

      // An end behind the eye would project to the wrong side of the screen.
      vec3 inFront(vec3 end, vec3 other) {
        bool behind = !isOrthographic && end.z > -0.1;
        return behind ? mix(end, other, (-0.1 - end.z) / (other.z - end.z)) : end;
      }

      void main() {
        vec3 from = toView(aFrom);
        vec3 to = toView(aTo);
        vec4 start = projectPulled(inFront(from, to), 0.4);
        vec4 end = projectPulled(inFront(to, from), 0.4);
        vec2 run = (end.xy / end.w - start.xy / start.w) * uViewport / 2.0;
        vec2 along = length(run) > 1e-4 ? normalize(run) : vec2(1.0, 0.0);
        bool atEnd = position.x > 0.0;
        vec2 corner = position.xy * (aWidth + 1.0);
        vec4 clip = shiftByPixels(atEnd ? end : start, along * corner.x + vec2(-along.y, along.x) * corner.y);

        vHeight = atEnd ? aTo.y : aFrom.y;
        // Divided by w again for each pixel, which undoes perspective interpolation.
        vPixelsTimesW = vec3(corner.x + (atEnd ? length(run) : 0.0), corner.y, 1.0) * clip.w;
        vColor = aColor;
        vShape = vec3(aWidth, length(run), aDash);
        bool allBehind = !isOrthographic && min(from.z, to.z) > -0.1;
        gl_Position = isOutOfSpan() || allBehind ? NOWHERE : clip;
      }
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
  },
  0.22,
);

export const dotMaterials = seeThroughMaterials(
  {
    vertexShader: /* glsl */ `
      ${SPAN}
      attribute vec3 aPosition;
      attribute vec3 aColor;
      attribute float aRadius;
      attribute float aHole;
      varying vec2 vPixel;
      flat varying vec3 vColor;
      flat varying vec2 vRadii;
      void main() {
        vPixel = position.xy * 2.0 * (aRadius + 2.0);
        vColor = aColor;
        vRadii = vec2(aRadius, aHole);
        vec3 view = toView(aPosition);
        vec4 centre = projectPulled(view, min(0.5 + 2.0 * aRadius * metresPerPixel(view), 1.6));
        gl_Position = isOutOfSpan() || aPosition.y > uSection ? NOWHERE : shiftByPixels(centre, vPixel);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec2 vPixel;
      flat varying vec3 vColor;
      flat varying vec2 vRadii;
      void main() {
        float fromCentre = length(vPixel);
        float outside = max(fromCentre - vRadii.x, vRadii.y > 0.0 ? vRadii.y - fromCentre : -9.0);
        vec3 color = mix(vColor, OUTLINE, smoothstep(-0.5, 0.5, outside));
        gl_FragColor = vec4(color, uOpacity * (1.0 - smoothstep(0.5, 1.5, outside)));
      }
    `,
  },
  0.22,
);
