import { type ReactElement, useMemo } from 'react';
import { DoubleSide } from 'three';
import type { HeatMap } from '#shared/sim/recording/heat-survey.ts';
import { glslColor } from '../../viewport/colors.ts';
import { viewMaterial } from '../../viewport/materials/shader-parts.ts';
import { Instances, ORDER } from '../../viewport/scene/Instances.tsx';
import { FloatWriter } from '../../viewport/scene/instancing.ts';
import { QUAD } from '../../viewport/scene/shapes.ts';
import { HEAT_LOOKS, HEAT_RAMP, useHeatMap } from '../heat.ts';

const LAYOUT = { aPosition: 3, aSlope: 2, aHeat: 1, aSize: 1 };
const FLOATS_A_CELL = 6;
const [COLD, COOL, WARM, HOT] = HEAT_RAMP.map(glslColor);

const material = viewMaterial({
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  vertexShader: /* glsl */ `
    attribute vec3 aPosition;
    attribute vec2 aSlope;
    attribute float aHeat;
    attribute float aSize;
    flat varying vec3 vColor;
    void main() {
      vec2 offset = position.xy * aSize;
      vec3 world = aPosition + vec3(offset.x, dot(offset, clamp(aSlope, -1.5, 1.5)), offset.y);
      vec3 along = clamp(3.0 * aHeat - vec3(0.0, 1.0, 2.0), 0.0, 1.0);
      vColor = mix(mix(mix(${COLD}, ${COOL}, along.x), ${WARM}, along.y), ${HOT}, along.z);
      gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(toView(world), 0.32);
    }
  `,
  fragmentShader: /* glsl */ `
    flat varying vec3 vColor;
    void main() {
      gl_FragColor = vec4(vColor, 0.85);
    }
  `,
});

function instancesOf({ kind, cells, cellSize, highest }: HeatMap): Float32Array {
  const writer = new FloatWriter();
  const isGraded = HEAT_LOOKS[kind].unit !== undefined;
  for (let at = 0; at < cells.length; at += FLOATS_A_CELL) {
    writer
      .addTriple(cells.subarray(at))
      .add(cells[at + 3])
      .add(cells[at + 4]);
    writer.add(isGraded ? cells[at + 5] / highest : 0).add(cellSize);
  }
  return writer.finish();
}

export function HeatLayer(): ReactElement | undefined {
  const map = useHeatMap((heat) => heat.map);
  const data = useMemo(() => map && instancesOf(map), [map]);
  return (
    data && (
      <Instances shape={QUAD} layout={LAYOUT} data={data} material={material} order={ORDER.edges + 1.2} />
    )
  );
}
