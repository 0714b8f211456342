import { InputError, type InputFault } from '../base/input-error.ts';

export type PackErrorCode = 'not-a-pack' | 'newer-version' | 'damaged';

/** Bytes that cannot be used as a pack. */
export class PackError extends InputError {
  override readonly name = 'PackError';
  readonly code: PackErrorCode;

  constructor(code: PackErrorCode, fault: InputFault) {
    super(fault);
    this.code = code;
  }
}
