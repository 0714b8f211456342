// Casts the rays behind cover, spawn points and sight, on a thread that can be stopped without harm to the checks.
import { expose } from 'comlink';
import { type SuggestedCover, suggestCover } from '#shared/checks/tactics/suggest-cover.ts';
import {
  type SpawnWish,
  type SuggestedSpawnPoint,
  suggestSpawnPoints,
} from '#shared/checks/tactics/suggest-spawn-points.ts';
import { type Viewpoint, type Visibility, visibilityFrom } from '#shared/checks/tactics/visibility.ts';
import type { Stage } from '#shared/sim/scenario.ts';

const PROGRESS_STEP = 0.02;

let stage: Stage;

const api = {
  adopt(adopted: Stage): void {
    stage = adopted;
  },

  cover(agent: string | undefined, spacing: number, report: (share: number) => void): SuggestedCover[] {
    let reported = 0;
    const onProgress = (share: number): void => {
      if (share - reported < PROGRESS_STEP) return;
      reported = share;
      report(share);
    };
    return suggestCover(stage, agent, { spacing, onProgress });
  },

  spawnPoints(agent: string | undefined, wish: SpawnWish): SuggestedSpawnPoint[] {
    return suggestSpawnPoints(stage, agent, wish);
  },

  visibility(agent: string | undefined, viewpoint: Viewpoint): Visibility {
    return visibilityFrom(stage, agent, viewpoint);
  },
};

export type TacticsApi = typeof api;
expose(api);
