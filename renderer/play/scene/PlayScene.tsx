import { useFrame } from '@react-three/fiber';
import type { ReactElement } from 'react';
import { useIsFirstPerson } from '../../first-person/store.ts';
import { BIRDS } from '../../flocks/birds.ts';
import { Mannequins } from '../../mannequin/Mannequins.tsx';
import { hasRun, usePlay } from '../store.ts';
import { CONES } from './cones.ts';
import { HeatLayer } from './HeatLayer.tsx';
import { LINES, LINES_IN_PERSON } from './lines.ts';
import { LiveInstances } from './LiveInstances.tsx';

export function PlayScene(): ReactElement | null {
  const isInPerson = useIsFirstPerson();
  useFrame(({ invalidate }) => {
    // Asked for only from the clock's own callback, every other frame would go undrawn.
    if (usePlay.getState().status === 'running') invalidate();
  });
  if (!usePlay(hasRun)) return null;
  return (
    <>
      <HeatLayer />
      <LiveInstances draw={CONES} />
      <LiveInstances draw={isInPerson ? LINES_IN_PERSON : LINES} />
      <Mannequins />
      <LiveInstances draw={BIRDS} />
    </>
  );
}
