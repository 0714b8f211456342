import { formatCount } from '../base/text.ts';

/** The largest file that travels between host and renderer. */
export const MOST_FILE_BYTES = 2 ** 30;

export function describeTooLarge(size: number): string {
  const megabytes = (bytes: number): string => `${formatCount(Math.ceil(bytes / 2 ** 20))} MB`;
  return `it is too large: ${megabytes(size)}, and the limit is ${megabytes(MOST_FILE_BYTES)}.`;
}
