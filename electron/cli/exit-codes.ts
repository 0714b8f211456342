export const EXIT = {
  done: 0,
  /** The input was read, and the level is at fault. */
  levelFault: 1,
  unusableInput: 2,
  ownFault: 3,
} as const;
