// Edits made during a run: those that it can take become `tune` inputs, and the rest wait for a restart.
import { sameItems } from '#shared/base/same-items.ts';
import { needsRestart, tuningBetween } from '#shared/sim/recording/stage-changes.ts';
import { useDocument } from '../state/document.ts';
import { useNav } from '../state/nav.ts';
import { coalesced, watch } from '../state/watch.ts';
import { sendInput } from './run.ts';
import { usePlay } from './store.ts';

/** Compiling the scenario looks at every object, so a burst of edits is compiled once. */
const SETTLING_MS = 60;

function followEdits(): void {
  const { stage, scenario } = usePlay.getState();
  if (!stage || !scenario) return;
  const { committed: level, compiler } = useDocument.getState();
  const edited = { markup: compiler.markup(level), scenario: compiler.scenario(level) };
  const isRebaked = !sameItems(useNav.getState().bake?.meshes ?? [], stage.meshes);
  usePlay.setState({ isStale: isRebaked || needsRestart(stage, edited) });

  const changes = tuningBetween(scenario, edited.scenario);
  if (!changes) return;
  usePlay.setState({ scenario: { ...scenario, ...changes } });
  sendInput({ do: 'tune', changes });
}

export function startFollowingEdits(): void {
  const followSoon = coalesced(followEdits, SETTLING_MS);
  const whileRunning = (): void => usePlay.getState().stage && followSoon();
  watch(useDocument, (document) => [document.committed, document.compiler], whileRunning);
  // The level may have been edited while the worker was starting.
  watch(usePlay, (play) => [play.stage], whileRunning);
  watch(useNav, (nav) => [nav.bake], whileRunning);
}
