import { createStore } from 'zustand/vanilla';
import { seedOfText } from '#shared/geometry/random.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { usePlay } from '../../play/store.ts';
import { reportError } from '../../state/notices.ts';
import { coalesced } from '../../state/watch.ts';
import { WorkerClient, WorkerStopped } from '../../workers/worker-client.ts';
import type { Break } from '../effects/story.ts';
import type { DebrisApi } from './debris.worker.ts';
import type { Flight } from './flight.ts';
import { unmoved } from './launch.ts';

/** Changes whenever a flight has been worked out. */
export const flightStore = createStore(() => ({ arrived: 0 }));

/** Hundreds may arrive one after another, and a frame for each would slow the worker down. */
const announceSoon = coalesced(() => flightStore.setState(({ arrived }) => ({ arrived: arrived + 1 })), 250);

const flights = new WeakMap<Break, Flight>();
let waiting = 0;
let heldGround: TriangleSoup | undefined;

const debrisWorker = new WorkerClient<DebrisApi>(() => {
  heldGround = undefined;
  return new Worker(new URL('./debris.worker.ts', import.meta.url), { type: 'module' });
});

export async function workOutFlight(broken: Break, ground: TriangleSoup): Promise<void> {
  const { id, position, size, rotation } = broken.values;
  const { from, speed } = broken;
  const pieces = broken.pieces.map(({ hull, centre }) => ({ hull, centre }));
  const flight = await debrisWorker.call((worker) => {
    if (heldGround !== ground) void worker.adoptGround(ground);
    heldGround = ground;
    return worker.fly({ position, size, rotation, pieces, from, speed, seed: seedOfText(id) });
  });
  flights.set(broken, flight);
  announceSoon();
}

/** Drops the work for the run before, and loads the physics ahead of the first break of a run that can have one. */
export function prepareDebris(): void {
  if (waiting > 0) debrisWorker.stop();
  if (!usePlay.getState().stage?.scenario.destructibles.length) return;
  debrisWorker.call((worker) => worker.loadPhysics()).catch(reportUnlessStopped);
}

function reportUnlessStopped(error: unknown): void {
  if (!(error instanceof WorkerStopped)) reportError(error);
}

/** The first call asks for it. Until it arrives, the pieces stand in their places. */
export function flightOf(broken: Break, ground: TriangleSoup): Flight {
  const known = flights.get(broken);
  if (known) return known;
  const standing = unmoved(broken.values, broken.pieces);
  flights.set(broken, standing);
  waiting++;
  void workOutFlight(broken, ground)
    .catch(reportUnlessStopped)
    .finally(() => waiting--);
  return standing;
}
