import { expect, test } from 'vitest';
import { ByteWriter } from '#shared/base/byte-writer.ts';

// The buffer starts at 256 bytes, so these make it grow in the middle of each kind of number.
test.each([0, 240, 245, 250, 254, 256, 5000])('numbers are little-endian after %i bytes', (padding) => {
  const writer = new ByteWriter();
  writer.zeros(padding);
  writer.u8(1);
  writer.u16(0x0203);
  writer.u32(-2);
  writer.f32(1);
  writer.f64(-2);
  writer.bytes(Uint8Array.of(9));
  const expected = ['00'.repeat(padding), '01', '0302', 'feffffff', '0000803f', '00000000000000c0', '09'];
  expect(Buffer.from(writer.finish()).toString('hex')).toBe(expected.join(''));
});
