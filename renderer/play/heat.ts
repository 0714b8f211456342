// Keeps the chosen heat map up with the recording.
import { create } from 'zustand';
import { ticksIn } from '#shared/sim/clock.ts';
import type { HeatKind } from '#shared/sim/recording/heat-sums.ts';
import type { HeatMap } from '#shared/sim/recording/heat-survey.ts';
import { latestOnly } from '../derived/latest.ts';
import { coalesced, watch } from '../state/watch.ts';
import { playClient } from './client.ts';
import { logStore, momentStore, usePlay } from './store.ts';

export interface HeatLook {
  readonly label: string;
  readonly help: string;
  /** Of its values. Without one, the ground is only in or out. */
  readonly unit?: string;
}

export const HEAT_LOOKS: Readonly<Record<HeatKind, HeatLook>> = {
  traffic: { label: 'Traffic', help: 'How often an NPC came by.', unit: 'passes' },
  deaths: { label: 'Deaths', help: 'Where NPCs died.', unit: 'dead' },
  jams: { label: 'Jams', help: 'How long NPCs were held up while they wanted to walk.', unit: 's' },
  unseen: { label: 'Never seen', help: 'Ground where no patrol would have seen someone standing.' },
};

/** From cold to hot. It brightens all the way, so it reads without colour too. */
export const HEAT_RAMP = ['#4b2a9c', '#c4407c', '#fb8a3c', '#fdf38c'];

const REFRESH_MS = 400;

export const useHeatMap = create<{ map?: HeatMap }>(() => ({}));

const survey = latestOnly(async () => {
  const { heat, stage } = usePlay.getState();
  if (!heat || !stage) return;
  const map = await playClient.call((worker) => worker.heat(heat));
  if (usePlay.getState().heat !== heat) return;
  useHeatMap.setState({ map });
  const behind = ticksIn(momentStore.getState().end) - map.tick;
  const oneRefresh = ticksIn((usePlay.getState().speed * REFRESH_MS) / 1000);
  if (behind > oneRefresh) survey();
  else if (behind > 0) surveySoon();
});

const surveySoon = coalesced(survey, REFRESH_MS);

export function startSurveyingHeat(): void {
  watch(
    usePlay,
    (play) => [play.heat, play.stage],
    () => {
      useHeatMap.setState({ map: undefined });
      survey();
    },
  );
  const surveyIfShown = (): void => usePlay.getState().heat && surveySoon();
  watch(momentStore, (moment) => [moment.end], surveyIfShown);
  watch(logStore, (log) => [log.events, log.inputs], surveyIfShown);
}
