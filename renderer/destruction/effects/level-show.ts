// The show of the main viewport: the run's, or without one the level's fires.
import { mergeSoups } from '#shared/geometry/soup-edits.ts';
import { destructible, type DestructibleValues } from '#shared/kinds/destructible.ts';
import { fire } from '#shared/kinds/fire.ts';
import { isShown } from '#shared/level/level.ts';
import { findObject } from '#shared/level/object-index.ts';
import { secondsAt } from '#shared/sim/clock.ts';
import type { SimEvent } from '#shared/sim/events.ts';
import type { FireSpec } from '#shared/sim/props/specs.ts';
import { logStore, momentStore, usePlay } from '../../play/store.ts';
import { cameraStore, currentPose } from '../../state/camera.ts';
import { isDialogOpen, useDialogs } from '../../state/dialogs.ts';
import { currentLevel, useDocument } from '../../state/document.ts';
import { allOf, valuesOf } from '../../state/object-values.ts';
import { isSelected } from '../../state/selection.ts';
import { useSession } from '../../state/session.ts';
import { watch, watchAll } from '../../state/watch.ts';
import { Clock } from '../../models/clock.ts';
import type { Show, ShowSource } from './show.ts';
import { Story } from './story.ts';

const NO_STORY = new Story(mergeSoups([]), () => undefined);
const tuningClock = new Clock();
let told: { events: readonly SimEvent[]; story: Story } | undefined;

function destructibleOf(id: string): DestructibleValues | undefined {
  const object = findObject(currentLevel(), id);
  const isDrawn = object?.kind === destructible.name && isShown(currentLevel(), object);
  return isDrawn ? valuesOf(destructible, object) : undefined;
}

function storyOfRun(): Story {
  const [{ stage }, { events }] = [usePlay.getState(), logStore.getState()];
  if (!stage) told = undefined;
  else if (told?.events !== events)
    told = { events, story: new Story(stage.collision, destructibleOf, told?.story) };
  return told?.story.read(events) ?? NO_STORY;
}

function shownFires(): FireSpec[] {
  return allOf(fire).flatMap((object) => (isShown(currentLevel(), object) ? valuesOf(fire, object) : []));
}

function current(): Show {
  const { frame, time } = momentStore.getState();
  const [story, fires, focus] = [storyOfRun(), shownFires(), currentPose().target];
  if (!frame) {
    const alight = fires.filter(({ id, lit }) => lit || isSelected(id));
    return { story, focus, time: tuningClock.store.getState().time, until: 0, fires: alight };
  }
  const burning = new Set(
    fires.length > 0 ? frame.props.flatMap((prop) => (prop.fire > 0 ? prop.id : [])) : [],
  );
  return {
    story,
    focus,
    time,
    until: secondsAt(frame.tick),
    fires: fires.filter(({ id }) => burning.has(id)),
  };
}

export const LEVEL_SHOW: ShowSource = {
  current,
  subscribe(listener) {
    const stops = [
      watchAll([momentStore, logStore, cameraStore, tuningClock.store], listener),
      watch(useDocument, (document) => [document.level, document.compiler], listener),
      watch(useSession, (session) => [session.selection], listener),
    ];
    return () => stops.forEach((stop) => stop());
  },
};

/** Outside a run, fires are a still picture unless one is selected. */
export function startAnimatingSelectedFires(): void {
  const follow = (): void => {
    const isWatched = usePlay.getState().status === 'stopped' && !isDialogOpen();
    if (isWatched && shownFires().some(({ id }) => isSelected(id))) tuningClock.start();
    else tuningClock.stop();
  };
  watch(useSession, (session) => [session.selection], follow);
  watch(usePlay, (play) => [play.status], follow);
  useDialogs.subscribe(follow);
}
