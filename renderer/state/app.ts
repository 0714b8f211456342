import { create } from 'zustand';
import type { RecoveryEntry, Sample } from '#shared/protocol/replies.ts';

/** What the host has told us about this installation. */
export interface AppState {
  readonly started: boolean;
  readonly connected: boolean;
  readonly version: string;
  readonly samples: readonly Sample[];
  readonly recent: readonly string[];
  readonly recoveries: readonly RecoveryEntry[];
  /** Long work on files, such as "Reading town.obj". */
  readonly activity?: { readonly label: string; readonly cancel: () => void };
}

export const useApp = create<AppState>(() => ({
  started: false,
  connected: true,
  version: '',
  samples: [],
  recent: [],
  recoveries: [],
}));
