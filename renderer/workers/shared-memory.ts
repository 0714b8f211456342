// Arrays in shared memory cross between threads without being copied. Whoever is given one must not write to it.

/** Smaller arrays are copied quickly enough. */
const SMALLEST_SHARED_BYTES = 64 * 1024;

type NumberArray = Uint8Array | Int32Array | Uint32Array | Float32Array;

export function isShared({ buffer }: ArrayBufferView): boolean {
  return !(buffer instanceof ArrayBuffer);
}

/** The buffers that can be handed over. Shared ones need not be, and cannot. */
export function ownBuffersOf(arrays: readonly (ArrayBufferView | null | undefined)[]): ArrayBuffer[] {
  return arrays.flatMap((array) => (array?.buffer instanceof ArrayBuffer ? [array.buffer] : []));
}

function sharedCopyOf(array: NumberArray): NumberArray {
  const Kind = array.constructor as new (buffer: SharedArrayBuffer) => NumberArray;
  const copy = new Kind(new SharedArrayBuffer(array.byteLength));
  copy.set(array);
  return copy;
}

/** The same record with its large arrays in shared memory. A page that is not isolated has none, and copies them. */
export function withSharedArrays<Fields extends object>(record: Fields): Fields {
  if (typeof SharedArrayBuffer === 'undefined') return record;
  const entries = Object.entries(record).map(([key, value]) => {
    const isLarge = ArrayBuffer.isView(value) && value.byteLength >= SMALLEST_SHARED_BYTES;
    return [key, isLarge && !isShared(value) ? sharedCopyOf(value as NumberArray) : value];
  });
  return Object.fromEntries(entries) as Fields;
}
