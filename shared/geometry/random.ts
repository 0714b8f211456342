/** Numbers in [0, 1) that repeat for a seed in every engine. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = nextRandomState(state);
    return randomAt(state);
  };
}

/** With `randomAt`, for a caller that has to keep the state itself. */
export function nextRandomState(state: number): number {
  return (state + 0x9e3779b9) | 0;
}

export function randomAt(state: number): number {
  return (scramble(state) >>> 0) / 0x1_0000_0000;
}

/** Mixes the 32 bits of a whole number. No two numbers give the same result. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A seed made from text (FNV-1a). */
export function seedOfText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash | 0;
}
