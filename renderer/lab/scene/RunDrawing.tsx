// The whole search is uploaded once. Replaying and colouring it only set a few numbers.
import { useThree } from '@react-three/fiber';
import { Fragment, type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import type { Group } from 'three';
import { distance, pointAt, type Vec3 } from '#shared/geometry/vec3.ts';
import { replayStore, type SearchOutcome, useSearch } from '../../state/search.ts';
import { watch, watchAll } from '../../state/watch.ts';
import { COLORS } from '../../viewport/colors.ts';
import { Instances, ORDER } from '../../viewport/scene/Instances.tsx';
import { QUAD } from '../../viewport/scene/shapes.ts';
import { LineList, Lines } from '../../viewport/scene/strokes.tsx';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { Walker } from '../../viewport/scene/Walker.tsx';
import { COLOURINGS, rangeOf } from '../colouring.ts';
import { useHeatShown } from '../heat.ts';
import { algorithmOf, MOST_METHODS } from '../methods.ts';
import { useLab } from '../state.ts';
import { currentVisit, expansionsAt, isFinished, visitsReached } from '../timeline.ts';
import type { Query, Run } from '../worker/messages.ts';
import { lineageNumberOf, VISIT_LAYOUT } from '../worker/trace-drawing.ts';
import { traceGeometry } from './trace-geometry.ts';
import { createTraceMaterials, NO_LINEAGE } from './trace-materials.ts';

const PATH_CASING = '#eaf3ff';
const PARTIAL_DASH_PX = 16;
const FIRST_LEG_DASH_PX = 8;
/** With more visits, nothing shows through walls and the way back is a thin line, to keep frames short. */
const MOST_DRAWN_IN_FULL = 20_000;
/** A waypoint's pin would hide a dot of the usual size. */
const WAYPOINT_DOT_SCALE = 2.2;

const MATERIALS = Array.from({ length: MOST_METHODS }, createTraceMaterials);

function pathOf({ ground, result }: Run): Float32Array {
  const lines = new LineList();
  const dash = result.status === 'partial' ? PARTIAL_DASH_PX : 0;
  lines.polyline(ground, { color: PATH_CASING, width: 7, dash });
  lines.polyline(ground, { color: COLORS.path, width: 4.5, dash });
  return lines.finish();
}

/** A search of the waypoint graph begins at the waypoints that an end joins, which may be far from it. */
function firstLegsOf({ trace, method }: Run, { start, goal }: Query): Float32Array {
  const lines = new LineList();
  const visits = method.graph === 'waypoints' ? [...trace.parents.keys()] : [];
  for (const root of visits.filter((visit) => trace.parents[visit] < 0)) {
    const node = pointAt(trace.positions, root);
    const misfit = (end: Vec3): number => Math.abs(distance(end, node) - trace.g[root]);
    const isFromGoal = algorithmOf(method).isTwoSided && misfit(goal) < misfit(start);
    lines.polyline([isFromGoal ? goal : start, node], {
      color: COLORS.explored,
      width: 1.5,
      dash: FIRST_LEG_DASH_PX,
    });
  }
  return lines.finish();
}

function writeUniforms(outcome: SearchOutcome, index: number, pixelRatio: number): void {
  const { uniforms } = MATERIALS[index];
  const run = outcome.runs[index];
  const { colouring, showTree, showNodes } = useLab.getState();
  const { hovered } = useSearch.getState();
  const lineage = (visit: number | undefined): number =>
    visit === undefined ? NO_LINEAGE : lineageNumberOf(run.drawing, visit);
  uniforms.uStep.value = expansionsAt(run);
  uniforms.uWeights.value.fromArray(COLOURINGS[colouring].weights);
  uniforms.uRange.value.fromArray(rangeOf(outcome, colouring));
  uniforms.uShown.value.set(Number(showTree), Number(showNodes));
  uniforms.uDotScale.value = pixelRatio * (run.method.graph === 'waypoints' ? WAYPOINT_DOT_SCALE : 1);
  uniforms.uSpacing.value = run.drawing.spacing;
  uniforms.uWaysBack.value.set(
    lineage(isFinished(run) ? undefined : currentVisit(run)),
    lineage(hovered?.run === index ? hovered.visit : undefined),
  );
}

export function RunDrawing({ outcome, index }: { outcome: SearchOutcome; index: number }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const pixelRatio = useThree((three) => three.viewport.dpr);
  const run = outcome.runs[index];
  const materials = MATERIALS[index];
  const isUnderHeat = useHeatShown();
  const path = useRef<Group>(null);
  const geometry = useMemo(() => traceGeometry(run, outcome.nav), [run, outcome.nav]);
  const pathLines = useMemo(() => pathOf(run), [run]);
  const firstLegs = useMemo(() => firstLegsOf(run, outcome.query), [run, outcome.query]);
  useDisposal(geometry);

  useLayoutEffect(() => {
    const sync = (): void => {
      writeUniforms(outcome, index, pixelRatio);
      // A finished search would only bury the heat map under its nodes.
      const reached = isUnderHeat && isFinished(run) ? 0 : visitsReached(run);
      geometry.nodes.setDrawRange(0, reached);
      geometry.tree.setDrawRange(0, 2 * reached);
      if (path.current) path.current.visible = isFinished(run);
      invalidate();
    };
    sync();
    const stops = [
      watchAll([replayStore, useLab], sync),
      watch(useSearch, (search) => [search.hovered, search.focus], sync),
    ];
    return () => stops.forEach((stop) => stop());
  }, [outcome, index, run, geometry, pixelRatio, isUnderHeat, invalidate]);

  const isSmall = run.trace.parents.length <= MOST_DRAWN_IN_FULL;
  const passes = isSmall ? (['hidden', 'inView'] as const) : (['inView'] as const);
  return (
    <>
      <mesh
        geometry={geometry.ground}
        material={materials.ground}
        renderOrder={ORDER.explored}
        visible={!isUnderHeat}
      />
      {passes.map((pass) => (
        <Fragment key={pass}>
          <lineSegments geometry={geometry.tree} material={materials.tree[pass]} renderOrder={ORDER.lines} />
          <points
            geometry={geometry.nodes}
            material={materials.explored[pass]}
            renderOrder={ORDER.lines + 0.5}
          />
          <points
            geometry={geometry.nodes}
            material={materials.white[pass]}
            renderOrder={ORDER.dots + 0.25}
          />
        </Fragment>
      ))}
      {isSmall && (
        <Instances
          shape={QUAD}
          layout={VISIT_LAYOUT}
          data={run.drawing.visits}
          material={materials.boldWayBack}
          order={ORDER.lines + 1}
        />
      )}
      <Lines data={firstLegs} order={ORDER.lines} />
      <group ref={path}>
        <Lines data={pathLines} order={ORDER.dots + 0.5} />
      </group>
      {run.ground.length > 1 && <Walker run={run} height={outcome.nav.mesh.agent.height} />}
    </>
  );
}
