import type { ReactElement } from 'react';
import { hasRun, usePlay } from '../store.ts';
import { CONES } from './cones.ts';
import { CROWD_FIGURES, FIGURES } from './figures.ts';
import { HeatLayer } from './HeatLayer.tsx';
import { LINES } from './lines.ts';
import { LiveInstances } from './LiveInstances.tsx';

export function PlayScene(): ReactElement | null {
  if (!usePlay(hasRun)) return null;
  return (
    <>
      <HeatLayer />
      <LiveInstances draw={CONES} />
      <LiveInstances draw={LINES} />
      <LiveInstances draw={FIGURES} />
      <LiveInstances draw={CROWD_FIGURES} />
    </>
  );
}
