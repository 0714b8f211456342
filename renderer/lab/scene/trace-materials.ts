// What draws one search. Each search has its own set, as each stands at its own step.
import { type IUniform, type ShaderMaterial, Vector2, Vector4 } from 'three';
import { COLORS, glslColor } from '../../viewport/colors.ts';
import { OVERLAY } from '../../viewport/materials/navmesh.ts';
import {
  type SeeThrough,
  seeThroughMaterials,
  type ShaderParts,
  viewMaterial,
} from '../../viewport/materials/shader-parts.ts';
import { DOT_COLOR, HIDDEN_STROKE_OPACITY, lineShaders } from '../../viewport/materials/strokes.ts';
import { glslRamp, NODE_RAMP } from '../colouring.ts';

export const NO_LINEAGE = -1;

interface TraceUniforms extends Record<string, IUniform> {
  /** How many expansions have been made. */
  readonly uStep: IUniform<number>;
  /** See `COLOURINGS`. */
  readonly uWeights: IUniform<Vector4>;
  readonly uRange: IUniform<Vector2>;
  /** The lineage numbers of the current and the hovered visit, whose ways back are picked out. */
  readonly uWaysBack: IUniform<Vector2>;
  /** 1 or 0 for the tree, then for the explored nodes. */
  readonly uShown: IUniform<Vector2>;
  /** Metres between neighbouring nodes, roughly. */
  readonly uSpacing: IUniform<number>;
  /** Device pixels for each pixel of a node's dot. */
  readonly uDotScale: IUniform<number>;
}

export interface TraceMaterials {
  readonly uniforms: TraceUniforms;
  readonly ground: ShaderMaterial;
  readonly tree: SeeThrough;
  readonly explored: SeeThrough;
  /** The frontier and the ways back, which go on top. */
  readonly white: SeeThrough;
  readonly boldWayBack: SeeThrough;
}

const FIGURES = /* glsl */ `
  uniform float uStep;
  uniform vec4 uWeights;
  uniform vec2 uRange;
  attribute vec4 aFigures;

  bool isExplored() {
    return aFigures.x > 0.0 && aFigures.x <= uStep;
  }

  vec3 exploredColor() {
    if (uWeights == vec4(0.0)) return ${glslColor(COLORS.explored)};
    float share = (dot(aFigures, uWeights) - uRange.x) / max(uRange.y - uRange.x, 1e-3);
    // Every other frame is darker, so that each can be told from the next however many there are.
    return ${glslRamp(NODE_RAMP, 'share')} * (1.0 - 0.3 * uWeights.w * mod(aFigures.w + 1.0, 2.0));
  }
`;

const VISIT = /* glsl */ `
  ${FIGURES}
  uniform vec2 uWaysBack;
  uniform float uSpacing;
  attribute vec2 aBranch;

  bool leadsTo(float lineage) {
    return aBranch.x <= lineage && lineage < aBranch.y;
  }

  bool isOnWayBack() {
    return leadsTo(uWaysBack.x) || leadsTo(uWaysBack.y);
  }

  // From 0, where nodes crowd together on screen and merge into a field of colour, to 1.
  float roomAt(vec3 view) {
    return smoothstep(4.0, 12.0, uSpacing / metresPerPixel(view));
  }
`;

/** A vertex for each visit, and a line to its parent, which shows where both ends do. */
const TREE = {
  vertexShader: /* glsl */ `
    ${VISIT}
    uniform vec2 uShown;
    varying vec3 vColor;
    varying vec3 vShownWayHeight;
    void main() {
      vec3 view = toView(position);
      vColor = exploredColor() * mix(0.8, 0.4, roomAt(view));
      vShownWayHeight = vec3(isExplored() ? uShown.x : 0.0, isOnWayBack(), position.y);
      gl_Position = projectPulled(view, 0.4);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec3 vColor;
    varying vec3 vShownWayHeight;
    void main() {
      if (max(vShownWayHeight.x, vShownWayHeight.y) < 0.999 || vShownWayHeight.z > uSection) discard;
      gl_FragColor = vec4(vShownWayHeight.y < 0.999 ? vColor : vec3(1.0), uOpacity);
    }
  `,
};

/** Points, since a quad for each of a quarter of a million nodes is too much for a modest GPU. */
function nodeShaders(isDrawn: string): ShaderParts {
  return {
    vertexShader: /* glsl */ `
      ${VISIT}
      uniform vec2 uShown;
      uniform float uDotScale;
      attribute vec2 aSpan;
      varying vec3 vColor;
      varying vec3 vRadii;
      void main() {
        vec3 view = toView(position);
        float room = roomAt(view);
        bool isOpen = aSpan.x <= uStep && uStep < aSpan.y;
        bool isWhite = isOpen || isOnWayBack();
        float radius = mix(isWhite ? 1.7 : 1.3, isOpen ? 4.0 : 2.6, room);
        vColor = isWhite ? ${glslColor(COLORS.frontier)} : exploredColor();
        vRadii = vec3(radius, isOpen && room > 0.3 ? mix(0.6, 2.2, room) : 0.0, room);
        gl_PointSize = 2.0 * (radius + room + 0.5) * uDotScale;
        vec4 centre = projectPulled(view, min(0.5 + 2.0 * radius * metresPerPixel(view), 1.6));
        gl_Position = (${isDrawn}) && position.y <= uSection ? centre : NOWHERE;
      }
    `,
    fragmentShader: /* glsl */ `
      ${DOT_COLOR}
      varying vec3 vColor;
      varying vec3 vRadii;
      void main() {
        vec2 pixel = (2.0 * gl_PointCoord - 1.0) * (vRadii.x + vRadii.z + 0.5);
        gl_FragColor = dotColor(pixel, vColor, vRadii);
      }
    `,
  };
}

const BOLD_WAY_BACK = lineShaders(/* glsl */ `
  ${VISIT}
  attribute vec3 aTo;
  attribute vec3 aFrom;
  void main() {
    gl_Position = NOWHERE;
    if (isOnWayBack()) drawLine(aFrom, aTo, vec3(1.0), 2.5, 0.0);
  }
`);

/** A polygon has the figures of the first visit that was expanded there. The newest glow. */
const GROUND = {
  ...OVERLAY,
  vertexShader: /* glsl */ `
    ${FIGURES}
    varying float vHeight;
    flat varying vec4 vColor;
    void main() {
      vHeight = position.y;
      vColor = vec4(exploredColor() * 0.9, 0.55 + 0.3 * max(exp((aFigures.x - uStep) / 3.0), min(length(uWeights), 0.7)));
      gl_Position = isExplored() ? projectPulled(toView(position), 0.3) : NOWHERE;
    }
  `,
  fragmentShader: /* glsl */ `
    varying float vHeight;
    flat varying vec4 vColor;
    void main() {
      if (vHeight > uSection) discard;
      gl_FragColor = vColor;
    }
  `,
};

export function createTraceMaterials(): TraceMaterials {
  const uniforms = {
    uStep: { value: 0 },
    uWeights: { value: new Vector4() },
    uRange: { value: new Vector2() },
    uWaysBack: { value: new Vector2(NO_LINEAGE, NO_LINEAGE) },
    uShown: { value: new Vector2(1, 1) },
    uSpacing: { value: 1 },
    uDotScale: { value: 1 },
  };
  const passesOf = (parts: ShaderParts): SeeThrough =>
    seeThroughMaterials({ ...parts, uniforms }, HIDDEN_STROKE_OPACITY);
  return {
    uniforms,
    ground: viewMaterial({ ...GROUND, uniforms }),
    tree: passesOf(TREE),
    explored: passesOf(nodeShaders('!isWhite && uShown.y > 0.0 && isExplored()')),
    white: passesOf(nodeShaders('isWhite')),
    boldWayBack: passesOf(BOLD_WAY_BACK),
  };
}
