import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Group } from 'three';
import { isFirstPerson, useFirstPerson } from '../first-person/store.ts';
import { momentStore, usePlay } from '../play/store.ts';
import { watchAll } from '../state/watch.ts';
import { viewpointOf } from '../viewport/scene/sightings.ts';
import { castAt } from './cast.ts';
import { groundOf } from './ground.ts';
import { MannequinBatch } from './mannequin-batch.ts';
import { drawnOtherwiseStore } from './store.ts';

/** The NPCs and the player's body. They are posed for every drawing, since their detail follows the camera. */
export function Mannequins(): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const group = useRef<Group>(null);
  const batch = useRef<MannequinBatch>(undefined);
  useLayoutEffect(() => {
    const [parent, made] = [group.current, new MannequinBatch()];
    batch.current = made;
    parent?.add(...made.meshes);
    invalidate();
    const stop = watchAll([momentStore, drawnOtherwiseStore, useFirstPerson], () => invalidate());
    return () => {
      stop();
      parent?.remove(...made.meshes);
      made.dispose();
      invalidate();
    };
  }, [invalidate]);
  useFrame(({ camera, size }) => {
    const { stage } = usePlay.getState();
    if (!stage) return;
    const absent = { npcs: drawnOtherwiseStore.getState().ids, player: isFirstPerson() };
    batch.current?.fill(
      castAt(momentStore.getState(), stage, absent),
      groundOf(stage.collision),
      viewpointOf(camera, size.height),
    );
  });
  return <group ref={group} />;
}
