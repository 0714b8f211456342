import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Group } from 'three';
import { usePreferences } from '../../state/preferences.ts';
import { type Watchable, watchAll } from '../../state/watch.ts';
import { logStore, type Moment, momentStore } from '../store.ts';
import { Batch, type Draw } from './batch.ts';

export interface LiveDraw extends Draw {
  /** The instances at a moment. */
  readonly dataAt: (moment: Moment) => Float32Array;
  /** What they depend on besides the moment, the log and the preferences. */
  readonly stores?: readonly Watchable<unknown>[];
}

/** Instances that follow the shown moment of the run, without passing through React. `draw` must not change. */
export function LiveInstances({ draw }: { draw: LiveDraw }): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const group = useRef<Group>(null);
  const due = useRef<Batch>(undefined);
  useLayoutEffect(() => {
    const parent = group.current;
    const batch = new Batch(draw);
    const fillSoon = (): void => {
      due.current = batch;
      invalidate();
    };
    parent?.add(...batch.meshes);
    fillSoon();
    const stop = watchAll([momentStore, logStore, usePreferences, ...(draw.stores ?? [])], fillSoon);
    return () => {
      stop();
      parent?.remove(...batch.meshes);
      batch.dispose();
      invalidate();
    };
  }, [draw, invalidate]);
  useFrame(() => {
    due.current?.fill(draw.dataAt(momentStore.getState()));
    due.current = undefined;
  });
  return <group ref={group} />;
}
