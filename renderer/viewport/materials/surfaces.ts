// Level geometry: neutral, softly lit and ruled in metres, so that nav data stands out against it.
import { DoubleSide, FrontSide, type ShaderMaterial, type Texture, Vector3 } from 'three';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { FIRELIGHT } from './firelight.ts';
import { MARKER_ATTRIBUTES, viewMaterial } from './shader-parts.ts';
import type { ViewUniforms } from './view-uniforms.ts';

export const SURFACE_FUNCTIONS = /* glsl */ `
  uniform vec3 uFadeFocus;
  uniform vec3 uFadeAxis;
  uniform vec2 uFadeCone;
  varying vec3 vWorld;
  varying vec3 vView;
  ${FIRELIGHT}

  // An ordered pattern from 0 to 1. Thinning a surface by it needs no sorting, as blending would.
  float dither() {
    vec2 fine = floor(gl_FragCoord.xy);
    vec2 coarse = floor(fine / 2.0);
    return fract(fine.x / 2.0 + fine.y * fine.y * 0.75) + fract(coarse.x / 2.0 + coarse.y * coarse.y * 0.75) / 4.0;
  }

  // The cone is the one in picking/cutaway.ts.
  bool isFadedOut() {
    vec3 offset = vWorld - uFadeFocus;
    float along = dot(offset, uFadeAxis);
    if (uFadeCone.x == 0.0 || offset.y <= 0.0 || along <= 0.0) return false;
    float share = length(offset - along * uFadeAxis) / (uFadeCone.x * max(1.0 - along * uFadeCone.y, 1e-4));
    return dither() >= mix(0.12, 1.0, smoothstep(0.85, 1.1, share));
  }

  // Taken in view space, which stays precise far from the origin.
  vec3 faceNormal() {
    return normalize(cross(dFdx(vView), dFdy(vView))) * mat3(viewMatrix);
  }

  float metreLines(vec3 normal) {
    vec3 weight = abs(normal);
    vec2 upright = weight.x > weight.z ? vWorld.zy : vWorld.xy;
    return gridLines(weight.y > 0.6 ? vWorld.xz : upright, 1.0);
  }
`;

export interface GeometryLook {
  readonly wireframe?: boolean;
  readonly backFaces?: boolean;
  /** Display colours. Without one it is clay. */
  readonly color?: Vec3;
  readonly texture?: Texture;
  /** For a view other than the main one. */
  readonly view?: ViewUniforms;
}

export function geometryMaterial({
  wireframe,
  backFaces,
  color,
  texture,
  view,
}: GeometryLook): ShaderMaterial {
  return viewMaterial({
    wireframe: wireframe ?? false,
    side: backFaces ? DoubleSide : FrontSide,
    defines: { WIRES: wireframe ?? false, CLAY: !color, TEXTURED: texture !== undefined },
    uniforms: {
      ...view,
      uColor: { value: new Vector3(...(color ?? [0, 0, 0])) },
      uTexture: { value: texture },
    },
    vertexShader: /* glsl */ `
      attribute float aBlocksOnly;
      varying vec3 vWorld;
      varying vec3 vView;
      varying vec2 vUv;
      varying float vBlocksOnly;
      void main() {
        vWorld = position;
        vView = (modelViewMatrix * vec4(position, 1.0)).xyz;
        vUv = uv;
        vBlocksOnly = aBlocksOnly;
        gl_Position = projectionMatrix * vec4(vView, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      ${SURFACE_FUNCTIONS}
      uniform vec3 uColor;
      uniform sampler2D uTexture;
      varying vec2 vUv;
      varying float vBlocksOnly;
      void main() {
        vec3 normal = faceNormal();
        vec3 color = uColor * (lightOn(normal) + 0.2);
        #ifdef TEXTURED
          color *= texture2D(uTexture, vUv).rgb;
        #endif
        #ifdef CLAY
          color = vec3(0.706, 0.718, 0.741) * lightOn(normal) * (1.0 - 0.08 * metreLines(normal));
        #endif
        if (!gl_FrontFacing) color *= vec3(0.62, 0.42, 0.5);
        #ifdef WIRES
          color = vec3(0.46, 0.49, 0.54);
        #endif
        // A map's sky and clip brushes enclose it, so what only blocks is a stipple that can be seen through.
        if (vBlocksOnly > 0.5) color = vec3(0.95, 0.7, 0.55) * lightOn(normal);
        if (vWorld.y > uSection || isFadedOut() || (vBlocksOnly > 0.5 && dither() > 0.1)) discard;
        bool atCut = uSection - vWorld.y < 1.5 * fwidth(vWorld.y);
        gl_FragColor = vec4(atCut ? vec3(0.92) : inFirelight(color, normal), 1.0);
      }
    `,
  });
}

export interface BodyLook {
  /** A wedge would change its slope if it were squashed to the section, so it is clipped instead. */
  readonly clipped?: boolean;
  readonly round?: boolean;
  readonly wireframe?: boolean;
  readonly ghost?: boolean;
}

/** Instanced unit boxes, wedges and cylinders, with drawn edges. */
export function bodyMaterial({ clipped, round, wireframe, ghost }: BodyLook): ShaderMaterial {
  const parts = {
    transparent: ghost ?? false,
    side: clipped || wireframe ? DoubleSide : FrontSide,
    defines: { CLIPPED: clipped ?? false, ROUND: round ?? false, WIRES: wireframe ?? false },
    vertexShader: /* glsl */ `
      ${MARKER_ATTRIBUTES}
      attribute float aSolid;
      varying vec3 vWorld;
      varying vec3 vView;
      varying vec3 vUnit;
      flat varying vec3 vColor;
      flat varying vec3 vSize;
      flat varying vec4 vState;
      void main() {
        vSize = aSize;
        #ifndef CLIPPED
          vSize.y = min(aSize.y, uSection - aPosition.y);
        #endif
        vUnit = position;
        vWorld = aPosition + turnByYaw(position * vSize, aYaw);
        vView = toView(vWorld);
        vColor = aColor;
        vState = vec4(aSelected, hovered(), aSolid, vSize.y < aSize.y ? 1.0 : 0.0);
        gl_Position = aPosition.y >= uSection ? NOWHERE : projectionMatrix * vec4(vView, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      ${SURFACE_FUNCTIONS}
      varying vec3 vUnit;
      flat varying vec3 vColor;
      flat varying vec3 vSize;
      flat varying vec4 vState;

      float edgeLine() {
        vec3 inset = 0.5 - abs(vUnit - vec3(0.0, 0.5, 0.0));
        #ifdef ROUND
          inset.x = 0.49 - length(vUnit.xz);
          inset.z = 1.0;
        #endif
        // The face itself lies at no inset along one axis; that axis marks no edge.
        vec3 pixels = mix(inset / max(fwidth(inset), 1e-7), vec3(9.0), lessThan(inset, vec3(1e-4)));
        return 1.0 - clamp(min(pixels.x, min(pixels.y, pixels.z)) - 0.2, 0.0, 1.0);
      }

      void main() {
        float selected = vState.x;
        float hovered = vState.y;
        bool solid = vState.z > 0.5;
        vec3 normal = faceNormal();
        float edge = edgeLine();
        float lines = metreLines(normal);
        // Walls darken toward their foot, which seats them on the ground without shadows.
        float foot = abs(normal.y) < 0.5 ? 0.84 + 0.16 * smoothstep(0.0, 1.4, vUnit.y * vSize.y) : 1.0;
        vec3 color = vColor * (solid ? lightOn(normal) * (1.0 - 0.08 * lines) : lightOn(normal) + 0.2) * foot;
        if (!gl_FrontFacing || (vState.w > 0.5 && normal.y > 0.9)) color = vColor * 0.26;
        color = mix(color, SELECTION, selected * (solid ? 0.14 : 0.35)) + hovered * (solid ? 0.035 : 0.12);
        color = mix(color, hovered > 0.5 ? vec3(1.0) : color * 0.6, edge * 0.8);
        #ifdef WIRES
          if (solid && edge < 0.3) discard;
          if (solid) color = mix(vec3(0.46, 0.49, 0.54), vec3(1.0), hovered);
        #endif
        if (vWorld.y > uSection + 0.01 || (solid && isFadedOut())) discard;
        gl_FragColor = vec4(inFirelight(color, normal), uOpacity);
      }
    `,
  };
  return viewMaterial(parts, ghost ? 0.55 : 1);
}
