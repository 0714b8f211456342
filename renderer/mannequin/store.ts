import { createStore } from 'zustand/vanilla';

/** The ids of the NPCs that something else draws, such as a rigged model. They get no mannequin. */
export const drawnOtherwiseStore = createStore<{ readonly ids: ReadonlySet<string> }>(() => ({
  ids: new Set(),
}));
