// The whole search is uploaded once. Replaying and colouring it only set a few numbers.
import { useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { BufferAttribute, type BufferGeometry, type Group } from 'three';
import type { AgentNav } from '../../state/nav.ts';
import { replayStore, type SearchOutcome, useSearch } from '../../state/search.ts';
import { watch, watchAll } from '../../state/watch.ts';
import { COLORS } from '../../viewport/colors.ts';
import { Instances, ORDER } from '../../viewport/scene/Instances.tsx';
import { polygonsGeometry } from '../../viewport/scene/NavmeshOverlay.tsx';
import { QUAD } from '../../viewport/scene/shapes.ts';
import { LineList, Lines } from '../../viewport/scene/strokes.tsx';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { Walker } from '../../viewport/scene/Walker.tsx';
import { COLOURINGS, rangeOf } from '../colouring.ts';
import { useHeatShown } from '../heat.ts';
import { MOST_METHODS } from '../methods.ts';
import { useLab } from '../state.ts';
import { currentVisit, expansionsAt, isFinished } from '../timeline.ts';
import type { Run } from '../worker/messages.ts';
import { FIGURES, figuresOf, lineageNumberOf, VISIT_LAYOUT } from '../worker/trace-drawing.ts';
import { createTraceMaterials, NO_LINEAGE, type TraceUniforms } from './trace-materials.ts';

const PATH_CASING = '#eaf3ff';
const PARTIAL_DASH_PX = 16;
/** Beyond this, nodes that show through walls only blur the picture, and double the work of drawing it. */
const MOST_SEEN_THROUGH = 20_000;

const MATERIALS = Array.from({ length: MOST_METHODS }, createTraceMaterials);

function exploredGround({ drawing, method }: Run, nav: AgentNav): BufferGeometry {
  const geometry = polygonsGeometry(nav, method.graph === 'mesh' ? drawing.firstVisits : new Map());
  const visits = geometry.getAttribute('aValue').array;
  const figures = new Float32Array(FIGURES.length * visits.length);
  visits.forEach((visit, vertex) => figures.set(figuresOf(drawing, visit), FIGURES.length * vertex));
  return geometry
    .deleteAttribute('aValue')
    .setAttribute('aFigures', new BufferAttribute(figures, FIGURES.length));
}

function pathOf({ ground, result }: Run): Float32Array {
  const lines = new LineList();
  const dash = result.status === 'partial' ? PARTIAL_DASH_PX : 0;
  lines.polyline(ground, { color: PATH_CASING, width: 7, dash });
  lines.polyline(ground, { color: COLORS.path, width: 4.5, dash });
  return lines.finish();
}

function writeUniforms(uniforms: TraceUniforms, outcome: SearchOutcome, index: number): void {
  const run = outcome.runs[index];
  const { colouring, showTree, showNodes } = useLab.getState();
  const { hovered } = useSearch.getState();
  const lineage = (visit: number | undefined): number =>
    visit === undefined ? NO_LINEAGE : lineageNumberOf(run.drawing, visit);
  uniforms.uStep.value = expansionsAt(run);
  uniforms.uWeights.value.fromArray(COLOURINGS[colouring].weights);
  uniforms.uRange.value.fromArray(rangeOf(outcome, colouring));
  uniforms.uShown.value.set(Number(showTree), Number(showNodes));
  uniforms.uSpacing.value = run.drawing.spacing;
  uniforms.uWaysBack.value.set(
    lineage(isFinished(run) ? undefined : currentVisit(run)),
    lineage(hovered?.run === index ? hovered.visit : undefined),
  );
}

export function RunDrawing({ outcome, index }: { outcome: SearchOutcome; index: number }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const run = outcome.runs[index];
  const materials = MATERIALS[index];
  const isUnderHeat = useHeatShown();
  const path = useRef<Group>(null);
  const ground = useMemo(() => exploredGround(run, outcome.nav), [run, outcome.nav]);
  const pathLines = useMemo(() => pathOf(run), [run]);
  useDisposal(ground);

  useLayoutEffect(() => {
    const sync = (): void => {
      writeUniforms(materials.uniforms, outcome, index);
      if (path.current) path.current.visible = isFinished(outcome.runs[index]);
      invalidate();
    };
    sync();
    const stops = [
      watchAll([replayStore, useLab], sync),
      watch(useSearch, (search) => [search.hovered, search.focus], sync),
    ];
    return () => stops.forEach((stop) => stop());
  }, [materials, outcome, index, invalidate]);

  const isSeenThrough = run.trace.parents.length <= MOST_SEEN_THROUGH;
  const visits = { shape: QUAD, layout: VISIT_LAYOUT, data: run.drawing.visits };
  return (
    <>
      <mesh
        geometry={ground}
        material={materials.ground}
        renderOrder={ORDER.explored}
        visible={!isUnderHeat}
      />
      <Instances
        {...visits}
        material={isSeenThrough ? materials.tree : materials.tree.inView}
        order={ORDER.lines}
      />
      <Instances
        {...visits}
        material={isSeenThrough ? materials.nodes : materials.nodes.inView}
        order={ORDER.lines + 1}
      />
      <group ref={path}>
        <Lines data={pathLines} order={ORDER.dots + 0.5} />
      </group>
      {run.ground.length > 1 && <Walker run={run} height={outcome.nav.mesh.agent.height} />}
    </>
  );
}
