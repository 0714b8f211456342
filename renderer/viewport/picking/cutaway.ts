// The cone between the eye and a hidden selection, inside which walls fade. The surface shader
// has the same test, so what cannot be seen cannot be clicked.
import { createStore } from 'zustand/vanilla';
import { dot, length, scale, subtract, type Vec3 } from '#shared/geometry/vec3.ts';

export interface Cutaway {
  /** Just above the selection's base. Nothing lower fades, so its floor stays. */
  readonly focus: Vec3;
  readonly towardEye: Vec3;
  readonly radius: number;
  /** The share of the radius lost for each metre toward the eye. */
  readonly taper: number;
}

export const cutawayStore = createStore<{ cutaway?: Cutaway }>(() => ({}));

export function isFaded(point: Vec3): boolean {
  const { cutaway } = cutawayStore.getState();
  if (!cutaway) return false;
  const offset = subtract(point, cutaway.focus);
  const along = dot(offset, cutaway.towardEye);
  const aside = length(subtract(offset, scale(cutaway.towardEye, along)));
  return offset[1] > 0 && along > 0 && aside < cutaway.radius * (1 - along * cutaway.taper);
}
