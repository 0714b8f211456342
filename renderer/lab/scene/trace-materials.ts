// What draws one search. Each search has its own set, as each stands at its own step.
import { type IUniform, type ShaderMaterial, Vector2, Vector4 } from 'three';
import { COLORS, glslColor } from '../../viewport/colors.ts';
import { OVERLAY } from '../../viewport/materials/navmesh.ts';
import { type SeeThrough, seeThroughMaterials, viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { dotShaders, HIDDEN_STROKE_OPACITY, lineShaders } from '../../viewport/materials/strokes.ts';
import { glslRamp, NODE_RAMP } from '../colouring.ts';

export const NO_LINEAGE = -1;

export interface TraceUniforms extends Record<string, IUniform> {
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
}

export interface TraceMaterials {
  readonly uniforms: TraceUniforms;
  readonly ground: ShaderMaterial;
  readonly tree: SeeThrough;
  readonly nodes: SeeThrough;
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
  uniform vec2 uShown;
  uniform float uSpacing;
  attribute vec3 aTo;
  attribute vec3 aFrom;
  attribute vec2 aSpan;
  attribute vec2 aBranch;

  bool leadsTo(float lineage) {
    return aBranch.x <= lineage && lineage < aBranch.y;
  }

  bool isOnWayBack() {
    return leadsTo(uWaysBack.x) || leadsTo(uWaysBack.y);
  }

  // From 0, where nodes crowd together on screen and merge into a field of colour, to 1.
  float room() {
    return smoothstep(4.0, 12.0, uSpacing / metresPerPixel(toView(aTo)));
  }
`;

const TREE = lineShaders(/* glsl */ `
  ${VISIT}
  void main() {
    gl_Position = NOWHERE;
    if (isOnWayBack()) drawLine(aFrom, aTo, vec3(1.0), 2.5, 0.0);
    else if (uShown.x > 0.0 && isExplored()) drawLine(aFrom, aTo, exploredColor() * mix(0.8, 0.4, room()), 1.0, 0.0);
  }
`);

const NODES = dotShaders(/* glsl */ `
  ${VISIT}
  void main() {
    gl_Position = NOWHERE;
    bool isOpen = aSpan.x <= uStep && uStep < aSpan.y;
    if (isOpen || isOnWayBack()) {
      float hole = isOpen && room() > 0.3 ? mix(0.6, 2.2, room()) : 0.0;
      drawDot(aTo, ${glslColor(COLORS.frontier)}, mix(1.6, isOpen ? 4.0 : 2.6, room()), hole, room());
    } else if (uShown.y > 0.0 && isExplored()) {
      drawDot(aTo, exploredColor(), mix(1.4, 2.6, room()), 0.0, room());
    }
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
  };
  return {
    uniforms,
    ground: viewMaterial({ ...GROUND, uniforms }),
    tree: seeThroughMaterials({ ...TREE, uniforms }, HIDDEN_STROKE_OPACITY),
    nodes: seeThroughMaterials({ ...NODES, uniforms }, HIDDEN_STROKE_OPACITY),
  };
}
