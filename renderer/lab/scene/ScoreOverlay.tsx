// The score layer on the ground, summed for each pixel as the search sums it for a point.
import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { DataTexture, FloatType, RGBAFormat } from 'three';
import { LEAST_FACTOR, type Score } from '#shared/search/score-layer.ts';
import { type AgentNav, useShownNav } from '../../state/nav.ts';
import { useSearch } from '../../state/search.ts';
import { glslColor } from '../../viewport/colors.ts';
import { OVERLAY } from '../../viewport/materials/navmesh.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { overlayGeometry } from '../../viewport/scene/overlay-geometry.ts';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { LOWERED_COLOR, RAISED_COLOR } from '../scores.ts';

/** A row for each, in a texture that any GPU can hold. Beyond it the newest are drawn. */
const MOST_DRAWN = 2048;

const scoreMaterial = viewMaterial({
  ...OVERLAY,
  uniforms: { uScores: { value: null } },
  vertexShader: /* glsl */ `
    varying vec3 vWorld;
    void main() {
      vWorld = position;
      gl_Position = projectPulled(toView(position), 0.3);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform highp sampler2D uScores;
    varying vec3 vWorld;
    void main() {
      float factor = 1.0;
      for (int row = 0; row < textureSize(uScores, 0).y; row++) {
        vec4 ball = texelFetch(uScores, ivec2(0, row), 0);
        factor += texelFetch(uScores, ivec2(1, row), 0).x * max(0.0, 1.0 - distance(ball.xyz, vWorld) / ball.w);
      }
      float doublings = log2(max(factor, ${LEAST_FACTOR}));
      // A contour for each doubling: solid where the cost is raised, dotted where it is lowered.
      float contour = 1.0 - smoothstep(0.5, 1.5, abs(fract(doublings) - 0.5) / max(fwidth(doublings), 1e-5));
      if (doublings < 0.0) contour *= step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 6.0));
      if (vWorld.y > uSection || doublings == 0.0) discard;
      vec3 color = doublings > 0.0 ? ${glslColor(RAISED_COLOR)} : ${glslColor(LOWERED_COLOR)};
      gl_FragColor = vec4(mix(color, vec3(1.0), 0.7 * contour), max(min(0.7 * sqrt(abs(doublings)), 0.9), contour));
    }
  `,
});

function textureOf(scores: readonly Score[]): DataTexture {
  const rows = scores
    .slice(-MOST_DRAWN)
    .map(({ position, radius, amount }) => [...position, radius, amount, 0, 0, 0]);
  const texture = new DataTexture(new Float32Array(rows.flat()), 2, rows.length, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

function Painted({ nav, scores }: { nav: AgentNav; scores: readonly Score[] }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const geometry = useMemo(() => overlayGeometry(nav.drawing.positions), [nav]);
  useDisposal(geometry);
  useLayoutEffect(() => {
    const texture = textureOf(scores);
    scoreMaterial.uniforms.uScores.value = texture;
    invalidate();
    return () => texture.dispose();
  }, [scores, invalidate]);
  return <mesh geometry={geometry} material={scoreMaterial} renderOrder={ORDER.explored + 0.5} />;
}

export function ScoreOverlay(): ReactElement | null {
  const nav = useShownNav();
  const scores = useSearch((search) => search.conditions.scores);
  return nav && scores.length > 0 ? <Painted nav={nav} scores={scores} /> : null;
}
