import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { Group } from 'three';
import { Batch } from '../../play/scene/batch.ts';
import { lineMaterials } from '../../viewport/materials/strokes.ts';
import type { ViewUniforms } from '../../viewport/materials/view-uniforms.ts';
import { ORDER } from '../../viewport/scene/Instances.tsx';
import { QUAD } from '../../viewport/scene/shapes.ts';
import { LINE_LAYOUT, LineList } from '../../viewport/scene/strokes.tsx';
import { useDisposal } from '../../viewport/scene/use-disposal.ts';
import { DebrisLayer } from '../debris/debris-layer.ts';
import { flightStore } from '../debris/flights.ts';
import { blazesOf } from './blazes.ts';
import { addBlastRings, addDust, addFireballs } from './bursts.ts';
import { addBlazes } from './flames.ts';
import { shineLights } from './lights.ts';
import { PUFF_LAYOUT, PuffList, puffMaterial } from './puffs.ts';
import type { Show, ShowSource } from './show.ts';

interface Painter {
  readonly group: Group;
  draw(show: Show): void;
  dispose(): void;
}

function painterFor(view: ViewUniforms): Painter {
  const [soft, stroke] = [puffMaterial(view), lineMaterials.inView.clone()];
  Object.assign(stroke.uniforms, view);
  const puffBatch = new Batch({ shape: QUAD, layout: PUFF_LAYOUT, material: soft, order: ORDER.edges + 1 });
  const lineBatch = new Batch({ shape: QUAD, layout: LINE_LAYOUT, material: stroke, order: ORDER.lines });
  const debris = new DebrisLayer(view);
  return {
    group: new Group().add(debris.group, ...puffBatch.meshes, ...lineBatch.meshes),
    draw(show) {
      const [blazes, puffs, lines] = [blazesOf(show), new PuffList(), new LineList()];
      addDust(puffs, show);
      addBlazes(puffs, blazes, show.time);
      addFireballs(puffs, show);
      puffBatch.fill(puffs.finish());
      addBlastRings(lines, show);
      lineBatch.fill(lines.finish());
      debris.draw(show);
      shineLights(view, show, blazes);
    },
    dispose: () => [puffBatch, lineBatch, debris, soft, stroke].forEach((resource) => resource.dispose()),
  };
}

/** Debris, flames, blasts and their light, kept in step with `source` without passing through React. */
export function Effects({ source, view }: { source: ShowSource; view: ViewUniforms }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const painter = useMemo(() => painterFor(view), [view]);
  const isDue = useRef(true);
  useDisposal(painter);
  useLayoutEffect(() => {
    const drawSoon = (): void => {
      isDue.current = true;
      invalidate();
    };
    drawSoon();
    const stops = [source.subscribe(drawSoon), flightStore.subscribe(drawSoon)];
    return () => stops.forEach((stop) => stop());
  }, [source, invalidate]);
  useFrame(() => {
    if (isDue.current) painter.draw(source.current());
    isDue.current = false;
  });
  return <primitive object={painter.group} />;
}
