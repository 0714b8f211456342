// Everything that can be done to a run. None of it touches the document, but a start takes in typed code.
import { clamp } from '#shared/base/values.ts';
import { TICKS_A_SECOND, ticksIn } from '#shared/sim/clock.ts';
import type { SimInput } from '#shared/sim/inputs.ts';
import { bakeSettled } from '../derived/auto-bake.ts';
import { currentStage } from '../derived/current-stage.ts';
import { groundOf } from '../mannequin/ground.ts';
import { useDocument } from '../state/document.ts';
import { attempt } from '../state/notices.ts';
import { useSession } from '../state/session.ts';
import { inSlices } from '../state/slices.ts';
import { WorkerStopped } from '../workers/worker-client.ts';
import { playClient } from './client.ts';
import {
  refresh,
  requestSeek,
  requestStep,
  resetPlayback,
  startClock,
  stopClock,
  wantedTick,
} from './playback.ts';
import { emptyLog, hasRun, logStore, momentStore, NO_MOMENT, SPEEDS, usePlay } from './store.ts';

/** Goes up whenever a run ends, so that a start which was called off goes no further. */
let generation = 0;

function discardRun(status: 'stopped' | 'starting'): void {
  generation++;
  playClient.stop();
  resetPlayback();
  usePlay.setState({
    status,
    stage: undefined,
    scenario: undefined,
    brokeAt: undefined,
    isStale: false,
    isLagging: false,
  });
  momentStore.setState(NO_MOMENT, true);
  logStore.setState(emptyLog());
}

export function stop(): void {
  discardRun('stopped');
}

/** From the beginning, with the level as it stands once it is baked. */
export async function start(then: 'running' | 'paused' = 'running'): Promise<void> {
  discardRun('starting');
  useDocument.getState().pending?.commit();
  const started = generation;
  const isAtWork = ['brain', 'script', 'console'].includes(useSession.getState().bottomTab);
  if (!isAtWork) useSession.setState({ bottomTab: 'timeline' });
  try {
    const { status, bake, error } = await bakeSettled();
    if (started !== generation) return;
    if (status === 'cancelled') return stop();
    if (!bake) throw new Error(`The level cannot be played, because the bake failed. ${error}`);
    const stage = await currentStage(bake);
    await inSlices(groundOf(stage.collision).sorting);
    if (started !== generation) return;
    await playClient.call((worker) => worker.start(stage, usePlay.getState().seed));
    usePlay.setState({ status: then, stage, scenario: stage.scenario });
  } catch (error) {
    if (started !== generation) return;
    stop();
    throw error;
  }
  refresh();
  if (then === 'running') startClock();
}

export function restart(): Promise<void> {
  return start(usePlay.getState().status === 'paused' ? 'paused' : 'running');
}

/** A run under way starts again with it. */
export async function setSeed(seed: number): Promise<void> {
  if (seed === usePlay.getState().seed) return;
  usePlay.setState({ seed });
  if (usePlay.getState().status !== 'stopped') await restart();
}

function halt(): void {
  stopClock();
  usePlay.setState({ status: 'paused', brokeAt: undefined, isLagging: false });
}

export function pause(): void {
  if (!hasRun()) return;
  halt();
  refresh();
}

export async function playOrPause(): Promise<void> {
  const { status } = usePlay.getState();
  if (status === 'stopped') return start();
  return status === 'paused' ? resume() : pause();
}

export function resume(): void {
  if (!hasRun()) return;
  usePlay.setState({ status: 'running', brokeAt: undefined });
  startClock();
}

/** With no run, it starts one and holds it at the beginning. */
export async function stepForward(): Promise<void> {
  if (!hasRun()) return start('paused');
  halt();
  requestStep();
}

export function stepBack(): void {
  seekTick(wantedTick() - 1);
}

/** Pauses at a tick of the recording. */
export function seekTick(tick: number): void {
  if (!hasRun()) return;
  halt();
  requestSeek(clamp(tick, 0, ticksIn(momentStore.getState().end)));
}

export function scrubTo(seconds: number): void {
  seekTick(Math.round(seconds * TICKS_A_SECOND));
}

/** Pauses where what happened at a time can first be seen. */
export function seekJustAfter(time: number): void {
  seekTick(ticksIn(time) + 1);
}

export function changeSpeed(notches: number): void {
  const index = SPEEDS.indexOf(usePlay.getState().speed) + notches;
  usePlay.setState({ speed: SPEEDS[clamp(index, 0, SPEEDS.length - 1)] });
}

/** Gives the run an input at the shown moment, and records it. Whatever was recorded after that moment is dropped. */
export function giveInput(input: SimInput): void {
  if (!hasRun()) return;
  attempt(() =>
    playClient
      .call((worker) => worker.give(input))
      .catch((error: unknown) => {
        if (!(error instanceof WorkerStopped)) throw error;
      }),
  );
}

/** Gives an input. A paused run takes one step to show what came of it, except for a move of the threat or an edit. */
export function sendInput(input: SimInput): void {
  if (!hasRun()) return;
  giveInput(input);
  const isShownAtOnce = input.do === 'player' || input.do === 'tune';
  if (usePlay.getState().status === 'paused' && !isShownAtOnce) requestStep();
  else refresh();
}
