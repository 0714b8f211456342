// How a body crosses a link, by the word for its traversal.

export function isThrown(traversal: string): boolean {
  return traversal === 'jump' || traversal === 'drop' || traversal === 'vault';
}

export function isClimbed(traversal: string): boolean {
  return traversal === 'climb' || traversal === 'ladder';
}

export function isFlown(traversal: string): boolean {
  return traversal === 'flight';
}

export function isAirborne(traversal: string): boolean {
  return isThrown(traversal) || isFlown(traversal);
}

export function isInstant(traversal: string): boolean {
  return traversal === 'teleport';
}

/** Metres in a tick beyond which a body has not walked there. */
export const LONGEST_STEP = 2;
