import { InputError } from '../../base/input-error.ts';
import { counted, formatCount } from '../../base/text.ts';

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function placeOfByte(offset: number): string {
  return `byte ${formatCount(offset)}`;
}

/** Refuses a file that ends before `needed` bytes. `needer` is what asks for them: "its header". */
export function requireBytes(bytes: Uint8Array, needed: number, needer: string, file: string): void {
  if (needed <= bytes.length) return;
  throw new InputError({
    file,
    place: placeOfByte(bytes.length),
    reason: `the file is cut short: ${needer} calls for ${counted(needed, 'byte')}. Export or copy it again.`,
  });
}
