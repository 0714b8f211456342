import type { RootState } from '@react-three/fiber';
import { memo, type ReactElement, useDeferredValue, useLayoutEffect, useRef, useState } from 'react';
import { openViewportMenu } from '../commands/context-menus.ts';
import { useIsFirstPerson } from '../first-person/store.ts';
import { ColourScale } from '../lab/ColourScale.tsx';
import { SplitViews } from '../lab/SplitViews.tsx';
import { useFeedback } from '../state/feedback.ts';
import { SELECT_TOOL, useSession } from '../state/session.ts';
import { Button } from '../ui/Button.tsx';
import { activeCamera } from './camera/lens.ts';
import { COLORS } from './colors.ts';
import { Overlay } from './overlay/Overlay.tsx';
import { ViewCube } from './overlay/ViewCube.tsx';
import { attachPointerInput } from './pointer-input.ts';
import { DemandCanvas } from './scene/DemandCanvas.tsx';
import { Scene } from './scene/Scene.tsx';
import { SectionSlider } from './SectionSlider.tsx';
import { EmptyLevelHint, ViewportBar } from './ViewportBar.tsx';

const GL_OPTIONS = { antialias: true, alpha: false };
const RESIZE_OPTIONS = { debounce: 0, scroll: false };

/** Comes after the canvas's own first task, so that React builds it in slices. */
function DeferredScene(): ReactElement {
  return useDeferredValue(true, false) ? <Scene /> : <color attach="background" args={[COLORS.background]} />;
}

const SceneCanvas = memo(function SceneCanvas({
  onLost,
}: {
  onLost: (isLost: boolean) => void;
}): ReactElement {
  const watchContext = (three: RootState): void => {
    const canvas = three.gl.domElement;
    // A canvas that is being taken away gives up its context too.
    canvas.addEventListener('webglcontextlost', () => canvas.isConnected && onLost(true));
    canvas.addEventListener('webglcontextrestored', () => {
      onLost(false);
      three.invalidate();
    });
  };
  return (
    <DemandCanvas camera={activeCamera()} gl={GL_OPTIONS} resize={RESIZE_OPTIONS} onCreated={watchContext}>
      <DeferredScene />
    </DemandCanvas>
  );
});

export function Viewport(): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const [isLost, setLost] = useState(false);
  const [generation, setGeneration] = useState(0);
  const isPlacing = useSession((session) => session.tool !== SELECT_TOOL);
  const isInPerson = useIsFirstPerson();
  const cursor = useFeedback((feedback) => feedback.cursor);
  useLayoutEffect(
    () => (surface.current ? attachPointerInput(surface.current, openViewportMenu) : undefined),
    [],
  );

  const restart = (): void => {
    setLost(false);
    setGeneration(generation + 1);
  };
  return (
    <div className="viewport" data-first-person={isInPerson}>
      <div
        ref={surface}
        className="viewport-surface"
        data-testid="viewport"
        role="application"
        aria-label="Viewport"
        tabIndex={0}
        style={{ cursor: cursor ?? (isPlacing ? 'crosshair' : undefined) }}
      >
        <SceneCanvas key={generation} onLost={setLost} />
        <Overlay />
      </div>
      <SplitViews />
      <ColourScale />
      <ViewportBar />
      {!isInPerson && <ViewCube />}
      <SectionSlider />
      <EmptyLevelHint />
      {isLost && (
        <div className="failure over" role="alert">
          <strong>The graphics driver has reset.</strong>
          <span>Your level is untouched, and can still be edited and saved.</span>
          <Button onClick={restart}>Restart the viewport</Button>
        </div>
      )}
    </div>
  );
}
