// The measures of a body in a fight, which the simulation and the generators must agree on.

/** The share of its height that is left when it crouches. */
export const CROUCH = 0.5;
/** Shares of its height, standing or crouching. */
export const EYES = 0.92;
export const SHOULDERS = 0.88;
export const CHEST = 0.68;
/** The share of the agent's radius that a shot can hit. */
export const GIRTH = 0.7;
/** Metres that it steps aside to look round cover. */
export const PEEK_STEP = 1;
/** Degrees to either side of its facing that cover protects from. */
export const PROTECTED_ANGLE = 55;
