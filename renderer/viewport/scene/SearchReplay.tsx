import { useFrame } from '@react-three/fiber';
import { type ReactElement, useRef } from 'react';
import type { Group } from 'three';
import { SearchedGraph } from '../../graphs/scene/GraphScene.tsx';
import { runInPane } from '../../lab/comparing.ts';
import { HeatOverlay } from '../../lab/scene/HeatOverlay.tsx';
import { paneCanvases } from '../../lab/scene/pane-canvases.ts';
import { RunDrawing } from '../../lab/scene/RunDrawing.tsx';
import { ScoreOverlay } from '../../lab/scene/ScoreOverlay.tsx';
import { type SearchOutcome, useSearch } from '../../state/search.ts';

/** Each further view is drawn on the one canvas and copied from it, before the first view is drawn to stay. */
function Runs({ outcome }: { outcome: SearchOutcome }): ReactElement {
  const runs = useRef<Group>(null);
  useFrame(({ gl, scene, camera }) => {
    const showOnly = (shown: number): void => {
      for (const child of runs.current?.children ?? []) child.visible = child.userData.run === shown;
    };
    for (const [pane, canvas] of paneCanvases) {
      const { width, height } = gl.domElement;
      showOnly(pane);
      gl.render(scene, camera);
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      canvas.getContext('2d', { alpha: false })?.drawImage(gl.domElement, 0, 0);
    }
    showOnly(runInPane(0));
  });
  return (
    <group ref={runs}>
      {outcome.runs.map(({ method }, index) => (
        <group key={index} userData={{ run: index }}>
          <SearchedGraph method={method} />
          <RunDrawing outcome={outcome} index={index} />
        </group>
      ))}
    </group>
  );
}

export function SearchReplay(): ReactElement {
  const outcome = useSearch((search) => search.outcome);
  return (
    <>
      <HeatOverlay />
      <ScoreOverlay />
      {outcome && <Runs outcome={outcome} />}
    </>
  );
}
