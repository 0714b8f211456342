export interface InputFault {
  /** The file as the user knows it. */
  file: string;
  /** Where in the file: "line 4", "byte 1,024", "mesh 3". */
  place?: string;
  /** What is wrong and, where we know, what to do about it. */
  reason: string;
}

/** A fault in something the user gave us. Shown as it is, without a stack trace. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  readonly fault: InputFault;

  constructor(fault: InputFault) {
    const where = fault.place ? `${fault.file}, ${fault.place}` : fault.file;
    super(`${where}: ${fault.reason}`);
    this.fault = fault;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
