const POLYNOMIAL = 0xedb88320;
const BYTES_A_STEP = 8;

/** Row `n` has the remainder of each byte when `n` zero bytes follow it, so that eight bytes take one step. */
const REMAINDERS = new Int32Array(256 * BYTES_A_STEP);
for (let entry = 0; entry < REMAINDERS.length; entry++) {
  let remainder = entry < 256 ? entry : REMAINDERS[entry - 256];
  for (let bit = 0; bit < 8; bit++)
    remainder = remainder & 1 ? POLYNOMIAL ^ (remainder >>> 1) : remainder >>> 1;
  REMAINDERS[entry] = remainder;
}

/** The CRC-32 of zlib and PNG, so that any language has it at hand. */
export function crc32(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = -1;
  let index = 0;
  for (; index + BYTES_A_STEP <= bytes.length; index += BYTES_A_STEP) {
    crc = remainderOf(crc ^ view.getInt32(index, true), 4) ^ remainderOf(view.getInt32(index + 4, true), 0);
  }
  for (; index < bytes.length; index++) crc = REMAINDERS[(crc ^ bytes[index]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

function remainderOf(word: number, bytesAfter: number): number {
  const row = 256 * bytesAfter;
  return (
    REMAINDERS[row + 768 + (word & 0xff)] ^
    REMAINDERS[row + 512 + ((word >>> 8) & 0xff)] ^
    REMAINDERS[row + 256 + ((word >>> 16) & 0xff)] ^
    REMAINDERS[row + (word >>> 24)]
  );
}
