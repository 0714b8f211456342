import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { sameValue } from '#shared/base/values.ts';
import { drawnOtherwiseStore } from '../../mannequin/store.ts';
import { rigModels } from '../../models/libraries.ts';
import { momentStore, usePlay } from '../../play/store.ts';
import { posedMuzzleStore } from '../../shots/muzzle.ts';
import { useDocument } from '../../state/document.ts';
import { useLivePresence } from '../../state/markers.ts';
import { useSession } from '../../state/session.ts';
import { watch, watchAll } from '../../state/watch.ts';
import { viewpointOf } from '../../viewport/scene/sightings.ts';
import { castOfLevel, castOfRun } from './cast.ts';
import { type Drawing, Troupe } from './troupe.ts';

/** Before the mannequins, which draw whoever is left, and the shots. */
const EARLY = -1;

/** Only a change is told, since each asks for another frame. */
function publish({ ids, muzzles }: Drawing): void {
  if (!shallow(ids, drawnOtherwiseStore.getState().ids)) drawnOtherwiseStore.setState({ ids });
  if (!sameValue([...muzzles], [...posedMuzzleStore.getState().muzzles]))
    posedMuzzleStore.setState({ muzzles });
}

function Characters(): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const [troupe] = useState(() => new Troupe());
  useLayoutEffect(() => {
    const redraw = (): void => invalidate();
    const stops = [
      watchAll([momentStore, rigModels.store, useLivePresence], redraw),
      watch(useDocument, (document) => [document.level, document.compiler], redraw),
      watch(useSession, (session) => [session.selection], redraw),
    ];
    redraw();
    return () => {
      stops.forEach((stop) => stop());
      troupe.dispose();
      publish({ ids: new Set(), muzzles: new Map() });
      redraw();
    };
  }, [troupe, invalidate]);
  useFrame(({ camera, size }) => {
    const [moment, { stage }] = [momentStore.getState(), usePlay.getState()];
    const isRun = stage !== undefined && moment.frame !== undefined;
    const cast = isRun ? castOfRun(moment, stage) : castOfLevel();
    publish(troupe.draw(cast, viewpointOf(camera, size.height), isRun));
  }, EARLY);
  return <primitive object={troupe.group} />;
}

/** The rigged characters, in a run and while the level is edited. A level with none pays nothing. */
export function CharacterScene(): ReactElement | null {
  return rigModels.store(({ files }) => files.size > 0) ? <Characters /> : null;
}
