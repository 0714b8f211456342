import { viewOf } from '../reading/byte-faults.ts';

export const HEADER_BYTES = 84;
export const FACET_BYTES = 50;

export function declaredFacets(bytes: Uint8Array): number {
  return viewOf(bytes).getUint32(HEADER_BYTES - 4, true);
}

/** A binary STL has no signature, and its header may even start with "solid". Only its length tells. */
export function hasBinaryStlLength(bytes: Uint8Array): boolean {
  return bytes.length >= HEADER_BYTES && bytes.length === HEADER_BYTES + FACET_BYTES * declaredFacets(bytes);
}
