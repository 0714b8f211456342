// Whether the viewport looks through the player's eyes.
import { create } from 'zustand';

/** `playing` takes the keys and the mouse. `watching` only shows what the player saw at the shown moment. */
export type FirstPersonMode = 'playing' | 'watching';

interface FirstPersonState {
  /** Absent in the editor's own view. */
  readonly mode: FirstPersonMode | undefined;
}

export const useFirstPerson = create<FirstPersonState>(() => ({ mode: undefined }));

/** The scene's camera is then at the player's eyes. */
export const isFirstPerson = (): boolean => useFirstPerson.getState().mode !== undefined;

export const useIsFirstPerson = (): boolean => useFirstPerson((state) => state.mode !== undefined);
