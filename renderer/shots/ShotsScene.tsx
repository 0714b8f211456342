import type { ReactElement } from 'react';
import { useIsFirstPerson } from '../first-person/store.ts';
import { LiveInstances } from '../play/scene/LiveInstances.tsx';
import { hasRun, usePlay } from '../play/store.ts';
import { FLASHES } from './flashes.ts';
import { HELD_WEAPON } from './held/held-weapon.ts';
import { MARKS } from './marks.ts';

export function ShotsScene(): ReactElement | null {
  const isFirstPerson = useIsFirstPerson();
  if (!usePlay(hasRun)) return null;
  // The player's own flash is elsewhere in first person, so the key has the flashes drawn afresh.
  return (
    <>
      <LiveInstances draw={MARKS} />
      <LiveInstances key={String(isFirstPerson)} draw={FLASHES} />
      {isFirstPerson && <LiveInstances draw={HELD_WEAPON} />}
    </>
  );
}
