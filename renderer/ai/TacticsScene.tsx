import { type ReactElement, useMemo } from 'react';
import { DoubleSide } from 'three';
import type { Visibility } from '#shared/checks/tactics/visibility.ts';
import { raised, type Vec3 } from '#shared/geometry/vec3.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { lookOf } from '../state/markers.ts';
import { useSession } from '../state/session.ts';
import { COLORS, glslColor } from '../viewport/colors.ts';
import { viewMaterial } from '../viewport/materials/shader-parts.ts';
import { Instances, ORDER } from '../viewport/scene/Instances.tsx';
import { FloatWriter } from '../viewport/scene/instancing.ts';
import { QUAD } from '../viewport/scene/shapes.ts';
import { addSketch } from '../viewport/scene/Sketches.tsx';
import { DotList, Dots, LineList, Lines } from '../viewport/scene/strokes.tsx';
import { selectedSpawner, useGeneratorSettings, useProposal } from './proposals.ts';
import { useSight } from './sight.ts';

export const SIGHT_COLORS = { hidden: '#171a2e', standing: '#ff9f38', always: '#ffe98a' };

const LAYOUT = { aPosition: 3, aExposure: 1, aSize: 1 };
const POST_HEIGHT = 1.6;

/** Half-seen ground is drawn as smaller squares, so that colour is not all that tells it apart. */
const material = viewMaterial({
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  vertexShader: /* glsl */ `
    attribute vec3 aPosition;
    attribute float aExposure;
    attribute float aSize;
    flat varying vec4 vColor;
    void main() {
      vec2 offset = position.xy * aSize * (aExposure == 1.0 ? 0.65 : 1.0);
      vec3 seen = aExposure == 1.0 ? ${glslColor(SIGHT_COLORS.standing)} : ${glslColor(SIGHT_COLORS.always)};
      vec3 color = aExposure == 0.0 ? ${glslColor(SIGHT_COLORS.hidden)} : seen;
      vColor = vec4(color, aExposure == 2.0 ? 0.45 : 0.8);
      vec3 world = aPosition + vec3(offset.x, 0.0, offset.y);
      gl_Position = aPosition.y > uSection ? NOWHERE : projectPulled(toView(world), 0.32);
    }
  `,
  fragmentShader: /* glsl */ `
    flat varying vec4 vColor;
    void main() {
      gl_FragColor = vColor;
    }
  `,
});

function cellsOf({ points, exposure, cellSize }: Visibility): Float32Array {
  const writer = new FloatWriter();
  exposure.forEach((each, cell) =>
    writer
      .addTriple(points.subarray(3 * cell))
      .add(each)
      .add(cellSize),
  );
  return writer.finish();
}

function SightLayer(): ReactElement | undefined {
  const seen = useSight((sight) => sight.seen);
  const data = useMemo(() => seen && cellsOf(seen), [seen]);
  return (
    data && (
      <Instances shape={QUAD} layout={LAYOUT} data={data} material={material} order={ORDER.edges + 1.3} />
    )
  );
}

/** Proposed objects in white, and a post at each place that is looked from. */
function Marks(): ReactElement {
  const objects = useProposal((state) => state.proposal?.objects);
  const spot = useSight((sight) => sight.spot);
  const hiddenFrom = useGeneratorSettings((settings) => settings.hiddenFrom);
  const hasSpawner = useSession(() => selectedSpawner() !== undefined);
  const data = useMemo(() => {
    const [lines, dots] = [new LineList(), new DotList()];
    const post = (feet: Vec3, color: string, hole: number): void => {
      lines.line(feet, raised(feet, POST_HEIGHT), { color, width: 2.5 });
      dots.dot(raised(feet, POST_HEIGHT), { color, radius: 7, hole });
    };
    for (const object of objects ?? []) {
      const { sketch } = lookOf({ ...object, id: '' } as LevelObject);
      if (sketch) addSketch(lines, { ...sketch, color: COLORS.frontier });
      else post(object.position as Vec3, COLORS.frontier, 0);
    }
    for (const place of hasSpawner ? hiddenFrom : []) post(place, COLORS.explored, 3);
    if (spot) post(spot, COLORS.path, 3);
    return { lines: lines.finish(), dots: dots.finish() };
  }, [objects, spot, hiddenFrom, hasSpawner]);
  return (
    <>
      <Lines data={data.lines} />
      <Dots data={data.dots} />
    </>
  );
}

export function TacticsScene(): ReactElement {
  return (
    <>
      <SightLayer />
      <Marks />
    </>
  );
}
