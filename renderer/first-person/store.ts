// Whether the viewport looks through the player's eyes.
import { create } from 'zustand';

/** `playing` takes the keys and the mouse. `watching` only shows what the player saw at the shown moment. */
type FirstPersonMode = 'playing' | 'watching';

/** What lies over the view while playing, with the run paused and the pointer free. */
export type Screen = 'inventory' | 'journal' | 'death';

interface FirstPersonState {
  /** Absent in the editor's own view. */
  readonly mode: FirstPersonMode | undefined;
  /** The mode is `watching` at every moment that has a player. */
  readonly wantsToWatch: boolean;
  /** Whether the shown moment has a player. */
  readonly presence: 'none' | 'alive' | 'dead';
  readonly screen: Screen | undefined;
  readonly pointer: 'free' | 'locked' | 'refused';
  /** The navmesh, routes, view cones and states are drawn in first person too. */
  readonly showsAi: boolean;
}

export const useFirstPerson = create<FirstPersonState>(() => ({
  mode: undefined,
  wantsToWatch: false,
  presence: 'none',
  screen: undefined,
  pointer: 'free',
  showsAi: false,
}));

/** The scene's camera is then at the player's eyes. */
export const isFirstPerson = (): boolean => useFirstPerson.getState().mode !== undefined;

export const useIsFirstPerson = (): boolean => useFirstPerson((state) => state.mode !== undefined);

export const isPlayingInPerson = (): boolean => useFirstPerson.getState().mode === 'playing';

export function hidesAi({ mode, showsAi }: FirstPersonState = useFirstPerson.getState()): boolean {
  return mode !== undefined && !showsAi;
}
