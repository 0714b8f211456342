import { InputError } from '../../base/input-error.ts';
import { placeOfByte, requireBytes, viewOf } from '../reading/byte-faults.ts';
import type { TextScanner } from '../reading/text-scanner.ts';
import type { ScalarType } from './header.ts';

/** The numbers after the header, one after another, whichever way they are stored. */
export interface PlyValues {
  startRow(): void;
  next(type: ScalarType): number;
  endRow(): void;
  /** Refuses the row being read. */
  refuse(reason: string): never;
}

export function textValues(scanner: TextScanner): PlyValues {
  return {
    startRow: () => void scanner.hasMore(),
    next: () => scanner.numberOrNaN('a number'),
    endRow(): void {
      // A row that is too long means that the header's counts are off, and the rest would be misread.
      if (scanner.hasMoreOnLine()) scanner.refuseWord('the end of the row, as the header describes it');
    },
    refuse: (reason) => scanner.refuse(reason),
  };
}

export function binaryValues(
  { bytes, file, offset: start }: TextScanner,
  isLittleEndian: boolean,
): PlyValues {
  const view = viewOf(bytes);
  let offset = start;
  let rowStart = start;
  return {
    startRow(): void {
      rowStart = offset;
    },
    next(type): number {
      requireBytes(bytes, offset + type.size, 'the next value', file);
      const value = type.read(view, offset, isLittleEndian);
      offset += type.size;
      return value;
    },
    endRow(): void {},
    refuse(reason): never {
      throw new InputError({ file, place: placeOfByte(rowStart), reason });
    },
  };
}
