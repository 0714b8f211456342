// Keeps the chain of the selected object in step with the level.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { LevelCompiler } from '#shared/compile/level-compiler.ts';
import type { TriangleSoup } from '#shared/geometry/soup.ts';
import { ownValue } from '#shared/base/values.ts';
import { destructible } from '#shared/kinds/destructible.ts';
import { fire } from '#shared/kinds/fire.ts';
import { switchKind } from '#shared/kinds/switch.ts';
import { isSwitchedOn, type LevelObject } from '#shared/level/level.ts';
import type { Chain } from '#shared/sim/props/chain.ts';
import { latestOnly } from '../../derived/latest.ts';
import { usePlay } from '../../play/store.ts';
import { currentLevel, useDocument } from '../../state/document.ts';
import { useNav } from '../../state/nav.ts';
import { selectedObjects } from '../../state/selection.ts';
import { useSession } from '../../state/session.ts';
import { nextTask } from '../../state/slices.ts';
import { watch } from '../../state/watch.ts';
import type { FinishedBake } from '../../workers/bake-client.ts';
import { listUpdate } from '../../workers/mirror.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import type { ChainApi } from './chain.worker.ts';
import { type Step, stepsOf } from './steps.ts';

/** What is done to an object of each kind to start its chain. */
const OPENINGS = { [destructible.name]: 'destroyed', [fire.name]: 'lit', [switchKind.name]: 'used' };

export interface ChainPreview {
  readonly id: string;
  readonly opening: string;
  readonly steps: readonly Step[];
  readonly complete: boolean;
}

export const useChain = create<{ preview?: ChainPreview }>(() => ({}));

let held: { solids?: readonly TriangleSoup[]; objects?: readonly LevelObject[]; compiler?: LevelCompiler } =
  {};

export const chainWorker = new WorkerClient<ChainApi>(() => {
  held = {};
  return new Worker(new URL('./chain.worker.ts', import.meta.url), { type: 'module' });
});

function chainOf(id: string, { input: { solids }, meshes }: FinishedBake): Promise<Chain> {
  return chainWorker.call((worker) => {
    const { level, compiler, userPrefabs } = useDocument.getState();
    if (!shallow(held.solids, solids)) void worker.adoptGround(listUpdate(held.solids ?? [], solids), meshes);
    if (held.compiler !== compiler) void worker.adoptPrefabs(userPrefabs, level.settings.seed);
    const update = listUpdate(held.objects ?? [], level.objects);
    held = { solids, compiler, objects: level.objects };
    return worker.preview(level.settings, update, id);
  });
}

function subject(): Pick<ChainPreview, 'id' | 'opening'> | undefined {
  if (useSession.getState().selection.size !== 1 || usePlay.getState().status !== 'stopped') return undefined;
  const object = selectedObjects().at(0);
  const opening =
    object && isSwitchedOn(currentLevel(), object) ? ownValue(OPENINGS, object.kind) : undefined;
  return object && opening ? { id: object.id, opening } : undefined;
}

const workOut = latestOnly(async () => {
  // A new worker is sent the whole level, which must not hold up the click that selected.
  if (subject() && !chainWorker.isRunning) await nextTask();
  const [start, { bake }] = [subject(), useNav.getState()];
  if (!start) return;
  if (!bake) return useChain.setState({ preview: undefined });
  const { events, complete } = await chainOf(start.id, bake);
  // One that a drag has overtaken is still nearer the truth than the one on screen.
  if (subject()?.id === start.id)
    useChain.setState({ preview: { ...start, complete, steps: stepsOf(events) } });
});

function refresh(): void {
  // Another object's chain stays until it is replaced, so that the fields under it do not jump up and down.
  if (useChain.getState().preview && !subject()) useChain.setState({ preview: undefined });
  workOut();
}

export function startPreviewingChains(): void {
  watch(useSession, (session) => [session.selection], refresh);
  watch(useDocument, (document) => [document.level, document.compiler], refresh);
  watch(useNav, (nav) => [nav.bake], refresh);
  watch(usePlay, (play) => [play.status], refresh);
}
