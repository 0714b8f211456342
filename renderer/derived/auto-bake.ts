// Bakes whenever what the bake depends on changes.
import { shallow } from 'zustand/shallow';
import type { BakeInput } from '#shared/bake/bake-input.ts';
import { messageOf } from '#shared/base/input-error.ts';
import { sameItems } from '#shared/base/same-items.ts';
import { KINDS } from '#shared/kinds/index.ts';
import { affectsBake, kindOf } from '#shared/level/kind.ts';
import type { LevelObject } from '#shared/level/level.ts';
import { useDocument } from '../state/document.ts';
import { isGeometryLoading, useGeometry } from '../state/geometry.ts';
import { type NavState, useNav } from '../state/nav.ts';
import { Cancelled } from '../state/notices.ts';
import { rememberingFilter } from '../state/remembering-filter.ts';
import { nextTask } from '../state/slices.ts';
import { watch } from '../state/watch.ts';
import { bakeInWorker, cancelWorkerBake, discardBakeWorkers } from '../workers/bake-client.ts';
import { BAKE_LISTS } from '../workers/mirror.ts';

/** What the mesh should be of. Undefined while there is no level, or its geometry is being read. */
let wanted: BakeInput | undefined;
let documentId: string | undefined;
let compiledFrom: readonly unknown[] = [];
let underWay: BakeInput | undefined;
/** The bake under way was called off, so what becomes of it is of no interest. */
let abandoned = false;

const keepBaked = rememberingFilter<LevelObject>((object) => affectsBake(kindOf(KINDS, object)));

function sameSettings(a: BakeInput, b: BakeInput): boolean {
  return sameItems(a.agents, b.agents) && shallow(a.settings, b.settings);
}

function sameInput(a: BakeInput, b: BakeInput): boolean {
  return sameSettings(a, b) && BAKE_LISTS.every((list) => sameItems(a[list] ?? [], b[list] ?? []));
}

function abandon(): void {
  if (!underWay) return;
  abandoned = true;
  cancelWorkerBake();
}

async function bakeUntilCurrent(): Promise<void> {
  while (wanted && !underWay && useNav.getState().status === 'baking') {
    const input = wanted;
    underWay = input;
    abandoned = false;
    let ending: Partial<NavState>;
    try {
      // Handing thousands of solids to the worker is as much work as the edit that made them.
      await nextTask();
      if (abandoned) throw new Cancelled();
      const bake = await bakeInWorker(input, (progress) => !abandoned && useNav.setState({ progress }));
      ending = { status: 'current', bake };
    } catch (error) {
      ending = { status: 'failed', error: messageOf(error), bake: undefined };
    }
    underWay = undefined;
    if (abandoned) continue;
    if (input === wanted) useNav.setState({ ...ending, progress: undefined });
    // Overtaken by a drag: still the nearest thing to the truth, so the mesh follows the hand.
    else if (ending.bake) useNav.setState({ bake: ending.bake });
  }
}

function startBaking(): void {
  if (useNav.getState().status !== 'baking') useNav.setState({ status: 'baking', error: undefined });
  void bakeUntilCurrent();
}

function forgetLastLevel(): void {
  abandon();
  wanted = undefined;
  useNav.setState({ status: 'baking' }, true);
}

function followLevel(): void {
  const { id, isOpen, level, compiler } = useDocument.getState();
  // Here and not in a listener of its own, since the geometry's store may be the first to tell of a new level.
  if (id !== documentId) {
    documentId = id;
    forgetLastLevel();
  }
  const { files } = useGeometry.getState();
  const objects = keepBaked(level.objects);
  const sources = [id, objects, level.settings, compiler, files];
  if (sameItems(sources, compiledFrom)) return;
  compiledFrom = sources;
  const solids = files.map((file) => file.loaded?.solid);
  const input =
    isOpen && !isGeometryLoading() ? compiler.bakeInput({ ...level, objects }, solids) : undefined;
  if (input && wanted && sameInput(input, wanted)) return;
  wanted = input;
  if (underWay && !(input && sameSettings(input, underWay))) abandon();
  startBaking();
}

export function cancelBake(): void {
  abandon();
  useNav.setState({ status: 'cancelled', progress: undefined });
}

/** Finishes a cancelled bake; otherwise forgets every tile and starts from nothing. */
export function bakeAgain(): void {
  if (useNav.getState().status !== 'cancelled') {
    abandon();
    discardBakeWorkers();
  }
  startBaking();
}

export function startAutoBake(): void {
  watch(useDocument, (document) => [document.id, document.level, document.compiler], followLevel);
  useGeometry.subscribe(followLevel);
}

/** Resolves once the bake has caught up with the level, has failed or was cancelled. */
export function bakeSettled(): Promise<NavState> {
  if (useNav.getState().status === 'cancelled') startBaking();
  return new Promise((resolve) => {
    const check = (): void => {
      if (useNav.getState().status === 'baking') return;
      stop();
      resolve(useNav.getState());
    };
    const stop = useNav.subscribe(check);
    check();
  });
}
