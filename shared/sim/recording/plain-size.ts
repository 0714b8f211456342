const SLOT_BYTES = 12;
const HEADER_BYTES = 32;

/** Roughly the memory that plain data takes. Text counts as a slot, since it is mostly ids that are shared. */
export function bytesOfPlain(value: unknown): number {
  if (typeof value !== 'object' || value === null) return SLOT_BYTES;
  if (ArrayBuffer.isView(value)) return HEADER_BYTES + value.byteLength;
  let bytes = HEADER_BYTES;
  for (const item of Array.isArray(value) ? value : Object.values(value)) bytes += bytesOfPlain(item);
  return bytes;
}
