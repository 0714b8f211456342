import { type ReactElement, useMemo } from 'react';
import { Color } from 'three';
import { type TileStages, VOXEL_KINDS } from '#shared/bake/tile-stages.ts';
import { pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { type BakeStage, useProbe } from '../../state/probe.ts';
import { useSession } from '../../state/session.ts';
import { COLORS, rgbOf, VOXEL_COLORS } from '../colors.ts';
import { voxelMaterial } from '../materials/voxels.ts';
import { Instances, ORDER } from './Instances.tsx';
import { FloatWriter } from './instancing.ts';
import { QUAD } from './shapes.ts';
import { LineList, Lines } from './strokes.tsx';

const VOXEL_LAYOUT = { aPosition: 3, aColor: 3, aSide: 1 };
const GOLDEN_RATIO = 0.618034;

function voxelsOf({ voxels, regions, cellSize }: TileStages, stage: BakeStage): Float32Array {
  const writer = new FloatWriter();
  const add = (top: Vec3, color: ArrayLike<number>): unknown =>
    writer.addTriple(top).addTriple(color).add(cellSize);
  if (stage === 'voxels') {
    voxels.kinds.forEach((kind, index) =>
      add(pointAt(voxels.tops, index), rgbOf(VOXEL_COLORS[VOXEL_KINDS[kind].id])),
    );
  }
  if (stage === 'regions') {
    const color = new Color();
    regions.ids.forEach((id, index) =>
      add(pointAt(regions.tops, index), color.setHSL(id * GOLDEN_RATIO, 0.7, 0.55).toArray()),
    );
  }
  return writer.finish();
}

function linesOf({ bounds: { min, max }, contours }: TileStages, stage: BakeStage): Float32Array {
  const lines = new LineList();
  const outline: Vec3[] = [
    min,
    [min[0], min[1], max[2]],
    [max[0], min[1], max[2]],
    [max[0], min[1], min[2]],
    min,
  ];
  lines.polyline(outline, { color: COLORS.frontier, width: 1, dash: 8 });
  if (stage === 'contours') {
    lines.segments(contours.raw, { color: COLORS.selection, width: 1.25 });
    lines.segments(contours.simplified, { color: COLORS.frontier, width: 2.25 });
  }
  return lines.finish();
}

function StageDrawing({ stages, stage }: { stages: TileStages; stage: BakeStage }): ReactElement {
  const [voxels, lines] = useMemo(() => [voxelsOf(stages, stage), linesOf(stages, stage)], [stages, stage]);
  return (
    <>
      <Instances
        shape={QUAD}
        layout={VOXEL_LAYOUT}
        data={voxels}
        material={voxelMaterial}
        order={ORDER.edges}
      />
      <Lines data={lines} />
    </>
  );
}

/** The way that the probe found, and the stage of the bake that is being looked at. */
export function ProbeDrawing(): ReactElement {
  const isOnPage = useSession((session) => session.page === 'probe');
  const finding = useProbe((probe) => probe.finding);
  const stage = useProbe((probe) => probe.stage);
  const stages = useProbe((probe) => probe.stages);
  const way = useMemo(() => {
    const lines = new LineList();
    lines.polyline(
      finding?.way ?? [],
      finding?.ok ? { color: COLORS.path, width: 3 } : { color: COLORS.blocked, width: 2.5, dash: 10 },
    );
    return lines.finish();
  }, [finding]);
  return (
    <>
      {isOnPage && <Lines data={way} />}
      {stage && stages && <StageDrawing stages={stages} stage={stage} />}
    </>
  );
}
