import type { ReactElement } from 'react';
import { BIRDS } from '../../flocks/birds.ts';
import { Mannequins } from '../../mannequin/Mannequins.tsx';
import { hasRun, usePlay } from '../store.ts';
import { CONES } from './cones.ts';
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
      <Mannequins />
      <LiveInstances draw={BIRDS} />
    </>
  );
}
