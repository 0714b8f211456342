import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import type { Material } from 'three';
import { add, lerp, pointAt } from '#shared/geometry/vec3.ts';
import { Instances, ORDER } from '../../viewport/scene/Instances.tsx';
import { overlayGeometry } from '../../viewport/scene/overlay-geometry.ts';
import { QUAD } from '../../viewport/scene/shapes.ts';
import { LineList, Lines, type LineStyle } from '../../viewport/scene/strokes.tsx';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { GRAPH_COLORS } from '../colors.ts';
import { type GraphLayer, useGraphs } from '../state.ts';
import type { ClusterDrawing, ConnectionLook, GridDrawing, WaypointDrawing } from '../worker/messages.ts';
import {
  cellMaterial,
  cellSizeUniform,
  clusterBorderMaterial,
  passageMaterial,
  portalMaterial,
  wallMaterial,
} from './materials.ts';

const CONNECTION_STYLES: Readonly<Record<ConnectionLook, LineStyle>> = {
  automatic: { color: GRAPH_COLORS.automatic, width: 1.75 },
  shut: { color: GRAPH_COLORS.shut, width: 2, dash: 8 },
  byHand: { color: GRAPH_COLORS.byHand, width: 4 },
  shutByHand: { color: GRAPH_COLORS.shut, width: 4, dash: 14 },
  broken: { color: GRAPH_COLORS.blocked, width: 2.5, dash: 5 },
};
const ALL_LOOKS = Object.keys(CONNECTION_STYLES) as ConnectionLook[];
const HAND_LOOKS: readonly ConnectionLook[] = ['byHand', 'shutByHand', 'broken'];
const BAR_LAYOUT = { aFrom: 3, aTo: 3 };
const CROSS_REACH_M = 0.45;

function crossOut(list: LineList, ends: Float32Array): void {
  for (let end = 0; 3 * end < ends.length; end += 2) {
    const middle = lerp(pointAt(ends, end), pointAt(ends, end + 1), 0.5);
    for (const aside of [-CROSS_REACH_M, CROSS_REACH_M]) {
      const [from, to] = [add(middle, [-CROSS_REACH_M, 0, aside]), add(middle, [CROSS_REACH_M, 0, -aside])];
      list.line(from, to, { color: GRAPH_COLORS.blocked, width: 4 });
    }
  }
}

function Hairlines({ ends, material }: { ends: Float32Array; material: Material }): ReactElement {
  const geometry = useMemo(() => overlayGeometry(ends), [ends]);
  useDisposal(geometry);
  return <lineSegments geometry={geometry} material={material} renderOrder={ORDER.edges} />;
}

function Bars({ ends, material }: { ends: Float32Array; material: Material }): ReactElement {
  return <Instances shape={QUAD} layout={BAR_LAYOUT} data={ends} material={material} order={ORDER.edges} />;
}

function Cells({ grid }: { grid: GridDrawing }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const tiles = useMemo(() => overlayGeometry(grid.tiles, grid.looks), [grid]);
  useDisposal(tiles);
  useLayoutEffect(() => {
    cellSizeUniform.value = grid.cellSize;
    invalidate();
  }, [grid, invalidate]);
  return (
    <>
      <mesh geometry={tiles} material={cellMaterial} renderOrder={ORDER.areas} />
      <Hairlines ends={grid.walls} material={wallMaterial} />
      <Bars ends={grid.passages} material={passageMaterial} />
    </>
  );
}

function Clusters({ clusters }: { clusters: ClusterDrawing }): ReactElement {
  return (
    <>
      <Hairlines ends={clusters.borders} material={clusterBorderMaterial} />
      <Bars ends={clusters.portals} material={portalMaterial} />
    </>
  );
}

function Connections({
  drawing,
  looks,
}: {
  drawing: WaypointDrawing;
  looks: readonly ConnectionLook[];
}): ReactElement {
  const data = useMemo(() => {
    const list = new LineList();
    for (const look of looks) list.segments(drawing.lines[look], CONNECTION_STYLES[look]);
    crossOut(list, drawing.lines.broken);
    return list.finish();
  }, [drawing, looks]);
  return <Lines data={data} order={ORDER.edges} />;
}

interface GraphLayersProps {
  readonly layers: readonly GraphLayer[];
  /** Leaves out the connections that waypoints make by themselves. */
  readonly onlyByHand?: boolean;
}

export function GraphLayers({ layers, onlyByHand }: GraphLayersProps): ReactElement {
  const grid = useGraphs((graphs) => (layers.includes('cells') ? graphs.grid : undefined));
  const clusters = useGraphs((graphs) => (layers.includes('clusters') ? graphs.clusters : undefined));
  const waypoints = useGraphs((graphs) => (layers.includes('connections') ? graphs.waypoints : undefined));
  return (
    <>
      {grid && <Cells grid={grid} />}
      {clusters && <Clusters clusters={clusters} />}
      {waypoints && <Connections drawing={waypoints} looks={onlyByHand ? HAND_LOOKS : ALL_LOOKS} />}
    </>
  );
}
