// The whole search is uploaded once, each piece with the steps that it is shown for. Replaying only sets a number.
import { type ReactElement, useMemo } from 'react';
import type { BufferGeometry } from 'three';
import { pointAt } from '#shared/geometry/vec3.ts';
import { type SearchOutcome, useSearch } from '../../state/search.ts';
import { COLORS } from '../colors.ts';
import { exploredMaterial } from '../materials/navmesh.ts';
import { ORDER } from './Instances.tsx';
import { polygonsGeometry } from './NavmeshOverlay.tsx';
import { DotList, Dots, LineList, Lines } from './strokes.tsx';
import { useDisposal } from './use-disposal.ts';
import { Walker } from './Walker.tsx';

const TREE_COLOR = '#6e0f16';
const PATH_CASING = '#eaf3ff';

function exploredGround({ trace, nav }: SearchOutcome): BufferGeometry {
  const firstCrossed = new Map<number, number>();
  trace.order.forEach((visit, index) => {
    const polygon = trace.polygons[visit];
    if (!firstCrossed.has(polygon)) firstCrossed.set(polygon, index + 1);
  });
  return polygonsGeometry(nav, firstCrossed);
}

function nodesOf({ trace }: SearchOutcome): Float32Array {
  const dots = new DotList();
  trace.openedAt.forEach((since, visit) => {
    const ring = { color: COLORS.frontier, radius: 4, hole: 2.2, since, until: trace.closedAt[visit] };
    dots.dot(pointAt(trace.positions, visit), ring);
  });
  trace.order.forEach((visit, index) => {
    dots.dot(pointAt(trace.positions, visit), { color: COLORS.explored, radius: 2.6, since: index + 1 });
  });
  return dots.finish();
}

function treeOf({ trace }: SearchOutcome): Float32Array {
  const lines = new LineList();
  trace.order.forEach((visit, index) => {
    const parent = trace.parents[visit];
    if (parent < 0) return;
    const style = { color: TREE_COLOR, width: 1, since: index + 1 };
    lines.line(pointAt(trace.positions, parent), pointAt(trace.positions, visit), style);
  });
  return lines.finish();
}

function pathOf({ trace, ground }: SearchOutcome): Float32Array {
  const lines = new LineList();
  lines.polyline(ground, { color: PATH_CASING, width: 7, since: trace.order.length });
  lines.polyline(ground, { color: COLORS.path, width: 4.5, since: trace.order.length });
  return lines.finish();
}

function Outcome({ outcome }: { outcome: SearchOutcome }): ReactElement {
  const ground = useMemo(() => exploredGround(outcome), [outcome]);
  const [tree, nodes, path] = useMemo(() => [treeOf(outcome), nodesOf(outcome), pathOf(outcome)], [outcome]);
  useDisposal(ground);
  return (
    <>
      <mesh geometry={ground} material={exploredMaterial} renderOrder={ORDER.explored} />
      <Lines data={tree} />
      <Dots data={nodes} order={ORDER.lines + 1} />
      <Lines data={path} order={ORDER.dots + 0.5} />
      {outcome.ground.length > 1 && <Walker outcome={outcome} />}
    </>
  );
}

export function SearchReplay(): ReactElement | undefined {
  const outcome = useSearch((search) => search.outcome);
  return outcome && <Outcome outcome={outcome} />;
}
