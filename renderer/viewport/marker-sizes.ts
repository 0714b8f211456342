// Shared by the shaders that draw markers and the code that picks them.

/** From a pin's tip up to the middle of its head. */
export const PIN_HEAD_PX = 16;
export const FIGURE_HEIGHT_M = 1.8;
/** A figure grows rather than look smaller than this. */
export const FIGURE_LEAST_PX = 26;
