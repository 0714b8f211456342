// What can be seen from a chosen spot.
import { create } from 'zustand';
import { sameValue } from '#shared/base/values.ts';
import type { Visibility } from '#shared/checks/tactics/visibility.ts';
import type { Vec3 } from '#shared/geometry/vec3.ts';
import { latestOnly } from '../derived/latest.ts';
import { useDocument } from '../state/document.ts';
import { placementOf, standsOnGround } from '../state/markers.ts';
import { shownNav, useNav } from '../state/nav.ts';
import { selectedObjects } from '../state/selection.ts';
import { useSession } from '../state/session.ts';
import { watch } from '../state/watch.ts';
import { askTactics } from './tactics-client.ts';

export interface SightState {
  readonly isShown: boolean;
  readonly spot?: Vec3;
  readonly range: number;
  readonly crouching: boolean;
  readonly seen?: Visibility;
}

export const useSight = create<SightState>(() => ({ isShown: false, range: 25, crouching: false }));

/** The spot goes to whatever is selected that stands on the ground, and moves with it. */
function followSelection(): void {
  const { isShown, spot } = useSight.getState();
  const only = isShown && useSession.getState().selection.size === 1 ? selectedObjects().at(0) : undefined;
  const place = only && standsOnGround(only) ? placementOf(only)?.position : undefined;
  if (place && !sameValue(place, spot)) useSight.setState({ spot: place });
}

export function toggleSight(): void {
  useSight.setState(({ isShown }) => ({ isShown: !isShown, spot: undefined }));
  followSelection();
}

async function askWhatIsSeen(): Promise<void> {
  const { isShown, spot, range, crouching } = useSight.getState();
  if (!isShown || !spot) return useSight.setState({ seen: undefined });
  if (useNav.getState().status !== 'current') return;
  const seen = await askTactics((worker) =>
    worker.visibility(shownNav()?.mesh.agent.id, { position: spot, range, crouching }),
  );
  if (useSight.getState().isShown) useSight.setState({ seen });
}

/** Cancelling a generator stops the worker under it. */
const look = latestOnly(askWhatIsSeen, { sharesWorker: true });

export function startSight(): void {
  watch(useSight, ({ isShown, spot, range, crouching }) => [isShown, spot, range, crouching], look);
  const lookAgain = (): void => {
    followSelection();
    if (useSight.getState().isShown) look();
  };
  watch(useNav, ({ status, bake }) => [status, bake], lookAgain);
  watch(useSession, ({ selection, agent }) => [selection, agent], lookAgain);
  watch(useDocument, ({ level }) => [level], followSelection);
  watch(
    useDocument,
    ({ id }) => [id],
    () => useSight.setState({ isShown: false, spot: undefined }),
  );
}
