import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { drawnOtherwiseStore } from '../../mannequin/store.ts';
import { rigModels } from '../../models/libraries.ts';
import { momentStore, usePlay } from '../../play/store.ts';
import { useDocument } from '../../state/document.ts';
import { useLivePresence } from '../../state/markers.ts';
import { useSession } from '../../state/session.ts';
import { watch, watchAll } from '../../state/watch.ts';
import { viewpointOf } from '../../viewport/scene/sightings.ts';
import { castOfLevel, castOfRun } from './cast.ts';
import { Troupe } from './troupe.ts';

/** Before the mannequins, which draw whoever is left. */
const EARLY = -1;

function Characters(): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const [troupe] = useState(() => new Troupe());
  useLayoutEffect(() => {
    const redraw = (): void => invalidate();
    const stops = [
      watchAll([momentStore, rigModels.store, useLivePresence], redraw),
      watch(useDocument, (document) => [document.compiler], redraw),
      watch(useSession, (session) => [session.selection], redraw),
    ];
    redraw();
    return () => {
      stops.forEach((stop) => stop());
      troupe.dispose();
      drawnOtherwiseStore.setState({ ids: new Set() });
      redraw();
    };
  }, [troupe, invalidate]);
  useFrame(({ camera, size }) => {
    const [moment, { stage }] = [momentStore.getState(), usePlay.getState()];
    const isRun = stage !== undefined && moment.frame !== undefined;
    const ids = troupe.draw(
      isRun ? castOfRun(moment, stage) : castOfLevel(),
      viewpointOf(camera, size.height),
      isRun,
    );
    if (!shallow(ids, drawnOtherwiseStore.getState().ids)) drawnOtherwiseStore.setState({ ids });
  }, EARLY);
  return <primitive object={troupe.group} />;
}

/** The rigged characters, in a run and while the level is edited. A level with none pays nothing. */
export function CharacterScene(): ReactElement | null {
  return rigModels.store(({ files }) => files.size > 0) ? <Characters /> : null;
}
